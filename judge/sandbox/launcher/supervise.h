#pragma once

#include "host.h"
#include "sandbox/run.h"

namespace sudoku {

// Runs the spec to its end or its limit. When this returns or throws, nothing it started is left.
// It throws when `judge` becomes readable, which means that the judge has gone. `signals` is a
// signalfd for SIGCHLD and the signals that ask the launcher to stop.
RunResult supervise(const Host& host, const RunSpec& spec, int judge, int signals);

// Empties the signalfd; true if it held a request to stop.
bool stop_requested(int signals);

}  // namespace sudoku
