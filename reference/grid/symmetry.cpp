#include "grid/symmetry.h"

namespace sudoku {
namespace {

LineOrder random_line_order(Random& random) {
  std::array bands = {0, 1, 2};
  random.shuffle(bands);
  LineOrder order{};
  int filled = 0;
  for (const int band : bands) {
    std::array lines = {0, 1, 2};
    random.shuffle(lines);
    for (const int line : lines) order[filled++] = static_cast<std::uint8_t>(3 * band + line);
  }
  return order;
}

}  // namespace

Grid Symmetry::apply(const Grid& grid) const {
  Grid result;
  for (int cell = 0; cell < kCells; ++cell) {
    const int down = rows[row_of(cell)];
    const int across = columns[column_of(cell)];
    const int digit = grid[transpose ? cell_at(across, down) : cell_at(down, across)];
    result[cell] = digit == 0 ? 0 : digits[digit - 1];
  }
  return result;
}

Symmetry random_symmetry(Random& random) {
  Symmetry symmetry = random_relabelling(random);
  symmetry.transpose = random.below(2) == 1;
  symmetry.rows = random_line_order(random);
  symmetry.columns = random_line_order(random);
  return symmetry;
}

Symmetry random_relabelling(Random& random) {
  Symmetry symmetry;
  random.shuffle(symmetry.digits);
  return symmetry;
}

}  // namespace sudoku
