#pragma once

#include <seccomp.h>

#include <cstdint>

#include "sandbox/run.h"

namespace sudoku {

// Stands for the confined process's id, which is not known until it exists.
constexpr std::uint32_t kOwnPidMark = 0x7EADBEEF;

// Allows what `privilege` needs and nothing else. Where processes may not be started, execve is
// allowed only with `exec_key` as a fourth argument, which the launcher alone knows.
void allow_system_calls(scmp_filter_ctx filter, Privilege privilege, std::uint64_t exec_key);

}  // namespace sudoku
