#include "support/process.h"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>

#include "text/error.h"
#include "text/strings.h"

namespace sudoku {
namespace {

constexpr std::size_t kStreamLimit = 256 * kMiB;

// Tests share a cache inside the build tree, and leave the user's own and a CI runner's log alone.
[[maybe_unused]] const bool kEnvironmentIsSet = [] {
  ::setenv("XDG_CACHE_HOME", (build_root() / "test-cache").c_str(), 1);
  ::unsetenv("GITHUB_ACTIONS");
  ::unsetenv("GITHUB_STEP_SUMMARY");
  return true;
}();

void redirect(int target, const fs::path& file, int flags) {
  ::dup2(::open(file.c_str(), flags | O_CLOEXEC), target);
}

}  // namespace

fs::path source_root() {
  return SOURCE_ROOT;
}

fs::path build_root() {
  return BUILD_ROOT;
}

std::string Finished::last_line() const {
  const auto lines = split_lines(out);
  return lines.empty() ? "" : std::string(lines.back());
}

Process::Process(const std::vector<std::string>& command, const Launch& launch) {
  write_file(streams_ / "in", launch.input);
  write_file(streams_ / "out", "");
  write_file(streams_ / "err", "");
  std::vector<char*> arguments;
  arguments.reserve(command.size() + 1);
  for (const std::string& word : command) arguments.push_back(const_cast<char*>(word.c_str()));
  arguments.push_back(nullptr);

  id_ = ::fork();
  if (id_ < 0) throw errno_error("cannot start " + command.front());
  if (id_ > 0) return;
  redirect(STDIN_FILENO, streams_ / "in", O_RDONLY);
  redirect(STDOUT_FILENO, streams_ / "out", O_WRONLY);
  redirect(STDERR_FILENO, streams_ / "err", O_WRONLY);
  (void)std::signal(SIGINT, SIG_DFL);  // A shell's background job inherits it ignored.
  for (const auto& [name, value] : launch.environment) ::setenv(name.c_str(), value.c_str(), 1);
  if (::chdir(launch.folder.c_str()) == 0) {
    if (launch.before_exec) launch.before_exec();
    ::execvp(arguments[0], arguments.data());
  }
  ::_exit(127);
}

Process::~Process() {
  if (id_ <= 0) return;
  ::kill(id_, SIGKILL);
  ::waitpid(id_, nullptr, 0);
}

std::string Process::out() const {
  return read_file(streams_ / "out", kStreamLimit);
}

std::string Process::err() const {
  return read_file(streams_ / "err", kStreamLimit);
}

Finished Process::wait() {
  int status = 0;
  ::waitpid(id_, &status, 0);
  id_ = 0;
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), out(), err()};
}

std::vector<std::string> judge_command(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), build_root() / "sudoku-judge");
  return arguments;
}

Finished run_judge(const std::vector<std::string>& arguments, const Launch& launch) {
  return Process(judge_command(arguments), launch).wait();
}

bool eventually(const std::function<bool()>& condition) {
  for (int tries = 0; tries < 6000; ++tries) {
    if (condition()) return true;
    ::usleep(10'000);
  }
  return false;
}

}  // namespace sudoku
