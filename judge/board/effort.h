#pragma once

#include <cstdint>

#include "suite/rules.h"

namespace sudoku {

// What one request may cost. Solutions are counted within kCountingLimits.

constexpr std::uint64_t kMostPlacements = 2'000'000;  // Of plain backtracking.
constexpr int kMostSteps = 50'000;                    // Of the logic solver.
constexpr int kMostDraws = 200;                       // Of the generator.

}  // namespace sudoku
