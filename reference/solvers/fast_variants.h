#pragma once

#include "solvers/fast.h"

namespace sudoku {

Solutions search_portable(const PackedGrid& puzzle, const SearchLimits& limits);
#ifdef __x86_64__
Solutions search_avx2(const PackedGrid& puzzle, const SearchLimits& limits);
#endif

}  // namespace sudoku
