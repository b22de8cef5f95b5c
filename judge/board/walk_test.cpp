#include "board/walk.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "board/effort.h"
#include "generator/generator.h"
#include "solvers/fast.h"

namespace sudoku {
namespace {

class Walking : public testing::Test {
 protected:
  Walking() { walk.advance(3, Guessing::kForbidden); }

  int first_empty_cell() const {
    int cell = 0;
    while (walk.state().position.cells[cell] != 0) ++cell;
    return cell;
  }

  Random random{1};
  Grid puzzle = generate(random, Difficulty::kHard);
  Grid solution = count_solutions(puzzle).first;
  Walk walk{puzzle, 0, {}};
};

TEST_F(Walking, StopsWhereLogicDoesUnlessItMayGuess) {
  walk.advance(kMostSteps, Guessing::kForbidden);
  EXPECT_EQ(walk.outlook(Guessing::kForbidden), LogicOutcome::kStuck);
  walk.advance(kMostSteps, Guessing::kAllowed);
  EXPECT_EQ(walk.state().position.cells, solution);
}

TEST_F(Walking, GoesOnFromARestriction) {
  const int cell = first_empty_cell();
  walk.restrict(cell, only(solution[cell]));
  EXPECT_EQ(walk.steps().size(), 3);
  EXPECT_EQ(walk.state().position.candidates[cell], only(solution[cell]));
  EXPECT_EQ(walk.solutions(), SolutionCount::kOne);
}

TEST_F(Walking, TakesBackWhatFollowedFromALiftedRestriction) {
  const LogicState before = walk.state();
  const int cell = first_empty_cell();
  walk.restrict(cell, kAllDigits & ~only(solution[cell]));
  EXPECT_EQ(walk.solutions(), SolutionCount::kNone);
  walk.advance(kMostSteps, Guessing::kAllowed);
  EXPECT_EQ(walk.outlook(Guessing::kAllowed), LogicOutcome::kImpossible);
  walk.restrict(cell, kAllDigits);
  EXPECT_EQ(walk.state(), before);
  EXPECT_TRUE(walk.restrictions().empty());
}

TEST_F(Walking, ReopensACellThatWasFilledAgainstARestriction) {
  const auto [cell, digit] = walk.steps()[1].placements.at(0);
  walk.restrict(cell, only(digit));
  EXPECT_EQ(walk.steps().size(), 3);
  walk.restrict(cell, kAllDigits & ~only(digit));
  EXPECT_EQ(walk.steps().size(), 1);
  EXPECT_EQ(walk.state().position.cells[cell], 0);
}

// Whatever was done before: what the page keeps is enough to come back here, and the solver ends
// on the solution if and only if the restrictions that now stand allow it.
TEST_F(Walking, AgreesWithItsRestrictionsAfterAnyMoves) {
  std::vector<int> cells;
  while (cells.size() < 3) {
    if (const int cell = random.below(kCells); puzzle[cell] == 0) cells.push_back(cell);
  }
  int solved = 0;
  for (int move = 0; move < 600; ++move) {
    const int cell = cells[random.below(3)];
    const int kept = random.below(4) > 0 ? only(solution[cell]) : 0;
    walk.restrict(cell, static_cast<Digits>((1 + random.below(kAllDigits)) | kept));
    walk.advance(random.below(60), Guessing::kAllowed);
    const int steps = static_cast<int>(walk.steps().size());
    ASSERT_EQ(Walk(puzzle, steps, walk.restrictions()).state(), walk.state());

    Walk rest = walk;
    rest.advance(kMostSteps, Guessing::kAllowed);
    const bool allowed = std::ranges::all_of(
        cells, [&](int each) { return holds(walk.allowed(each), solution[each]); });
    ASSERT_EQ(rest.state().position.cells == solution, allowed);
    ASSERT_EQ(walk.solutions(), allowed ? SolutionCount::kOne : SolutionCount::kNone);
    solved += allowed ? 1 : 0;
    walk = Walk(puzzle, std::max(0, steps - random.below(40)), walk.restrictions());
  }
  EXPECT_GT(solved, 100);
  EXPECT_LT(solved, 500);
}

}  // namespace
}  // namespace sudoku
