#pragma once

#include <sys/types.h>

#include "held_call.h"
#include "host.h"
#include "sandbox/run.h"

namespace sudoku {

// The confinement worked, but the kernel would not load the program's file.
class LoadFailure : public std::system_error {
 public:
  using std::system_error::system_error;
};

// Starts the spec's program, confined, as the leader of a new process group. Throws if any step of
// the confinement fails: a program never runs with less than the host's layers.
pid_t start_confined(const Host& host, const RunSpec& spec, int output, int errors, int reply,
                     Interceptor* interceptor);

}  // namespace sudoku
