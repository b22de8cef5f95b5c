#include "cli/run_watch.h"

#include <fmt/format.h>
#include <sys/stat.h>

#include <chrono>
#include <thread>

#include "languages/submission.h"

namespace sudoku {
namespace {

constexpr std::chrono::milliseconds kPollInterval{100};

std::string stamp_of(const fs::path& file) {
  struct stat status {};
  if (::stat(file.c_str(), &status) != 0) return "";
  return fmt::format("{} {} {} {}.{}\n", file.string(), status.st_ino, status.st_size,
                     status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

std::string stamps_in(const fs::path& folder) {
  std::string stamps;
  std::error_code error;
  fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied,
                                         error);
  for (; !error && entry != fs::end(entry); entry.increment(error)) {
    const fs::path name = entry->path().lexically_relative(folder);
    if (std::error_code gone; is_clutter(entry->is_directory(gone) ? name / "" : name)) {
      entry.disable_recursion_pending();
    } else if (is_source_name(entry->path())) {
      stamps += stamp_of(entry->path());
    }
  }
  return stamps;
}

}  // namespace

SaveWatcher::SaveWatcher(fs::path path) : path_(std::move(path)), seen_(snapshot()) {}

void SaveWatcher::wait_for_save() {
  std::string earlier = seen_;
  while (true) {
    std::this_thread::sleep_for(kPollInterval);
    std::string now = snapshot();
    if (now == earlier && now != seen_ && !now.empty()) break;
    earlier = std::move(now);
  }
  seen_ = std::move(earlier);
}

// Empty while the file is missing, as in the middle of a save.
std::string SaveWatcher::snapshot() const {
  std::error_code error;
  return fs::is_directory(path_, error) ? stamps_in(path_) : stamp_of(path_);
}

}  // namespace sudoku
