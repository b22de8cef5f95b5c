#include "grid/grid.h"
#include "support/errors.h"
#include "support/process.h"
#include "text/strings.h"

namespace sudoku {
namespace {

const std::string kLastEightRows =
    "4 5 6 7 8 9 1 2 3\n7 8 9 1 2 3 4 5 6\n2 3 4 5 6 7 8 9 1\n5 6 7 8 9 1 2 3 4\n"
    "8 9 1 2 3 4 5 6 7\n3 4 5 6 7 8 9 1 2\n6 7 8 9 1 2 3 4 5\n9 1 2 3 4 5 6 7 8\n";
const std::string kSolution = "1 2 3 4 5 6 7 8 9\n" + kLastEightRows;
const std::string kPuzzle = "1 0 0 0 0 0 0 0 0\n" + kLastEightRows;

Finished check(const std::string& puzzle, const std::string& answer) {
  const TemporaryFolder folder;
  write_file(folder / "puzzle.txt", puzzle);
  return run_judge({"check", "puzzle.txt", "-"}, {answer, folder.path()});
}

TEST(Check, AcceptsACompletionInAnyForm) {
  for (const std::string& answer :
       {kSolution, replace_all(replace_all(kSolution, " ", ""), "\n", ""),
        "\xEF\xBB\xBF" + replace_all(replace_all(kSolution, " ", ";"), "\n", "\r\n")}) {
    const Finished run = check(kPuzzle, answer);
    EXPECT_EQ(run.out, "CORRECT SOLUTION\n");
    EXPECT_EQ(run.status, 0);
  }
}

TEST(Check, CallsABadAnswerIncorrectAndNamesTheCells) {
  const std::vector<std::pair<std::string, std::string>> first_rows = {
      {"1 2 3 4 10 6 7 8 9", "row 1, column 5 holds 10, not a number from 1 to 9"},
      {"1 2 3 4 -1 6 7 8 9", "row 1, column 5 holds -1, not a number from 1 to 9"},
      {"1 2 3 4 261 6 7 8 9", "row 1, column 5 holds 261, not a number from 1 to 9"},
      {"1 2 3 4 0 6 7 8 9", "row 1, column 5 is still empty"},
      {"1,2,3,4,5,6,7,8,", "row 1, column 9 is still empty"},
      {"1 2 3 4 5 6 7 8", "row 1 has 8 values, not 9"},
      {"12 3 4 5 6 7 8 9", "row 1 has 8 values, not 9"},
      {"CORRECT SOLUTION", "the answer has 8 rows, not 9"},
      {kSolution + "1 2 3 4 5 6 7 8 9", "the answer has 18 rows, not 9"},
      {"2 1 3 4 5 6 7 8 9",
       "the given 1 at row 1, column 1 was changed to 2\n"
       "column 1 holds 2 twice, in rows 1 and 4\ncolumn 2 holds 1 twice, in rows 1 and 9"},
  };
  for (const auto& [row, message] : first_rows) {
    const Finished run = check(kPuzzle, join({row, kLastEightRows}, "\n"));
    EXPECT_EQ(run.out, message + "\nINCORRECT SOLUTION\n");
    EXPECT_EQ(run.status, 1);
  }
  EXPECT_EQ(check(kPuzzle, "").out, "the answer has 0 rows, not 9\nINCORRECT SOLUTION\n");
}

TEST(Check, ListsOnlyTheFirstFaults) {
  const Finished run = check(kSolution, std::string(kCells, '0'));
  EXPECT_THAT(run.out, testing::ContainsRegex(
                           "^([^\n]+\n){10}and [0-9]+ more faults\nINCORRECT SOLUTION\n$"));
  EXPECT_EQ(run.status, 1);
}

TEST(Check, GivesNoVerdictOnABadPuzzle) {
  const std::vector<std::pair<std::string, std::string>> puzzles = {
      {"10 0 0 0 0 0 0 0 0\n" + kLastEightRows, "puzzle.txt:1: cell 1 of this line is '10'"},
      {kLastEightRows, "puzzle.txt:1: the grid that starts here has 8 rows"},
      {"4 0 0 0 0 0 0 0 0\n" + kLastEightRows, "puzzle.txt:1: the givens clash"},
      {kPuzzle + kPuzzle, "puzzle.txt:10: a second grid"},
  };
  for (const auto& [puzzle, message] : puzzles) {
    const Finished run = check(puzzle, kSolution);
    EXPECT_THAT(run.err, HasSubstr(message));
    EXPECT_EQ(run.out, "");
    EXPECT_EQ(run.status, 2);
  }
}

TEST(Check, GivesNoVerdictOnAFileThatItCannotRead) {
  const TemporaryFolder folder;
  write_file(folder / "huge", kSolution);
  fs::resize_file(folder / "huge", 64 * kMiB + 1);
  const std::vector<std::pair<std::string, std::string>> answers = {
      {"missing", "sudoku-judge: missing: No such file"},
      {".", "sudoku-judge: .: Is a directory"},
      {"huge", "huge: the file is over the limit of 64 MiB"},
      {"-", "only one of"},
  };
  for (const auto& [answer, message] : answers) {
    const Finished run = run_judge({"check", "-", answer}, {kPuzzle, folder.path()});
    EXPECT_THAT(run.err, HasSubstr(message));
    EXPECT_EQ(run.status, 2);
  }
}

}  // namespace
}  // namespace sudoku
