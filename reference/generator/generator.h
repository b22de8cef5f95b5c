#pragma once

#include <array>
#include <optional>

#include "generator/difficulty.h"
#include "grid/grid.h"
#include "grid/random.h"

namespace sudoku {

// What these yield depends on `random` alone: not on the platform, nor on the order in which the
// fast solver searches. Suites are recorded by seed, so it must never change.

Grid random_solution(Random& random);

using CellOrder = std::array<int, kCells>;

CellOrder random_cell_order(Random& random);

// Takes each given in turn from a puzzle with one solution, unless that would allow a second.
Grid minimize(Grid puzzle, const CellOrder& order);

// A minimal puzzle with one solution.
Grid generate(Random& random, std::optional<Difficulty> difficulty = std::nullopt);

}  // namespace sudoku
