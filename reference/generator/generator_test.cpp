#include "generator/generator.h"

#include <gtest/gtest.h>

#include "generator/challenge.h"
#include "grid/clash.h"
#include "grid/symmetry.h"
#include "solvers/backtracking.h"
#include "solvers/fast.h"
#include "solvers/logic.h"

namespace sudoku {
namespace {

TEST(Generator, ASeedGivesTheSamePuzzleForEver) {
  Random random(6);
  EXPECT_EQ(to_line(generate(random)),
            "....6......3.1..476....49.1..4..5..3......1..5.2....8....4..7.2.....6.3.13.9..5..");
}

TEST(Generator, PuzzlesAreUniqueAndMinimal) {
  Random random(1);
  for (int i = 0; i < 100; ++i) {
    const Grid puzzle = generate(random);
    ASSERT_EQ(solve_by_logic(puzzle, {.solutions = 2}).count, 1) << to_line(puzzle);
    for (int cell = 0; cell < kCells; ++cell) {
      Grid fewer = puzzle;
      fewer[cell] = 0;
      ASSERT_EQ(count_solutions(fewer).count, fewer == puzzle ? 1 : 2) << to_line(fewer);
    }
  }
}

TEST(Generator, SolutionsAreFullAndKeepTheRules) {
  Random random(2);
  for (int i = 0; i < 200; ++i) {
    const Grid solution = random_solution(random);
    ASSERT_TRUE(solution.empty_count() == 0 && find_clashes(solution).empty());
  }
}

Technique hardest_technique(const Grid& puzzle) {
  Technique hardest = Technique::kNakedSingle;
  LogicState state = {starting_position(puzzle)};
  run_logic(state, Guessing::kAllowed, kUnlimited,
            [&](const Step& step) { hardest = std::max(hardest, step.technique); });
  return hardest;
}

TEST(Generator, EachDifficultyNeedsWhatItsNameSays) {
  Random random(3);
  for (int i = 0; i < 30; ++i) {
    EXPECT_LE(hardest_technique(generate(random, Difficulty::kEasy)), Technique::kHiddenSingle);
    const Technique medium = hardest_technique(generate(random, Difficulty::kMedium));
    EXPECT_TRUE(medium > Technique::kHiddenSingle && medium < Technique::kGuess);
    EXPECT_GE(hardest_technique(generate(random, Difficulty::kHard)), Technique::kGuess);
  }
}

TEST(Rating, IsTheSameInDisguise) {
  Random random(4);
  for (int i = 0; i < 500; ++i) {
    const Grid puzzle = generate(random);
    ASSERT_EQ(rate(random_symmetry(random).apply(puzzle)), rate(puzzle)) << to_line(puzzle);
  }
  EXPECT_EQ(rate(random_solution(random)), Difficulty::kEasy);
  EXPECT_EQ(rate({}), Difficulty::kHard);
}

TEST(Challenge, IsUniqueAndSlowForPlainBacktracking) {
  Random random(5);
  for (int i = 0; i < 3; ++i) {
    const Grid puzzle = generate_challenge(random, 20'000'000);
    EXPECT_EQ(count_solutions(puzzle).count, 1);
    EXPECT_EQ(placements_to_first_solution(puzzle, 10'000'000), std::nullopt);
  }
}

TEST(Relabelling, KeepsTheSizeOfTheWholeTree) {
  Random random(7);
  for (int i = 0; i < 20; ++i) {
    const Grid puzzle = generate(random);
    EXPECT_EQ(solve_by_backtracking(random_relabelling(random).apply(puzzle), {kUnlimited}).effort,
              solve_by_backtracking(puzzle, {kUnlimited}).effort);
  }
}

}  // namespace
}  // namespace sudoku
