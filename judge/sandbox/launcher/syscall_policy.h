#pragma once

#include <seccomp.h>

#include <cstdint>
#include <vector>

#include "host.h"
#include "sandbox/run.h"

namespace sudoku {

// Stands for the confined process's id, which is not known until it exists.
constexpr std::uint32_t kOwnPidMark = 0x7EADBEEF;

// The numbers of the calls whose arguments do not matter.
struct PlainCalls {
  std::vector<int> allowed;
  std::vector<int> held;  // For the Broker.
};

// Allows or holds what `privilege` needs and nothing else. Calls whose arguments matter become
// rules of `filter`, where SCMP_ACT_TRACE means held. What only the launcher's own code may do in
// the child takes `exec_key` as a fourth argument, which the launcher alone knows.
PlainCalls allow_system_calls(scmp_filter_ctx filter, const Host& host, Privilege privilege,
                              std::uint64_t exec_key);

}  // namespace sudoku
