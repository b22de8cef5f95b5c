#pragma once

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/types.h>

#include <cstdint>
#include <span>
#include <vector>

#include "sandbox/run.h"

namespace sudoku {

// A policy compiled to BPF once, since libseccomp is slow and allocates. A refused call fails with
// EPERM; one too new to be known, or of a foreign ABI, fails with ENOSYS.
class SyscallFilter {
 public:
  static SyscallFilter& of(Privilege privilege);

  // Filters this process. Allocates nothing; false with errno set on failure.
  bool install(pid_t own_pid);
  std::uint64_t exec_key() const { return exec_key_; }

 private:
  explicit SyscallFilter(Privilege privilege);

  std::uint64_t exec_key_ = 0;
  std::vector<sock_filter> program_;
  std::vector<std::size_t> own_pid_places_;
};

// What seccomp(2) returns.
int install_filter(std::span<sock_filter> program, unsigned flags);

}  // namespace sudoku
