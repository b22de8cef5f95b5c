#pragma once

#include <seccomp.h>

#include <cstdint>
#include <vector>

#include "sandbox/run.h"

namespace sudoku {

// Stands for the confined process's id, which is not known until it exists.
constexpr std::uint32_t kOwnPidMark = 0x7EADBEEF;

// Allows what `privilege` needs and nothing else. Calls whose arguments matter become rules of
// `filter`; the numbers of the others are returned. Where processes may not be started, execve is
// allowed only with `exec_key` as a fourth argument, which the launcher alone knows.
std::vector<int> allow_system_calls(scmp_filter_ctx filter, Privilege privilege,
                                    std::uint64_t exec_key);

}  // namespace sudoku
