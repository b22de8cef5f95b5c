#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "suite/suite.h"

namespace sudoku {

// A symmetry of the puzzle, so that a table of known answers fails. It follows from the seed, the
// puzzle and the group's rules alone, on every platform.
//
// It keeps the group's max_placements and min_placements. Where there is neither, a fair puzzle
// stays fair, and in reading order plain backtracking reaches its first solution no later than in
// the puzzle itself. If a bounded search finds no such symmetry, the puzzle stays as it is.
Grid disguise(const Grid& puzzle, std::uint64_t seed, const Group& group = {});

// Each case by the rules of its group; a case of no group of the suite has none.
std::vector<Case> disguise(std::vector<Case> cases, std::uint64_t seed, const Suite& suite);

// The suite's `seed`, or else a digest of the hidden grids that are its own. Nothing if it has
// neither: whoever has the kit and the judge could then work the seed out.
std::optional<std::uint64_t> private_seed(const Suite& suite);

}  // namespace sudoku
