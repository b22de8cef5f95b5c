#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstdint>

namespace sudoku {

// A running process, as the kernel sees it now.
struct Usage {
  std::chrono::nanoseconds cpu{0};
  std::uint64_t memory = 0;
  int threads = 0;
};

Usage usage_of(pid_t process);

// Whether any of its threads is running or waiting for a processor or a disk.
bool wants_to_run(pid_t process);

}  // namespace sudoku
