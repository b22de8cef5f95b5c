#pragma once

#include <cstdint>

#include "grid/grid.h"
#include "grid/random.h"

namespace sudoku {

// A puzzle with one solution, bred until plain backtracking needs at least this many placements to
// reach it. The work is bounded and the placements are estimated, so it may fall short.
Grid generate_challenge(Random& random, std::uint64_t placements);

}  // namespace sudoku
