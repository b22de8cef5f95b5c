#include "course.h"

namespace sudoku {
namespace {

class Timeouts : public Course {
 protected:
  // Spins for that many milliseconds of CPU time, by the number of empty cells, and then solves.
  void grade_spinner(const std::string& milliseconds, const Words& options = {},
                     const std::string& seconds = "0.1") {
    write_problem("weight: 40, visibility: visible", "weight: 60",
                  "limits: {time_seconds: " + seconds + "}");
    hand_in("slow.c", "#include <time.h>\n#define solveSudoku solve_now\n" + right_solver() +
                          "\n#undef solveSudoku\n"
                          "void solveSudoku(int grid[9][9]) {\n"
                          "  int empty = 0;\n"
                          "  for (int i = 0; i < 81; i++) empty += !grid[i / 9][i % 9];\n"
                          "  while (clock() < (" +
                          milliseconds +
                          ") * 1000) {}\n"
                          "  solve_now(grid);\n}\n");
    ASSERT_THAT(grade(options), succeeds());
  }

  // For each time-out: 0 if it stood at once, 1 if it was repeated, and "-" if it was not run.
  Words timeouts() const {
    return sql(
        "select case when cpu_us = 0 then '-' else repeated end from outcomes join cases using "
        "(case_key) where basis = '' and verdict = 'time_limit_exceeded' order by position");
  }
  bool is_listed() const {
    return column("note")["slow"].find("near the time limit") != std::string::npos;
  }
};

TEST_F(Timeouts, EveryGridIsRunAndOneFarPastTheLimitIsNotRepeated) {
  for (const int empty : {31, 32, 5}) add_grid("secret/z" + std::to_string(empty), empty);
  grade_spinner("empty < 15 ? 0 : 20000");
  EXPECT_EQ(column("score")["slow"], "32");
  EXPECT_EQ(timeouts(), Words(5, "0"));
  EXPECT_FALSE(is_listed());
}

TEST_F(Timeouts, AnEndlessLoopIsRunOnOneGridOfEachGroup) {
  add_grid("open/c", 5);
  grade_spinner("20000");
  EXPECT_EQ(column("score")["slow"], "0");
  EXPECT_EQ(column("mistake")["slow"], "It never finishes");
  EXPECT_EQ(timeouts(), Words({"-", "-", "0", "0", "-"}));
  EXPECT_THAT(column("note")["slow"], testing::HasSubstr("open/c"));
  EXPECT_THAT(grade(), succeeds("(0 grids run, 0 diagnosed)"));
}

TEST_F(Timeouts, AGridThatIsFinishedHasThePresumedTimeOutsRun) {
  const std::string spin = "empty == 1 || empty == 10 || empty == 30 ? 20000 : 0";
  grade_spinner(spin);
  EXPECT_EQ(column("score")["slow"], "0");
  add_grid("secret/z", 5);
  grade_spinner(spin);
  EXPECT_EQ(column("score")["slow"], "60");
  EXPECT_EQ(column("mistake")["slow"], "It does not always finish");
}

TEST_F(Timeouts, ARunThatComesCloseIsRepeatedAndItsStudentIsListed) {
  grade_spinner("empty == 40 ? 230 : 0", {}, "0.2");
  EXPECT_EQ(column("score")["slow"], "70");
  EXPECT_EQ(timeouts(), Words{"1"});
  EXPECT_TRUE(is_listed());
  EXPECT_THAT(grade(), succeeds("(0 grids run"));
  EXPECT_TRUE(is_listed());
}

TEST_F(Timeouts, ANarrowPassIsListedToo) {
  grade_spinner("empty == 40 ? 160 : 0", {}, "0.2");
  EXPECT_EQ(column("score")["slow"], "100");
  EXPECT_TRUE(is_listed());
}

TEST_F(Timeouts, OneWhoIsOnlyJustLateIsNotToldThatItNeverFinishes) {
  // Longer than a watched run may last, or a slow machine would get to see its search.
  grade_spinner("575", {}, "0.5");
  EXPECT_EQ(timeouts(), Words(4, "1"));
  EXPECT_EQ(column("mistake")["slow"], "Time limit exceeded");
}

TEST_F(Timeouts, RejudgeForgetsOnlyTheNamedStudentsRuns) {
  hand_in_usual();
  ASSERT_THAT(grade(), succeeds());
  sql("update outcomes set verdict = 'wrong_answer'");
  EXPECT_THAT(grade({"--rejudge", "ful"}), is_refused("no student has the id 'ful'"));
  ASSERT_THAT(grade({"--rejudge", "full", "--rejudge", "some", "--rejudge", "none"}),
              succeeds("(8 grids run"));
  EXPECT_EQ(column("score"),
            Columns({{"full", "100"}, {"most", "0"}, {"some", "20"}, {"none", ""}}));
  ASSERT_THAT(grade({"--rejudge", "all"}), succeeds("(12 grids run"));
  EXPECT_EQ(column("score"), usual_scores());
}

}  // namespace
}  // namespace sudoku
