#include "supervise.h"

#include <poll.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <optional>

#include "broker.h"
#include "capture.h"
#include "restrictions.h"
#include "run_folder.h"
#include "start.h"
#include "usage.h"

namespace sudoku {
namespace {

using Clock = std::chrono::steady_clock;
using std::chrono::microseconds;
using std::chrono::milliseconds;

constexpr milliseconds kTick{10};
// To find the processes of a compiler, all of those on the machine must be listed.
constexpr milliseconds kCompilerTick{50};
// The peak decides afterwards. This lets a full stack reach its end, so that the driver can say so.
constexpr std::uint64_t kMemoryGrace = std::uint64_t{4} << 20U;
// Waking the launcher for each small write would cost the writer more than the write.
constexpr milliseconds kOutputRest{1};
constexpr std::size_t kSmallOutput = 4096;

microseconds to_duration(const timeval& time) {
  return std::chrono::seconds(time.tv_sec) + microseconds(time.tv_usec);
}

// The child and all that it starts: seccomp keeps them in its process group.
class ProcessGroup {
 public:
  ProcessGroup(pid_t leader, bool is_traced) : leader_(leader), is_traced_(is_traced) {}
  ProcessGroup(const ProcessGroup&) = delete;
  ProcessGroup& operator=(const ProcessGroup&) = delete;
  ~ProcessGroup() { end(); }

  pid_t leader() const { return leader_; }

  // Leaves the leader unreaped, so that its id cannot be reused before the group is killed.
  bool leader_has_exited() const {
    siginfo_t exited{};
    return ::waitid(P_PID, leader_, &exited, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           (exited.si_pid != 0 && !is_trace_stop(exited));
  }

  RunResult end() {
    RunResult result;
    if (leader_ == 0) return result;
    ::kill(-leader_, SIGKILL);
    int status = 0;
    rusage used{};
    for (pid_t reaped = 0; (reaped = ::wait4(-leader_, &status, __WALL, &used)) > 0;) {
      // Each thread of a traced program is reported, with the figures of them all.
      if (is_traced_ && (reaped != leader_ || WIFSTOPPED(status))) continue;
      result.cpu += to_duration(used.ru_utime) + to_duration(used.ru_stime);
      result.memory = std::max(result.memory, static_cast<std::uint64_t>(used.ru_maxrss) * 1024);
      if (reaped != leader_) continue;
      result.ending = WIFEXITED(status) ? Ending::kExited : Ending::kSignalled;
      result.code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
    }
    leader_ = 0;
    return result;
  }

 private:
  pid_t leader_;
  bool is_traced_;
};

// Looks at the running process once a tick.
class LimitWatch {
 public:
  LimitWatch(const RunSpec& spec, pid_t process) : spec_(spec), process_(process) {}

  Clock::time_point next_look() const { return last_look_ + tick(); }
  Clock::duration elapsed() const { return Clock::now() - started_; }
  // The program waits while the launcher works for it, though no look may find it asleep.
  void count_as_asleep(Clock::duration time) { served_ += time; }

  std::optional<Ending> look() {
    const RunLimits& limits = spec_.limits;
    const std::vector<pid_t> processes = may_fork() ? members_of(process_) : std::vector{process_};
    const Usage usage = usage_of(processes);
    if (usage.memory > limits.memory + kMemoryGrace || usage.page_tables > limits.memory) {
      return Ending::kMemoryLimit;
    }
    if (usage.cpu > limits.cpu) return Ending::kCpuLimit;
    if (usage.threads > limits.threads) return Ending::kThreadLimit;

    // A late look means that the host held us up, and says little about the time between.
    const Clock::time_point now = Clock::now();
    const auto idle = std::min<Clock::duration>(now - last_look_, 5 * tick()) -
                      std::max(usage.cpu - last_cpu_, std::chrono::nanoseconds(0));
    const Clock::duration served = std::exchange(served_, {});
    slept_ += idle > tick() / 4 && are_asleep(processes) ? std::max(idle, served) : served;
    last_look_ = now;
    last_cpu_ = usage.cpu;
    if (elapsed() > limits.wall && slept_ + usage.cpu > limits.wall) return Ending::kWallLimit;
    if (elapsed() > limits.wall * kStarvationFactor) return Ending::kStarved;
    return std::nullopt;
  }

 private:
  bool may_fork() const { return spec_.privilege == Privilege::kCompiler; }
  milliseconds tick() const { return may_fork() ? kCompilerTick : kTick; }

  const RunSpec& spec_;
  pid_t process_;
  Clock::time_point started_ = Clock::now();
  Clock::time_point last_look_ = started_;
  std::chrono::nanoseconds last_cpu_{0};
  Clock::duration slept_{0};
  Clock::duration served_{0};  // Since the last look.
};

std::unique_ptr<Interceptor> make_interceptor(Interception interception) {
  if (interception == Interception::kListener) return make_listener();
  return interception == Interception::kTracer ? make_tracer() : nullptr;
}

int milliseconds_until(Clock::time_point time) {
  return static_cast<int>(
      std::max<std::int64_t>(0, std::chrono::ceil<milliseconds>(time - Clock::now()).count()));
}

}  // namespace

Descriptor watch_signals() {
  for (int number = 1; number < NSIG; ++number) (void)std::signal(number, SIG_DFL);
  sigset_t watched;
  sigemptyset(&watched);
  for (const int number : {SIGCHLD, SIGINT, SIGTERM, SIGHUP}) sigaddset(&watched, number);
  ::sigprocmask(SIG_SETMASK, &watched, nullptr);
  Descriptor signals(::signalfd(-1, &watched, SFD_CLOEXEC | SFD_NONBLOCK));
  if (!signals) fail("signalfd");
  return signals;
}

bool stop_requested(int signals) {
  std::array<signalfd_siginfo, 8> pending{};  // Room for every signal that is watched.
  if (::read(signals, pending.data(), sizeof pending) <= 0) return false;
  return std::ranges::any_of(pending, [](const signalfd_siginfo& signal) {
    return signal.ssi_signo != 0 && signal.ssi_signo != SIGCHLD;
  });
}

RunResult supervise(const Host& host, const RunSpec& spec, int judge, int signals) {
  Capture output;
  Capture reply;
  std::optional<Capture> errors;
  if (spec.keeps_errors_apart) errors.emplace().widen();
  std::optional<RunFolder> folder;
  if (spec.limits.files > 0) folder.emplace(spec, host.layers.seccomp);
  const Interception interception = host.interception_for(spec.privilege);
  const bool is_traced = interception == Interception::kTracer;
  const std::unique_ptr<Interceptor> interceptor = make_interceptor(interception);
  ProcessGroup group(
      start_confined(host, spec, output.writer(), errors ? errors->writer() : output.writer(),
                     reply.writer(), interceptor.get()),
      is_traced);
  if (interception == Interception::kListener && interceptor->descriptor() < 0) {
    fail("receive the seccomp listener");
  }
  const Broker broker(host, spec, folder ? &*folder : nullptr, group.leader());

  LimitWatch watch(spec, group.leader());
  std::optional<Ending> passed_limit;
  Clock::time_point rest_until;
  int held_calls = interceptor ? interceptor->descriptor() : -1;
  bool has_more_to_serve = false;
  const auto answer = [&](const HeldCall& call) {
    const Clock::time_point start = Clock::now();
    CallAnswer result = broker.answer(call);
    if (folder) watch.count_as_asleep(Clock::now() - start);
    if (folder && folder->has_too_many_files()) passed_limit = Ending::kFileCountLimit;
    return result;
  };
  const auto has_replied = [&] {
    return !spec.reply_end.empty() && reply.kept.ends_with(spec.reply_end);
  };
  std::vector<ReplyTime> reply_times;
  const auto read_reply = [&] {
    if (reply.drain() == 0 || reply.cut || spec.reply_end.empty()) return;
    reply_times.push_back(
        {reply.kept.size(), std::chrono::ceil<microseconds>(cpu_time(group.leader()))});
  };
  while (!passed_limit && !has_replied()) {
    const bool awaits_reply = !spec.reply_end.empty() && !reply.cut;
    const bool resting = Clock::now() < rest_until;
    std::array<pollfd, 5> events = {{{judge, POLLIN},
                                     {signals, POLLIN},
                                     {resting ? -1 : output.reader(), POLLIN},
                                     {awaits_reply ? reply.reader() : -1, POLLIN},
                                     {held_calls, POLLIN}}};
    const auto& [from_judge, from_signals, from_output, from_reply, from_interceptor] = events;
    ::poll(events.data(), events.size(),
           has_more_to_serve ? 0 : milliseconds_until(resting ? rest_until : watch.next_look()));
    if (from_judge.revents != 0 || (from_signals.revents != 0 && stop_requested(signals))) {
      throw std::runtime_error("its launcher was told to stop");
    }
    if (from_signals.revents != 0 && group.leader_has_exited()) break;
    if ((from_interceptor.revents & POLLHUP) != 0) held_calls = -1;  // The process is exiting.
    if (has_more_to_serve || (from_interceptor.revents & POLLIN) != 0 ||
        (is_traced && from_signals.revents != 0)) {
      has_more_to_serve = interceptor->serve(answer);
    }
    if (from_reply.revents != 0) read_reply();
    if (from_output.revents != 0) {
      if (output.kept.empty()) output.widen();
      if (output.drain() < kSmallOutput) rest_until = Clock::now() + kOutputRest;
    }
    if (!passed_limit && Clock::now() >= watch.next_look()) {
      if (group.leader_has_exited()) break;
      passed_limit = watch.look();
      if (folder && !passed_limit) passed_limit = folder->look();
      // After the look, which would find a writer that this wakes to be at work.
      output.drain();
      read_reply();
      if (errors) errors->drain();
    }
  }

  RunResult result = group.end();
  result.wall = std::chrono::duration_cast<microseconds>(watch.elapsed());
  // A limit that was passed between two looks counts all the same.
  if (folder) {
    const std::optional<Ending> passed_in_folder = folder->end(result);
    if (!passed_limit) passed_limit = passed_in_folder;
    result.changed_folder = folder->is_changed();
  }
  if (!passed_limit && result.cpu > spec.limits.cpu) passed_limit = Ending::kCpuLimit;
  if (result.memory > spec.limits.memory) passed_limit = Ending::kMemoryLimit;
  output.drain();
  reply.drain();
  if (has_replied()) {
    result.ending = Ending::kExited;
    result.code = 0;
  }
  result.ending = passed_limit.value_or(result.ending);
  result.output = std::move(output.kept);
  result.output_cut = output.cut;
  if (errors) {
    errors->drain();
    result.errors = std::move(errors->kept);
  }
  result.reply = std::move(reply.kept);
  result.reply_times = std::move(reply_times);
  result.shortfall = shortfall_of(spec.limits);
  return result;
}

}  // namespace sudoku
