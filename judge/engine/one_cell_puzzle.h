#pragma once

#include "grid/grid.h"

namespace sudoku {

// Only its centre is empty, where 5 fits. A submission that is late on it is endless, not slow. It
// is in no suite and earns nothing.
inline const Grid& one_cell_puzzle() {
  static const Grid puzzle =
      from_line("6753489212937614588415293671326845797891.3642564972813328416795417895236956237184")
          .value_or(Grid());
  return puzzle;
}

}  // namespace sudoku
