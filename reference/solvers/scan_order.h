#pragma once

#include <array>
#include <string>

#include "grid/unit.h"

namespace sudoku {

// An order in which plain backtracking may take the cells. The default is reading order.
struct ScanOrder {
  Unit::Kind by = Unit::Kind::kRow;
  bool from_bottom = false;
  bool from_right = false;

  constexpr int cell(int step) const {
    const int unturned = Unit{by, step / kSide}.cell(step % kSide);
    return cell_at(from_bottom ? kSide - 1 - row_of(unturned) : row_of(unturned),
                   from_right ? kSide - 1 - column_of(unturned) : column_of(unturned));
  }

  // "by columns from the bottom left".
  std::string name() const {
    const char* way = by == Unit::Kind::kRow      ? "by rows"
                      : by == Unit::Kind::kColumn ? "by columns"
                                                  : "box by box";
    return std::string(way) + " from the " + (from_bottom ? "bottom" : "top") +
           (from_right ? " right" : " left");
  }
};

// By rows, by columns and box by box, from each corner.
constexpr std::array<ScanOrder, 12> kScanOrders = [] {
  std::array<ScanOrder, 12> orders;
  for (int i = 0; i < 12; ++i) orders[i] = {static_cast<Unit::Kind>(i / 4), i % 4 >= 2, i % 2 == 1};
  return orders;
}();

}  // namespace sudoku
