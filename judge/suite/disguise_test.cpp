#include "suite/disguise.h"
#include "suite/fair_puzzle.h"

#include <gmock/gmock.h>

#include <set>

#include "generator/generator.h"
#include "grid/symmetry.h"
#include "solvers/backtracking.h"

namespace sudoku {
namespace {

std::uint64_t effort(const Grid& puzzle, std::uint64_t solutions = 1) {
  return solve_by_backtracking(puzzle, {.solutions = solutions}).effort;
}

std::uint64_t cost(const Grid& puzzle, bool whole_tree) {
  return *costliest_order(puzzle, whole_tree, kUnlimited).placements;
}

Grid fair(std::uint64_t seed) {
  Random random(seed);
  return generate_fair(random, std::nullopt, kUsualBudget, 1);
}

Grid generated(std::uint64_t seed) {
  Random random(seed);
  return generate(random);
}

bool has_same_empty_cells(const Grid& first, const Grid& second) {
  return std::ranges::equal(first.cells, second.cells,
                            [](int left, int right) { return (left == 0) == (right == 0); });
}

// The distinct disguises under a few seeds; each must be a symmetry that keeps the group's rules.
std::set<Grid> disguises(const Grid& puzzle, const Group& group) {
  std::set<Grid> found;
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    const Grid variant = disguise(puzzle, seed, group);
    EXPECT_EQ(canonical_form(variant), canonical_form(puzzle));
    EXPECT_TRUE(check_rules(variant, group.rules).empty()) << to_line(variant);
    if (variant != puzzle) found.insert(variant);
  }
  return found;
}

TEST(Disguise, KeepsEvenATightBudget) {
  for (std::uint64_t seed = 0; seed < 5; ++seed) {
    const Grid puzzle = fair(seed);
    EXPECT_EQ(disguises(puzzle, {.rules = {.max_placements = cost(puzzle, true)}}).size(), 8);
  }
}

TEST(Disguise, KeepsTheBudgetOfAGridWithSeveralSolutions) {
  Grid puzzle = fair(1);
  std::fill_n(puzzle.cells.begin(), 2 * kSide, 0);
  EXPECT_GE(disguises(puzzle, {.rules = {.max_placements = cost(puzzle, false)}}).size(), 6);
}

TEST(Disguise, KeepsAHardGridHard) {
  const Grid puzzle = generated(2);
  EXPECT_GE(disguises(puzzle, {.rules = {.min_placements = effort(puzzle)}}).size(), 6);
}

TEST(Disguise, MakesNoGridHarderWhereThereAreNoRules) {
  for (std::uint64_t seed = 0; seed < 5; ++seed) {
    const Grid puzzle = generated(seed);
    const std::set<Grid> variants = disguises(puzzle, {});
    EXPECT_GE(variants.size(), 6);
    for (const Grid& variant : variants) EXPECT_LE(effort(variant), effort(puzzle));
  }
}

TEST(Disguise, KeepsAFairGridFairWhereThereAreNoRules) {
  for (std::uint64_t seed = 0; seed < 5; ++seed) {
    for (const Grid& variant : disguises(fair(seed), {}))
      EXPECT_LE(cost(variant, true), kUsualBudget);
  }
}

TEST(Disguise, MovesCellsUnlessTheGroupSaysDigitsOnly) {
  const Grid puzzle = generated(3);
  Group group{.rules = {.max_placements = 100'000'000}};
  EXPECT_FALSE(has_same_empty_cells(disguise(puzzle, 1, group), puzzle));
  group.disguise = DisguiseScope::kDigits;
  EXPECT_TRUE(has_same_empty_cells(disguise(puzzle, 1, group), puzzle));
  EXPECT_NE(disguise(puzzle, 1, group), puzzle);
}

TEST(Disguise, DependsOnNeitherTheNameNorTheOtherCases) {
  const Suite suite{.groups = {{.name = "a", .rules = {.max_placements = 100'000'000}}}};
  const auto alone = disguise({{"a", "1", generated(4)}}, 7, suite);
  const auto second = disguise({{"", "0", generated(5)}, {"a", "2", generated(4)}}, 7, suite);
  EXPECT_EQ(alone[0].puzzle, second[1].puzzle);
  EXPECT_EQ(alone[0].puzzle, disguise(generated(4), 7, suite.groups[0]));
  EXPECT_EQ(second[0].puzzle, disguise(generated(5), 7));
}

}  // namespace
}  // namespace sudoku
