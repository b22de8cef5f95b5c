#pragma once

#include <sys/types.h>

#include <cerrno>
#include <string>
#include <system_error>

#include "sandbox/layers.h"

namespace sudoku {

// What this launcher confines with.
struct Host {
  Layers layers;
  uid_t uid = 0;  // Used where layers.own_uid is set.
};

// Tries each layer in a child of its own.
Host probe_host(uid_t uid);

[[noreturn]] inline void fail(const std::string& action) {
  throw std::system_error(errno, std::generic_category(), action);
}

}  // namespace sudoku
