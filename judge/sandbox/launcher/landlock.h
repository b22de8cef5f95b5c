#pragma once

#include "sandbox/run.h"

namespace sudoku {

// 0 where the kernel has no Landlock.
int landlock_abi();

// Confines this process to the spec's files. Allocates nothing; false with errno set on failure.
bool enter_landlock(int abi, const RunSpec& spec);

}  // namespace sudoku
