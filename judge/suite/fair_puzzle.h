#pragma once

#include <cstdint>
#include <optional>

#include "grid/random.h"
#include "suite/suite.h"

namespace sudoku {

// The strictest max_placements of the default groups, or the shipped suite's if none has one.
std::uint64_t fairness_budget(const Suite& suite);

// A fresh puzzle that keeps that rule. Most have one solution; some have several.
Grid fair_puzzle(Random& random, std::uint64_t max_placements);

// A minimal puzzle with one solution, which keeps that rule if one of `draws` puzzles does.
Grid generate_fair(Random& random, std::optional<Difficulty> difficulty,
                   std::uint64_t max_placements, int draws);

}  // namespace sudoku
