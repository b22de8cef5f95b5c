#include "solvers/backtracking.h"

#include <gtest/gtest.h>

#include "grid/unit.h"
#include "solvers/test_grids.h"

namespace sudoku {
namespace {

// The method as students write it.
bool textbook(Grid& grid, int cell, std::uint64_t& placements) {
  while (cell < kCells && grid[cell] != 0) ++cell;
  if (cell == kCells) return true;
  for (std::uint8_t digit = 1; digit <= kSide; ++digit) {
    bool clashes = false;
    for (int i = 0; i < kSide && !clashes; ++i) {
      clashes = grid[cell_at(row_of(cell), i)] == digit ||
                grid[cell_at(i, column_of(cell))] == digit ||
                grid[Unit{Unit::Kind::kBox, box_of(cell)}.cell(i)] == digit;
    }
    if (clashes) continue;
    grid[cell] = digit;
    ++placements;
    if (textbook(grid, cell + 1, placements)) return true;
    grid[cell] = 0;
  }
  return false;
}

TEST(Backtracking, MakesTheTextbookPlacements) {
  int compared = 0;
  for (Grid puzzle : mixed_puzzles(60, 4)) {
    const Solutions found = solve_by_backtracking(puzzle, {.effort = 10'000});
    if (found.gave_up) continue;
    std::uint64_t placements = 0;
    const bool solved = textbook(puzzle, 0, placements);
    EXPECT_EQ(found.effort, placements);
    EXPECT_EQ(found.first, solved ? puzzle : Grid{});
    ++compared;
  }
  EXPECT_GE(compared, 10);
}

TEST(Backtracking, CountsAreExactAndStopJustOverTheCap) {
  int large = 0;
  for (const Grid& puzzle : mixed_puzzles(90, 5)) {
    SCOPED_TRACE(to_line(puzzle));
    const std::uint64_t first = solve_by_backtracking(puzzle, {}).effort;
    EXPECT_EQ(placements_to_first_solution(puzzle, kUnlimited), first);
    EXPECT_EQ(placements_to_first_solution(puzzle, first), first);
    EXPECT_EQ(placements_to_first_solution(puzzle, first - 1), std::nullopt);
    const std::uint64_t whole = solve_by_backtracking(puzzle, {.solutions = kUnlimited}).effort;
    EXPECT_EQ(placements_in_whole_tree(puzzle, whole), whole);
    EXPECT_EQ(placements_in_whole_tree(puzzle, whole - 1), std::nullopt);
    large += first > 100'000 ? 1 : 0;
  }
  EXPECT_GE(large, 10);
}

TEST(Backtracking, TheCapBoundsAnEndlessTree) {
  EXPECT_EQ(placements_in_whole_tree({}, 1'000'000), std::nullopt);
  EXPECT_EQ(placements_to_first_solution({}, 1'000'000), 391);
}

}  // namespace
}  // namespace sudoku
