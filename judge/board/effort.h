#pragma once

#include <cstdint>

namespace sudoku {

// What one request may cost. A few digits can make a grid that takes any solver very long.

constexpr std::uint64_t kMostGuesses = 200'000;       // Of the fast solver.
constexpr std::uint64_t kMostPlacements = 2'000'000;  // Of plain backtracking.
constexpr int kMostSteps = 50'000;                    // Of the logic solver.
constexpr int kMostDraws = 2'000;                     // Of the generator.

}  // namespace sudoku
