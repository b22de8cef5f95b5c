#include "course.h"

namespace sudoku {
namespace {

using Continuity = Course;

const std::string kOlder = "older work than one graded before";

TEST_F(Continuity, NamesakesKeepTheirIdsWhoeverComesOrGoes) {
  hand_in("other.c", solver_up_to(20));
  hand_in("lee.c", solver_up_to(10));
  hand_in("lee/sudoku.c", right_solver());
  ASSERT_THAT(grade(), succeeds());
  const Columns scores = {{"lee", "100"}, {"lee~2", "20"}, {"other", "40"}};
  ASSERT_EQ(column("score"), scores);

  fs::remove_all(folder_ / "class/lee");
  EXPECT_THAT(grade(), succeeds("not in the latest download"));
  EXPECT_EQ(column("score"), scores);
  ASSERT_THAT(grade({"--drop-missing"}), succeeds());
  EXPECT_EQ(column("score"), (Columns{{"lee~2", "20"}, {"other", "40"}}));

  hand_in("other/sudoku.c", right_solver());
  ASSERT_THAT(grade(), succeeds());
  EXPECT_EQ(column("score"), (Columns{{"lee~2", "20"}, {"other", "40"}, {"other~2", "100"}}));
}

TEST_F(Continuity, AnotherKindOfFileIsStillThatStudent) {
  hand_in("lee.c", solver_up_to(10));
  ASSERT_THAT(grade(), succeeds());
  fs::remove(folder_ / "class/lee.c");
  hand_in("lee/sudoku.c", right_solver());
  ASSERT_THAT(grade(), succeeds());
  EXPECT_EQ(column("score"), (Columns{{"lee", "100"}}));
}

TEST_F(Continuity, BlackboardIdsWithoutReceiptsDoNotDependOnTheOthers) {
  const std::string attempt = "_attempt_2026-01-02-03-04-05_s.c";
  hand_in("HW_ann_lee" + attempt, right_solver());
  hand_in("HW_bo" + attempt, solver_up_to(10));
  ASSERT_THAT(grade(), succeeds());
  fs::remove(folder_ / "class" / ("HW_bo" + attempt));
  ASSERT_THAT(grade(), succeeds());
  EXPECT_EQ(column("score"), (Columns{{"ann_lee", "100"}, {"bo", "20"}}));
}

TEST_F(Continuity, WorkThatWasReplacedIsListedWhenItComesBack) {
  hand_in("lee.c", solver_up_to(10));
  ASSERT_THAT(grade(), succeeds());
  hand_in("lee.c", right_solver());
  EXPECT_THAT(grade(), Not(succeeds(kOlder)));
  hand_in("lee.c", solver_up_to(10));
  for (int times = 0; times < 2; ++times) EXPECT_THAT(grade(), succeeds(kOlder));
  EXPECT_EQ(column("score")["lee"], "20");
  hand_in("lee.c", right_solver());
  ASSERT_THAT(grade(), succeeds());
  EXPECT_EQ(column("note")["lee"], "");

  hand_in("lee.c", solver_up_to(10));
  ASSERT_THAT(grade({"--drop-missing"}), succeeds());
  EXPECT_THAT(column("note")["lee"], Not(HasSubstr(kOlder)));
}

TEST_F(Continuity, ASitesOwnOrderSaysWhichWorkIsOlder) {
  for (const Words& names :
       {Words{"one_11_999_s.c", "one_11_1000_s.c", "one_11_1001_s.c"},
        Words{"HW_one_attempt_2026-01-02-03-04-05_s.c", "HW_one_attempt_2026-01-02-03-04-06_s.c",
              "HW_one_attempt_2026-02-01-00-00-00_s.c"}}) {
    fs::remove_all(folder_ / "out");
    const auto note_on = [&](const std::string& name, const std::string& source) {
      fs::remove_all(folder_ / "class");
      hand_in(name, source);
      EXPECT_THAT(grade(), succeeds());
      return column("note").begin()->second;
    };
    EXPECT_THAT(note_on(names[1], right_solver()), Not(HasSubstr(kOlder)));
    EXPECT_THAT(note_on(names[0], solver_up_to(10)), HasSubstr(kOlder));
    EXPECT_THAT(note_on(names[2], solver_up_to(10)), Not(HasSubstr(kOlder)));
  }
}

}  // namespace
}  // namespace sudoku
