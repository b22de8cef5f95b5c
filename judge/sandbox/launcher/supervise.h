#pragma once

#include "base/descriptor.h"
#include "host.h"
#include "sandbox/run.h"

namespace sudoku {

// Blocks SIGCHLD and the signals that ask the launcher to stop, and gives a signalfd for them.
Descriptor watch_signals();

// Runs the spec to its end or its limit. When this returns or throws, nothing it started is left.
// It throws when `judge` becomes readable, which means that the judge has gone. `signals` is from
// watch_signals().
RunResult supervise(const Host& host, const RunSpec& spec, int judge, int signals);

// Empties the signalfd; true if it held a request to stop.
bool stop_requested(int signals);

}  // namespace sudoku
