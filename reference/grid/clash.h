#pragma once

#include <string>
#include <vector>

#include "grid/grid.h"
#include "grid/unit.h"

namespace sudoku {

// A digit that stands more than once in a unit.
struct Clash {
  Unit unit;
  int digit = 0;
  std::vector<int> cells;

  // "row 4 holds 7 twice, in columns 2 and 9".
  std::string describe() const;
};

// In the order of kUnits, then by digit. Empty cells clash with nothing.
std::vector<Clash> find_clashes(const Grid& grid);

}  // namespace sudoku
