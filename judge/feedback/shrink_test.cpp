#include "feedback/shrink.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "generator/generator.h"
#include "solvers/fast.h"
#include "suite/fair_puzzle.h"

namespace sudoku {
namespace {

TEST(Shrink, KeepsJustTheCellsThatTheFailureNeeds) {
  Random random(1);
  for (int needed = 0; needed < 12; ++needed) {
    const Grid solution = random_solution(random);
    const CellOrder order = random_cell_order(random);
    Grid smallest = solution;
    for (int index = 0; index < needed; ++index) smallest[order[index]] = 0;
    const StillFails fails = [&](const Grid& puzzle) {
      return std::all_of(order.begin(), order.begin() + needed,
                         [&](int cell) { return puzzle[cell] == 0; });
    };
    EXPECT_EQ(shrink(Grid(), solution, {{order[0], order[40]}}, fails), smallest);
  }
}

TEST(Shrink, EndsAtAFailingPuzzleWheneverTheBudgetRunsOut) {
  Random random(2);
  const Grid solution = random_solution(random);
  for (int budget = 0; budget < 40; ++budget) {
    int left = budget;
    const StillFails fails = [&](const Grid& puzzle) -> std::optional<bool> {
      if (left-- <= 0) return std::nullopt;
      return puzzle.empty_count() >= 11;
    };
    EXPECT_GE(shrink(Grid(), solution, {.other_orders = 5}, fails).empty_count(), 11);
    EXPECT_GE(left, -1);
    left = budget;
    const int empty = shrink_from_below(Grid(), solution, fails).empty_count();
    EXPECT_GE(empty, 11);
    EXPECT_TRUE(budget < 10 || empty == 11);
  }
}

TEST(Shrink, TheSmallestGuessHasTwoSolutions) {
  Random random(3);
  for (int round = 0; round < 20; ++round) {
    const Grid puzzle = smallest_guess(random_solution(random)).value_or(Grid());
    EXPECT_EQ(puzzle.empty_count(), 4);
    EXPECT_EQ(count_solutions(puzzle, 3).count, 2U);
  }
}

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
