#include "solvers/solver.h"

#include <array>
#include <string>

#include "solvers/backtracking.h"
#include "solvers/fast.h"
#include "solvers/logic.h"
#include "text/error.h"

namespace sudoku {

std::span<const Solver> solvers() {
  static constexpr std::array<Solver, 3> kSolvers = {{
      {"backtracking", "placements", 100'000'000, solve_by_backtracking},
      {"logic", "steps", 100'000, solve_by_logic},
      {"fast", "guesses", 5'000'000, solve_fast},
  }};
  return kSolvers;
}

const Solver& solver_named(std::string_view name) {
  for (const Solver& solver : solvers()) {
    if (solver.name == name) return solver;
  }
  throw Error("there is no solver named '" + std::string(name) + "'");
}

}  // namespace sudoku
