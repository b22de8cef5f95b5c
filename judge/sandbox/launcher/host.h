#pragma once

#include <sys/types.h>

#include <cerrno>
#include <string>
#include <system_error>

#include "sandbox/layers.h"
#include "sandbox/run.h"

namespace sudoku {

// How the launcher gets to make a system call in a process's place.
enum class Interception : std::uint8_t { kNone, kListener, kTracer };

// What this launcher confines with.
struct Host {
  Layers layers;
  uid_t uid = 0;  // Used where layers.own_uid is set.
  Interception interception = Interception::kNone;
  std::string folder;  // The launcher's own.

  std::string site_of_new_root() const { return folder + "/root"; }
  Interception interception_for(Privilege privilege) const {
    return privilege != Privilege::kCompiler || layers.broker ? interception : Interception::kNone;
  }
};

// Tries each layer in a child of its own.
Host probe_host(uid_t uid, const std::string& folder);

[[noreturn]] inline void fail(const std::string& action) {
  throw std::system_error(errno, std::generic_category(), action);
}

}  // namespace sudoku
