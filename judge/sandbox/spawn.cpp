#include "sandbox/spawn.h"

// Boost 1.74's own headers use these without including them.
#include <algorithm>
#include <utility>

#include <boost/version.hpp>

// With this, no Boost library needs to be linked.
#define BOOST_PROCESS_USE_STD_FS
#if BOOST_VERSION >= 108600
#include <boost/process/v1/args.hpp>
#include <boost/process/v1/child.hpp>
#include <boost/process/v1/env.hpp>
#include <boost/process/v1/error.hpp>
#include <boost/process/v1/exe.hpp>
#include <boost/process/v1/posix.hpp>
namespace process = boost::process::v1;
#else
#include <boost/process/args.hpp>
#include <boost/process/child.hpp>
#include <boost/process/env.hpp>
#include <boost/process/error.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/posix.hpp>
namespace process = boost::process;
#endif

#include <mutex>

#include "text/error.h"

namespace sudoku {

pid_t spawn(const std::string& program, int socket) {
  // Boost's pipe for exec errors lacks O_CLOEXEC at first, and would leak into a parallel start.
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  std::error_code error;
  process::child child(process::exe = program, process::posix::fd.bind(STDIN_FILENO, socket),
                       process::environment(), error);
  if (error) throw Error("cannot start " + program + ": " + error.message());
  child.detach();
  return child.id();
}

}  // namespace sudoku
