#pragma once

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/types.h>

#include <cstdint>
#include <vector>

#include "host.h"
#include "sandbox/run.h"

namespace sudoku {

// A policy compiled to BPF once, since libseccomp is slow and allocates. A refused call fails with
// EPERM; one too new to be known, or of a foreign ABI, fails with ENOSYS.
class SyscallFilter {
 public:
  static SyscallFilter& of(const Host& host, Privilege privilege);  // A launcher has one Host.

  // Filters this process, and returns what seccomp(2) does. Allocates nothing.
  int install(pid_t own_pid);
  std::uint64_t exec_key() const { return exec_key_; }

 private:
  SyscallFilter(const Host& host, Privilege privilege);

  unsigned flags_ = 0;
  std::uint64_t exec_key_ = 0;
  std::vector<sock_filter> program_;
  std::vector<std::size_t> own_pid_places_;
};

// Installs a filter that allows everything, and returns what seccomp(2) does.
int install_empty_filter(unsigned flags);

}  // namespace sudoku
