#include "usage.h"

#include <fcntl.h>

#include <array>
#include <cstdlib>
#include <ctime>
#include <filesystem>
#include <string>

#include "system/descriptor.h"

namespace sudoku {
namespace {

// Fields of /proc/<id>/stat, numbered as in proc(5).
constexpr int kStateField = 3;
constexpr int kThreadsField = 20;
constexpr int kResidentPagesField = 24;

std::string read_stat(const std::string& folder) {
  const Descriptor file(::open((folder + "/stat").c_str(), O_RDONLY | O_CLOEXEC));
  std::array<char, 1024> line{};
  return ::read(file.get(), line.data(), line.size() - 1) > 0 ? line.data() : "";
}

// The rest of the line from that field on. The second field is a name that may hold anything.
const char* stat_field(const std::string& line, int number) {
  std::size_t at = line.rfind(')');
  for (int field = kStateField; field <= number && at != std::string::npos; ++field) {
    at = line.find(' ', at + 1);
  }
  return at == std::string::npos ? "" : &line[at + 1];
}

std::uint64_t stat_number(const std::string& line, int number) {
  return std::strtoull(stat_field(line, number), nullptr, 10);
}

template <typename Predicate>
bool any_thread(pid_t process, Predicate holds) {
  std::error_code gone;
  for (std::filesystem::directory_iterator thread("/proc/" + std::to_string(process) + "/task",
                                                  gone);
       !gone && thread != std::filesystem::directory_iterator(); thread.increment(gone)) {
    if (holds(read_stat(thread->path()))) return true;
  }
  return false;
}

}  // namespace

Usage usage_of(pid_t process) {
  Usage usage;
  clockid_t clock = 0;
  timespec time{};
  if (::clock_getcpuclockid(process, &clock) == 0 && ::clock_gettime(clock, &time) == 0) {
    usage.cpu = std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
  }
  // A first thread that has exited shows no memory, though the others still hold it.
  any_thread(process, [&](const std::string& line) {
    usage.memory = stat_number(line, kResidentPagesField) * ::sysconf(_SC_PAGESIZE);
    usage.threads = static_cast<int>(stat_number(line, kThreadsField));
    return usage.memory > 0;
  });
  return usage;
}

bool wants_to_run(pid_t process) {
  return any_thread(process, [](const std::string& line) {
    const char state = *stat_field(line, kStateField);
    return state == 'R' || state == 'D';
  });
}

}  // namespace sudoku
