#pragma once

#include "grid/grid.h"

namespace sudoku {

// A symmetry of `grid`, chosen so that two grids have the same canonical form exactly when one is
// a Symmetry of the other. Any grid will do: empty, full or with clashes.
Grid canonical_form(const Grid& grid);

}  // namespace sudoku
