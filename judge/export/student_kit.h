#pragma once

#include "suite/suite.h"

namespace sudoku {

// The visible groups as a suite of their own, the starters and a guide: a zip if `out` is so named,
// else a folder. Returns the number of grids.
std::size_t export_student_kit(const Suite& suite, const fs::path& out);

}  // namespace sudoku
