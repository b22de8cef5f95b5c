#include "suite/fair_puzzle.h"

#include <gtest/gtest.h>

#include "solvers/fast.h"

namespace sudoku {
namespace {

TEST(FairPuzzle, KeepsTheBudgetAndSometimesHasSeveralSolutions) {
  Random random(4);
  int several = 0;
  for (int round = 0; round < 100; ++round) {
    const Grid puzzle = fair_puzzle(random, 2000);
    EXPECT_TRUE(check_rules(puzzle, {.max_placements = 2000}).empty()) << to_line(puzzle);
    EXPECT_GT(puzzle.empty_count(), 30);
    several += count_solutions(puzzle).count > 1 ? 1 : 0;
  }
  EXPECT_GT(several, 0);
  EXPECT_LT(several, 50);
}

TEST(FairPuzzle, TakesTheStrictestDefaultGroupsBudget) {
  EXPECT_EQ(fairness_budget({.groups = {{}}}), 10'000U);
  EXPECT_EQ(
      fairness_budget({.groups = {{.rules = {.max_placements = 900}},
                                  {.rules = {.max_placements = 500}},
                                  {.runs_by_default = false, .rules = {.max_placements = 9}}}}),
      500U);
}

}  // namespace
}  // namespace sudoku
