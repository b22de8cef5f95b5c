#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "grid/grid.h"
#include "solvers/digits.h"

namespace sudoku {

using Candidates = std::array<Digits, kCells>;

// A grid with its pencil marks. A filled cell has no candidates, and no cell has a candidate that
// already stands in its row, column or box.
struct Position {
  Grid cells;
  Candidates candidates{};

  void place(int cell, int digit);

  bool operator==(const Position&) const = default;
};

// Every empty cell has all the digits that its row, column and box allow.
Position starting_position(const Grid& puzzle);

// Why a position plainly cannot be finished.
struct Contradiction {
  std::vector<int> cells;
  std::string reason;  // "row 2, column 5 has no candidate left".
};

std::optional<Contradiction> find_contradiction(const Position& position);

}  // namespace sudoku
