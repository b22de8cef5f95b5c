#include "restrictions.h"

#include <sys/resource.h>
#include <sys/sysinfo.h>

#include <algorithm>
#include <array>
#include <cerrno>

namespace sudoku {
namespace {

constexpr rlim_t kOpenFiles = 256;
constexpr rlim_t kQueuedSignals = 1024;
constexpr rlim_t kSpareTasks = 1024;

std::array<rlim_t, RLIMIT_NLIMITS> ceilings;

bool set_limit(__rlimit_resource resource, rlim_t value) {
  const rlim_t allowed = std::min(value, ceilings.at(resource));
  const rlimit limit{allowed, allowed};
  return ::setrlimit(resource, &limit) == 0;
}

// RLIMIT_NPROC counts all of a user's threads, so it is set above what the whole machine has.
rlim_t task_backstop() {
  struct sysinfo machine {};
  return ::sysinfo(&machine) == 0 ? machine.procs + kSpareTasks : RLIM_INFINITY;
}

// One byte more shows that a program has passed its limit, even if it ignores the error.
rlim_t largest_file(const RunLimits& limits) {
  return limits.file_size + (limits.files > 0 ? 1 : 0);
}

std::uint64_t if_short(rlim_t ceiling, rlim_t wanted) {
  return ceiling < wanted ? std::max<rlim_t>(ceiling, 1) : 0;
}

}  // namespace

void lift_inherited_limits() {
  for (const __rlimit_resource resource :
       {RLIMIT_CPU, RLIMIT_FSIZE, RLIMIT_DATA, RLIMIT_STACK, RLIMIT_CORE, RLIMIT_NPROC,
        RLIMIT_NOFILE, RLIMIT_AS, RLIMIT_SIGPENDING}) {
    rlimit limit{RLIM_INFINITY, RLIM_INFINITY};
    if (::setrlimit(resource, &limit) != 0 && ::getrlimit(resource, &limit) == 0) {
      limit.rlim_cur = limit.rlim_max;
      ::setrlimit(resource, &limit);
    }
    ceilings.at(resource) = limit.rlim_max;
  }
  set_limit(RLIMIT_CORE, 1);  // 0 would still start a piped crash handler.
  set_limit(RLIMIT_SIGPENDING, kQueuedSignals);
}

bool set_limits(const RunLimits& limits) {
  const rlim_t seconds = std::chrono::ceil<std::chrono::seconds>(limits.cpu).count() + 1;
  // A program may raise this one, as some do by habit: its stack counts as memory all the same.
  const rlimit stack{std::min<rlim_t>(limits.stack, ceilings[RLIMIT_STACK]),
                     ceilings[RLIMIT_STACK]};
  errno = EPERM;
  return seconds <= ceilings[RLIMIT_CPU] && set_limit(RLIMIT_CPU, seconds) &&
         ::setrlimit(RLIMIT_STACK, &stack) == 0 && set_limit(RLIMIT_NPROC, task_backstop()) &&
         set_limit(RLIMIT_NOFILE, kOpenFiles) && set_limit(RLIMIT_FSIZE, largest_file(limits)) &&
         (limits.address_space == 0 || set_limit(RLIMIT_AS, limits.address_space));
}

Shortfall shortfall_of(const RunLimits& limits) {
  return {if_short(ceilings[RLIMIT_STACK], limits.stack),
          if_short(std::min(ceilings[RLIMIT_AS], ceilings[RLIMIT_DATA]),
                   limits.address_space != 0 ? limits.address_space : RLIM_INFINITY),
          if_short(ceilings[RLIMIT_FSIZE], largest_file(limits))};
}

}  // namespace sudoku
