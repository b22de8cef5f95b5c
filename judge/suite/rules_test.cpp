#include "suite/rules.h"

#include <gmock/gmock.h>

#include "generator/generator.h"
#include "solvers/backtracking.h"

namespace sudoku {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::vector<Objection::Kind> objections(const Grid& puzzle, const GroupRules& rules) {
  std::vector<Objection::Kind> kinds;
  for (const Objection& objection : check_rules(puzzle, rules)) kinds.push_back(objection.kind);
  return kinds;
}

TEST(Rules, BudgetTheWholeTreeOfAUniquePuzzle) {
  Random random(1);
  const Grid puzzle = generate(random);
  const std::uint64_t tree = solve_by_backtracking(puzzle, {.solutions = 2}).effort;
  ASSERT_LT(solve_by_backtracking(puzzle, {}).effort, tree - 1);
  EXPECT_THAT(objections(puzzle, {.unique = true, .max_placements = tree}), IsEmpty());
  EXPECT_THAT(objections(puzzle, {.max_placements = tree - 1}),
              ElementsAre(Objection::Kind::kOverBudget));
}

TEST(Rules, CountOnlyToTheFirstOfSeveralSolutions) {
  const std::uint64_t first = solve_by_backtracking(Grid{}, {}).effort;
  EXPECT_THAT(objections(Grid{}, {.max_placements = first, .min_placements = first}), IsEmpty());
  EXPECT_THAT(objections(Grid{}, {.max_placements = first - 1, .min_placements = first + 1}),
              ElementsAre(Objection::Kind::kOverBudget, Objection::Kind::kTooQuick));
}

TEST(Rules, WantOneSolutionAndTheDifficultyOnlyIfAsked) {
  Random random(2);
  const Grid medium = generate(random, Difficulty::kMedium);
  EXPECT_THAT(objections(medium, {.difficulty = Difficulty::kMedium}), IsEmpty());
  EXPECT_EQ(check_rules(medium, {.difficulty = Difficulty::kHard}).at(0).message,
            "the grid is medium, but its group is hard");
  EXPECT_THAT(objections(Grid{}, {}), IsEmpty());
  EXPECT_THAT(objections(Grid{}, {.unique = true}),
              ElementsAre(Objection::Kind::kSeveralSolutions));
}

}  // namespace
}  // namespace sudoku
