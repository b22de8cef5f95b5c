#pragma once

#include <fcntl.h>

#include <array>
#include <string>

#include "base/descriptor.h"
#include "host.h"
#include "sandbox/run.h"

namespace sudoku {

// A pipe from the child, of which the first kKeptBytes are kept.
class Capture {
 public:
  Capture() {
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) fail("pipe");
    reader_ = Descriptor(ends[0]);
    writer_ = Descriptor(ends[1]);
    ::fcntl(reader_.get(), F_SETFL, O_NONBLOCK);
  }

  int reader() const { return reader_.get(); }
  int writer() const { return writer_.get(); }

  // Reads what is there, but no more than a full pipe, so that a flood cannot hold the launcher.
  std::size_t drain() {
    static std::array<char, kKeptBytes> buffer;
    std::size_t total = 0;
    while (total < kWidePipe) {
      const ssize_t got = ::read(reader_.get(), buffer.data(), buffer.size());
      if (got <= 0) break;
      const auto count = static_cast<std::size_t>(got);
      cut = cut || kept.size() + count > kKeptBytes;
      kept.append(buffer.data(), std::min(count, kKeptBytes - kept.size()));
      total += count;
      if (count < buffer.size()) break;
    }
    return total;
  }

  void widen() { ::fcntl(reader_.get(), F_SETPIPE_SZ, kWidePipe); }

  std::string kept;
  bool cut = false;

 private:
  static constexpr std::size_t kWidePipe = std::size_t{1024} * 1024;

  Descriptor reader_;
  Descriptor writer_;
};

}  // namespace sudoku
