#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "generator/difficulty.h"
#include "grid/clash.h"
#include "solvers/solver.h"

namespace sudoku {

enum class SolutionCount { kNone, kOne, kSeveral, kUnknown };

SolutionCount solution_count(const Solutions& solutions);

// What the status line says of a puzzle.
struct Analysis {
  std::vector<Clash> clashes;
  SolutionCount solutions = SolutionCount::kUnknown;
  std::optional<Difficulty> difficulty;  // With one solution.
  // Plain backtracking's, counted as for max_placements. Nothing if it has no solution to find, or
  // makes too many to count.
  std::optional<std::uint64_t> placements;
  std::optional<bool> fair;  // Nothing if it is not known.
};

// `budget` is the most placements that are fair to plain backtracking.
Analysis analyse(const Grid& puzzle, std::uint64_t budget);

// Throws an Error unless the puzzle is known to have a solution.
void require_known_solution(const Grid& puzzle);

}  // namespace sudoku
