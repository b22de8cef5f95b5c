#include "grid/grid.h"

#include <fmt/format.h>

#include <algorithm>

namespace sudoku {

int Grid::empty_count() const {
  return static_cast<int>(std::ranges::count(cells, 0));
}

bool fills_in(const Grid& puzzle, const Grid& filled) {
  return std::ranges::equal(puzzle.cells, filled.cells, [](int given, int value) {
    return value != 0 && (given == 0 || given == value);
  });
}

std::string to_line(const Grid& grid) {
  std::string line(kCells, '.');
  for (int cell = 0; cell < kCells; ++cell) {
    if (grid[cell] != 0) line[cell] = static_cast<char>('0' + grid[cell]);
  }
  return line;
}

std::optional<Grid> from_line(std::string_view line) {
  if (line.size() != kCells) return std::nullopt;
  Grid grid;
  for (int cell = 0; cell < kCells; ++cell) {
    if (line[cell] == '.') continue;
    if (line[cell] < '0' || line[cell] > '9') return std::nullopt;
    grid[cell] = static_cast<std::uint8_t>(line[cell] - '0');
  }
  return grid;
}

std::string to_rows(const Grid& grid) {
  std::string text;
  for (int cell = 0; cell < kCells; ++cell) {
    text += static_cast<char>('0' + grid[cell]);
    text += column_of(cell) == kSide - 1 ? '\n' : ' ';
  }
  return text;
}

std::string cell_name(int cell) {
  return fmt::format("row {}, column {}", row_of(cell) + 1, column_of(cell) + 1);
}

}  // namespace sudoku
