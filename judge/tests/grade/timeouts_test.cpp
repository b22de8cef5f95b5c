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

  Words repeats() const {
    return sql(
        "select repeated from outcomes where purpose = 'grade' and "
        "verdict = 'time_limit_exceeded'");
  }
};

TEST_F(Timeouts, AnEndlessLoopStopsNoOtherWork) {
  grade_spinner("empty < 15 ? 0 : 20000");
  EXPECT_EQ(column("score")["slow"], "20");
  EXPECT_EQ(repeats(), Words(3, "0"));
}

TEST_F(Timeouts, ALoopThatIsEndlessOnOneCellGetsNoMoreOvertime) {
  // Any overtime would let the later runs finish, and so have them repeated.
  grade_spinner("empty < 15 ? 20000 : 1140", {"--jobs", "1"}, "1");
  EXPECT_EQ(column("score")["slow"], "0");
  EXPECT_EQ(column("mistake")["slow"], "It never finishes");
  EXPECT_EQ(repeats(), Words(4, "0"));
}

TEST_F(Timeouts, OvertimeEarnsNothingAndANearMissIsRepeatedAlone) {
  grade_spinner("empty < 15 ? 0 : 110");
  EXPECT_EQ(column("score")["slow"], "20");
  EXPECT_EQ(repeats(), Words(3, "1"));
}

TEST_F(Timeouts, ASlowPassHasAnEarlierShortOvertimeRepeatedAlone) {
  grade_spinner("empty < 25 ? 20000 : 50", {"--jobs", "1"});
  EXPECT_EQ(column("score")["slow"], "60");
  EXPECT_THAT(repeats(), testing::UnorderedElementsAre("0", "1"));
}

}  // namespace
}  // namespace sudoku
