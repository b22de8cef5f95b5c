#include "host.h"

#include <sched.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "held_call.h"
#include "namespaces.h"
#include "restrictions.h"
#include "supervise.h"
#include "syscall_filter.h"

namespace sudoku {
namespace {

// A child that is killed for trying counts as a no, as does one that is refused.
template <typename Attempt>
bool works_in_child(Attempt attempt) {
  const pid_t child = ::fork();
  if (child < 0) fail("fork");
  if (child == 0) {
    try {
      ::_exit(::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && attempt() ? 0 : 1);
    } catch (const std::exception&) {
      ::_exit(1);
    }
  }
  int status = 0;
  if (::waitpid(child, &status, 0) != child) fail("waitpid");
  return status == 0;
}

// Some kernels refuse part of the version that they report, as RHEL 9 does the scope of signals.
int accepted_landlock_abi() {
  // In a child, since a container may kill a process for asking.
  if (!works_in_child([] { return landlock_abi() > 0; })) return 0;
  int abi = landlock_abi();
  while (abi > 0 && !works_in_child([abi] { return enter_landlock(abi, {}, false); })) --abi;
  return abi;
}

// By a whole run that forks and opens a file, since each emulator of ptrace has gaps of its own.
bool tracer_can_work(Host host) {
  host.interception = Interception::kTracer;
  host.layers.broker = true;
  const RunSpec spec{.command = {"/bin/sh", "-c", "(: <bin/sh) && :"},
                     .folder = "/",
                     .privilege = Privilege::kCompiler,
                     .readable = {"/"},
                     .limits = {.memory = 1U << 28U, .stack = 1U << 20U}};
  return works_in_child([&] {
    // Under gVisor, an inherited one would go on giving the parent's signals.
    const Descriptor signals = watch_signals();
    return make_tracer() != nullptr &&
           supervise(host, spec, /*judge=*/-1, signals.get()).succeeded();
  });
}

bool namespaces_can_work(const Host& host) {
  return works_in_child([&] {
    const Namespaces namespaces({.privilege = Privilege::kCompiler}, host.site_of_new_root());
    return ::unshare(namespaces.clone_flags()) == 0 &&
           works_in_child([&] { return namespaces.enter(); });
  });
}

}  // namespace

Host probe_host(uid_t uid, const std::string& folder) {
  Host host{.uid = uid, .folder = folder};
  Layers& layers = host.layers;
  layers.own_uid = uid != 0 && works_in_child([uid] { return become_user(uid); });
  const bool can_listen = works_in_child(listener_can_work);
  layers.seccomp = can_listen || works_in_child([] { return install_empty_filter(0) == 0; });
  if (can_listen) {
    host.interception = Interception::kListener;
  } else if (layers.seccomp && tracer_can_work(host)) {
    host.interception = Interception::kTracer;
  }
  const bool can_intercept = host.interception != Interception::kNone;
  layers.lets_write = can_intercept || !layers.seccomp;
  layers.landlock = accepted_landlock_abi();
  layers.broker = layers.landlock == 0 && layers.own_uid && can_intercept;
  // Without seccomp, a sealed program would be left with no confinement at all.
  layers.namespaces = !layers.confines_files() && layers.seccomp && namespaces_can_work(host);
  return host;
}

}  // namespace sudoku
