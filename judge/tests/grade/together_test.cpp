#include <fmt/format.h>

#include "course.h"
#include "text/strings.h"

namespace sudoku {
namespace {

// Java sources are compiled several at a time, after the first for each job.
class Together : public Course {
 protected:
  static std::string java() {
    return read_file(source_root() / "submissions/accepted/Backtracking.java", kMiB);
  }

  // With a cache of its own, so that no program is there already.
  Finished grade_afresh() const {
    return Process(grade_command({"--jobs", "1"}),
                   {.folder = folder_.path(), .environment = {{"XDG_CACHE_HOME", cache_.path()}}})
        .wait();
  }

  TemporaryFolder cache_;
};

TEST_F(Together, NoSourceSeesOrHindersAnother) {
  const std::string deep = std::string(200'000, '(') + "1" + std::string(200'000, ')');
  Columns scores;
  Columns verdicts;
  for (const std::string number : {"1", "2", "3"}) {
    hand_in("right" + number + ".java", java() + "class Lent { int edit = " + number + "; }");
    hand_in("borrows" + number + ".java", java() + "class Own" + number + " extends Lent {}");
    hand_in("wrong" + number + ".java",
            "class Backtracking { void solveSudoku(int[][] grid" + number + ") {} }");
    scores.insert({{"right" + number, "100"}, {"borrows" + number, "0"}, {"wrong" + number, "0"}});
    verdicts.insert({{"right" + number, "accepted"},
                     {"borrows" + number, "compile_error"},
                     {"wrong" + number, "wrong_answer"}});
  }
  ASSERT_THAT(grade_afresh(), succeeds());
  EXPECT_EQ(column("score"), scores);
  EXPECT_EQ(column("verdict"), verdicts);
  EXPECT_THAT(read("out/feedback/borrows2.html"), HasSubstr("cannot find symbol"));

  // These stop the compiler itself.
  for (const std::string number : {"4", "5", "6"}) {
    hand_in("deep" + number + ".java",
            java() + fmt::format("class Deep {{ int n{}={};}}", number, deep));
    hand_in("right" + number + ".java", java() + "class Lent { int edit = " + number + "; }");
    scores.insert({{"right" + number, "100"}, {"deep" + number, "0"}});
  }
  ASSERT_THAT(grade_afresh(), succeeds());
  EXPECT_EQ(column("score"), scores);
}

TEST_F(Together, EachFailingSourceGetsItsOwnLine) {
  const std::string wrong = replace_all(java(), "digit = 1;", "digit = 2;");
  const auto line = std::ranges::count(wrong.substr(0, wrong.find("digit = 2;")), '\n') + 1;
  for (const int lines_above : {0, 1, 2})
    hand_in(fmt::format("wrong{}.java", lines_above), std::string(lines_above, '\n') + wrong);
  ASSERT_THAT(grade_afresh(), succeeds());
  for (const int lines_above : {0, 1, 2}) {
    EXPECT_THAT(read(fmt::format("out/feedback/wrong{}.html", lines_above)),
                testing::AllOf(HasSubstr("The line to look at"),
                               HasSubstr(fmt::format(".java, line {},", line + lines_above))));
  }
}

}  // namespace
}  // namespace sudoku
