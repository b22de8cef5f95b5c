// The launcher: a small single-threaded process that confines, starts, measures and kills on the
// judge's behalf. See protocol.h for the conversation.

#include <fcntl.h>
#include <grp.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/stat.h>

#include <array>
#include <cstdlib>
#include <filesystem>

#include "base/descriptor.h"
#include "host.h"
#include "restrictions.h"
#include "sandbox/protocol.h"
#include "start.h"
#include "supervise.h"

namespace sudoku {
namespace {

constexpr int kJudge = STDIN_FILENO;

// Afterwards 0 to 3 are taken, so no new descriptor is one that the child's will replace.
void drop_inherited_descriptors() {
  std::vector<int> inherited;
  for (const auto& entry : std::filesystem::directory_iterator("/proc/self/fd")) {
    inherited.push_back(std::stoi(entry.path().filename()));
  }
  for (const int number : inherited) {
    if (number != kJudge && number != STDERR_FILENO) ::close(number);
  }
  for (int number = 0; number < kReplyDescriptor;) {
    number = ::open("/dev/null", O_RDWR | O_CLOEXEC);
    if (number < 0) fail("open /dev/null");
  }
}

std::string make_private_folder(const std::string& parent) {
  std::string name = parent + "/sudoku-judge-XXXXXX";
  if (::mkdtemp(name.data()) == nullptr) fail("cannot make a folder in " + parent);
  return name;
}

// The worker's user may enter it, but not change it.
void share_folder(const Host& host) {
  if (::setgroups(0, nullptr) != 0 || ::chown(host.folder.c_str(), 0, host.uid) != 0 ||
      ::chmod(host.folder.c_str(), 0750) != 0) {
    fail("cannot share " + host.folder);
  }
}

std::optional<RunSpec> next_request(int signals) {
  while (true) {
    std::array<pollfd, 2> events = {{{kJudge, POLLIN}, {signals, POLLIN}}};
    ::poll(events.data(), events.size(), -1);
    if (events[1].revents != 0 && stop_requested(signals)) return std::nullopt;
    if (events[0].revents != 0) return receive_message<RunSpec>(kJudge);
  }
}

void serve(const Host& host, int signals) {
  while (const std::optional<RunSpec> spec = next_request(signals)) {
    Report report;
    try {
      report.result = supervise(host, *spec, kJudge, signals);
    } catch (const std::system_error& error) {
      report.error = error.what();
      report.is_load_failure = dynamic_cast<const LoadFailure*>(&error) != nullptr;
    }
    send_message(kJudge, std::move(report));
  }
}

void launch() {
  SetupReply setup_reply;
  bool replied = false;
  try {
    // Out of the judge's process group, so that whatever kills the judge leaves us to clean up.
    ::setsid();
    ::prctl(PR_SET_CHILD_SUBREAPER, 1);
    ::umask(022);
    lift_inherited_limits();
    drop_inherited_descriptors();
    const Descriptor signals = watch_signals();
    const WorkerSetup setup = receive_message<WorkerSetup>(kJudge).value();
    setup_reply.folder = make_private_folder(setup.parent_folder);
    const Host host = probe_host(setup.uid, setup_reply.folder);
    setup_reply.layers = host.layers;
    if (host.layers.own_uid) share_folder(host);
    replied = send_message(kJudge, setup_reply);
    serve(host, signals.get());
  } catch (const std::exception& error) {
    setup_reply.error = error.what();
    if (!replied) send_message(kJudge, setup_reply);
  }
  std::error_code ignored;
  if (!setup_reply.folder.empty()) std::filesystem::remove_all(setup_reply.folder, ignored);
}

}  // namespace
}  // namespace sudoku

int main() {
  try {
    sudoku::launch();
    return EXIT_SUCCESS;
  } catch (const std::exception&) {
    return EXIT_FAILURE;
  }
}
