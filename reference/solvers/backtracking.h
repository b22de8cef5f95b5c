#pragma once

#include <cstdint>
#include <optional>

#include "grid/grid.h"
#include "solvers/scan_order.h"
#include "solvers/solver.h"

namespace sudoku {

// The textbook method: take the first empty cell in reading order, try 1 to 9, recurse, undo.
// A placement is a digit written into a cell because it clashes with nothing so far.
Solutions solve_by_backtracking(const Grid& puzzle, const SearchLimits& limits);

// The placements that it makes, or nothing if they are more than `cap`.
std::optional<std::uint64_t> placements_to_first_solution(const Grid& puzzle, std::uint64_t cap);

// The choices that the method leaves open, and a mistake that can be made in it.
struct Backtracking {
  ScanOrder order;
  bool digits_down = false;
  // Its check of this kind of unit misses these places: a bit for each, as Unit::cell counts them.
  Unit::Kind missed_unit = Unit::Kind::kRow;
  unsigned missed_places = 0;
};

// Like most students' code, this does not look whether the givens clash.
Solutions backtrack(const Grid& puzzle, const SearchLimits& limits, const Backtracking& method);

struct OrderCost {
  ScanOrder order;
  std::optional<std::uint64_t> placements;  // Nothing if they are more than the cap.
};

// Of kScanOrders. With `whole_tree` it counts every placement, which no order of trying the digits
// exceeds; otherwise those up to the first solution, with the digits going up and going down.
OrderCost costliest_order(const Grid& puzzle, bool whole_tree, std::uint64_t cap);

}  // namespace sudoku
