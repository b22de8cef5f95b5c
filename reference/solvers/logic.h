#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "solvers/position.h"
#include "solvers/solver.h"
#include "solvers/step.h"

namespace sudoku {

struct SavePoint {
  Position position;  // Just before the guess.
  CellDigit guess;

  bool operator==(const SavePoint&) const = default;
};

// All that the logic solver knows. Begin with LogicState{starting_position(puzzle)}.
struct LogicState {
  Position position;
  std::vector<SavePoint> save_points;  // One for each open guess, so at most 81.

  // Takes all other candidates from the cell, at every save point too.
  void restrict(int cell, Digits allowed);

  bool operator==(const LogicState&) const = default;
};

enum class Guessing { kForbidden, kAllowed };

enum class LogicOutcome {
  kSolved,
  kImpossible,  // A contradiction with no save point left; find_contradiction says which.
  kStuck,       // Only a guess would help.
  kGaveUp,      // The steps ran out.
};

// Makes one deduction, guess or return. Nothing, and no change, if the state is solved, impossible
// or stuck; run_logic with 0 steps tells which.
std::optional<Step> take_step(LogicState& state, Guessing guessing);

// Takes up to `most_steps` steps, and shows each to `on_step`.
LogicOutcome run_logic(LogicState& state, Guessing guessing, std::uint64_t most_steps,
                       const std::function<void(const Step&)>& on_step = {});

Solutions solve_by_logic(const Grid& puzzle, const SearchLimits& limits);

}  // namespace sudoku
