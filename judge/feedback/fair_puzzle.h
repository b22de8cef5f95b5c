#pragma once

#include <cstdint>

#include "grid/random.h"
#include "suite/suite.h"

namespace sudoku {

// The strictest max_placements of the default groups, or the shipped suite's if none has one.
std::uint64_t fairness_budget(const Suite& suite);

// A fresh puzzle that keeps that rule. Most have one solution; some have several.
Grid fair_puzzle(Random& random, std::uint64_t max_placements);

}  // namespace sudoku
