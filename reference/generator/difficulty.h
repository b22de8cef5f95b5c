#pragma once

#include <optional>
#include <string_view>

#include "grid/grid.h"

namespace sudoku {

enum class Difficulty {
  kEasy,    // Naked and hidden singles are enough.
  kMedium,  // It takes the logic solver's other techniques.
  kHard,    // It takes a guess.
};

// "easy", "medium", "hard".
std::string_view difficulty_name(Difficulty difficulty);
std::optional<Difficulty> parse_difficulty(std::string_view name);

// Meant for a puzzle with one solution, and the same for all its symmetries. A full grid is easy,
// and several solutions always take a guess.
Difficulty rate(const Grid& puzzle);

}  // namespace sudoku
