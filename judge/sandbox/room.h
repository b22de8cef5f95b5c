#pragma once

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/statvfs.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <string>

#include "base/descriptor.h"

namespace sudoku {

// Whether a new file of this size fits into the folder. Trying finds a quota or a lack of inodes,
// and the free space leaves out the room that only root may use.
inline bool has_room(const std::string& folder, std::uint64_t bytes) {
  struct statvfs disk {};
  if (::statvfs(folder.c_str(), &disk) != 0 || disk.f_bavail * disk.f_frsize < bytes) return false;
  std::string name = folder + "/room-XXXXXX";
  const Descriptor file(::mkostemp(name.data(), O_CLOEXEC));
  rlimit largest{};
  return file && ::unlink(name.c_str()) == 0 && ::getrlimit(RLIMIT_FSIZE, &largest) == 0 &&
         ::posix_fallocate(file.get(), 0,
                           static_cast<off_t>(std::min<rlim_t>(bytes, largest.rlim_cur))) == 0;
}

}  // namespace sudoku
