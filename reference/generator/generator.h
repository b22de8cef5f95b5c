#pragma once

#include <optional>

#include "generator/difficulty.h"
#include "grid/grid.h"
#include "grid/random.h"

namespace sudoku {

// What these yield depends on `random` alone: not on the platform, nor on the order in which the
// fast solver searches. Suites are recorded by seed, so it must never change.

Grid random_solution(Random& random);

// A puzzle with one solution, from which no given can be taken without allowing a second.
Grid generate(Random& random, std::optional<Difficulty> difficulty = std::nullopt);

}  // namespace sudoku
