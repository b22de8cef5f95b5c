#pragma once

#include <optional>

#include "solvers/position.h"
#include "solvers/step.h"

namespace sudoku {

// The simplest deduction that places a digit or removes a candidate. It is not applied.
std::optional<Step> find_deduction(const Position& position);

}  // namespace sudoku
