#pragma once

#include "sandbox/run.h"

namespace sudoku {

// Once, in the launcher: lifts each inherited limit that could fail a run, as far as it may.
void lift_inherited_limits();

// In the child. The launcher enforces time, memory and threads by watching; these hold if it is
// too late. False if the host allows less CPU time than the run needs.
bool set_limits(const RunLimits& limits);

Shortfall shortfall_of(const RunLimits& limits);

// 0 where the kernel has no Landlock.
int landlock_abi();

// Confines this process to the spec's files, and lets it write only if it `writes_by_itself`.
// Allocates nothing; false with errno set on failure.
bool enter_landlock(int abi, const RunSpec& spec, bool writes_by_itself);

}  // namespace sudoku
