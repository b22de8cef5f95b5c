#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "suite/suite.h"

namespace sudoku {

// A symmetry of the puzzle, so that a table of known answers fails. It follows from the seed, the
// puzzle and the group's rules alone, on every platform.
//
// It stays_fair, keeps min_placements, and keeps max_placements in reading order at least. Without
// either rule, plain backtracking in reading order reaches its first solution no later than in the
// puzzle itself. If a bounded search finds no such symmetry, the puzzle stays as it is.
Grid disguise(const Grid& puzzle, std::uint64_t seed, const Group& group = {});

// Whether the variant is within the group's max_placements in every order, or within the usual
// budget if the group has no placement rule. True as well if the puzzle itself is not.
bool stays_fair(const Grid& puzzle, const Grid& variant, const Group& group);

// Each case by the rules of its group; a case of no group of the suite has none.
std::vector<Case> disguise(std::vector<Case> cases, std::uint64_t seed, const Suite& suite);

// The suite's `seed`, or else a digest of the hidden grids that are its own. Nothing if it has
// neither: whoever has the kit and the judge could then work the seed out.
std::optional<std::uint64_t> private_seed(const Suite& suite);

}  // namespace sudoku
