#include "suite/rules.h"

#include <gmock/gmock.h>

#include "generator/generator.h"
#include "solvers/backtracking.h"

namespace sudoku {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::vector<IssueKind> broken_rules(const Grid& puzzle, const GroupRules& rules) {
  std::vector<IssueKind> kinds;
  for (const BrokenRule& broken : check_rules(puzzle, rules)) kinds.push_back(broken.kind);
  return kinds;
}

TEST(Rules, BudgetTheWholeTreeOfAUniquePuzzleInItsCostliestOrder) {
  Random random(1);
  const Grid puzzle = generate(random);
  std::uint64_t tree = 0;
  for (const ScanOrder& order : kScanOrders)
    tree = std::max(tree, backtrack(puzzle, {.solutions = 2}, {order}).effort);
  ASSERT_LT(solve_by_backtracking(puzzle, {.solutions = 2}).effort, tree - 1);
  EXPECT_THAT(broken_rules(puzzle, {.unique = true, .max_placements = tree}), IsEmpty());
  EXPECT_THAT(broken_rules(puzzle, {.max_placements = tree - 1}),
              ElementsAre(IssueKind::kMaxPlacements));
}

TEST(Rules, CountOnlyToTheFirstOfSeveralSolutions) {
  const std::uint64_t first = solve_by_backtracking(Grid{}, {}).effort;
  EXPECT_THAT(broken_rules(Grid{}, {.max_placements = first, .min_placements = first}), IsEmpty());
  EXPECT_THAT(broken_rules(Grid{}, {.max_placements = first - 1, .min_placements = first + 1}),
              ElementsAre(IssueKind::kMaxPlacements, IssueKind::kMinPlacements));
}

TEST(Rules, WantOneSolutionAndTheDifficultyOnlyIfAsked) {
  Random random(2);
  const Grid medium = generate(random, Difficulty::kMedium);
  EXPECT_THAT(broken_rules(medium, {.difficulty = Difficulty::kMedium}), IsEmpty());
  EXPECT_EQ(check_rules(medium, {.difficulty = Difficulty::kHard}).at(0).message,
            "the grid is medium, but its group is hard");
  EXPECT_THAT(broken_rules(Grid{}, {}), IsEmpty());
  EXPECT_THAT(broken_rules(Grid{}, {.unique = true}), ElementsAre(IssueKind::kSeveralSolutions));
}

}  // namespace
}  // namespace sudoku
