#include "suite/fair_puzzle.h"

#include <algorithm>

#include "generator/generator.h"
#include "solvers/fast.h"

namespace sudoku {

std::uint64_t fairness_budget(const Suite& suite) {
  constexpr std::uint64_t kUsualBudget = 10'000;
  std::uint64_t budget = kUnlimited;
  for (const Group& group : suite.groups) {
    if (group.runs_by_default)
      budget = std::min(budget, group.rules.max_placements.value_or(budget));
  }
  return budget == kUnlimited ? kUsualBudget : budget;
}

Grid fair_puzzle(Random& random, std::uint64_t max_placements) {
  const Grid solution = random_solution(random);
  Grid puzzle = minimize(solution, random_cell_order(random));
  if (random.below(8) == 0) {
    for (int cell = kCells - kSide; cell < kCells; ++cell) puzzle[cell] = 0;
  }
  const GroupRules rules{.max_placements = max_placements};
  for (const int cell : random_cell_order(random)) {
    if (puzzle[cell] != 0) continue;
    if (keeps_max_placements(puzzle, count_solutions(puzzle).count == 1, rules)) break;
    puzzle[cell] = solution[cell];
  }
  return puzzle;
}

Grid generate_fair(Random& random, std::optional<Difficulty> difficulty,
                   std::uint64_t max_placements, int draws) {
  for (int draw = 0; draw < draws; ++draw) {
    const Grid puzzle = generate(random);
    if (difficulty && rate(puzzle) != *difficulty) continue;
    if (keeps_max_placements(puzzle, true, {.max_placements = max_placements})) return puzzle;
  }
  return generate(random, difficulty);
}

}  // namespace sudoku
