#pragma once

#include <array>
#include <cstdint>

#include "grid/unit.h"

namespace sudoku {

using UnitCells = std::array<std::uint8_t, kSide>;

// The cells of each of kUnits, worked out once for the logic solver's inner loops.
constexpr std::array<UnitCells, kUnitCount> kUnitCells = [] {
  std::array<UnitCells, kUnitCount> cells{};
  for (int unit = 0; unit < kUnitCount; ++unit) {
    for (int i = 0; i < kSide; ++i) {
      cells[unit][i] = static_cast<std::uint8_t>(kUnits[unit].cell(i));
    }
  }
  return cells;
}();

// Indices into kUnits: the cell's row, column and box.
constexpr std::array<int, 3> units_of(int cell) {
  return {row_of(cell), kSide + column_of(cell), 2 * kSide + box_of(cell)};
}

}  // namespace sudoku
