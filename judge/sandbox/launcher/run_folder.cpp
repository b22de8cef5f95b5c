#include "run_folder.h"

#include <fcntl.h>

#include <csignal>
#include <filesystem>

#include "host.h"
#include "restrictions.h"
#include "sandbox/room.h"

namespace sudoku {
namespace {

constexpr const char* kNoRoom =
    "a run cannot write in the temporary folder (make room, or set TMPDIR)";

// Not those that wait for the disk, nor O_TMPFILE, whose file has no name to be counted by.
constexpr int kPassedOpenFlags =
    O_ACCMODE | O_CREAT | O_EXCL | O_TRUNC | O_APPEND | O_DIRECTORY | O_NONBLOCK;

CallAnswer unless_disk_is_full(CallAnswer answer) {
  errno = answer.error;
  if (errno == ENOSPC || errno == EDQUOT || errno == EIO || errno == EROFS) fail(kNoRoom);
  return answer;
}

struct stat status_of(const Descriptor& file) {
  struct stat status {};
  if (::fstat(file.get(), &status) != 0) fail("cannot look at a file that the program wrote");
  return status;
}

}  // namespace

RunFolder::RunFolder(const RunSpec& spec, bool is_brokered)
    : spec_(spec), is_brokered_(is_brokered) {
  if (!is_brokered) search(/*are_given=*/true);
}

void RunFolder::begin_change() {
  if (!std::exchange(is_changed_, true)) require_room();
}

bool RunFolder::admit(const std::string& path) {
  const std::string parent = path.substr(0, path.rfind('/', path.size() - 2));
  std::error_code unknown;
  if (!std::filesystem::exists(path, unknown) && std::filesystem::exists(parent, unknown)) ++made_;
  return !has_too_many_files();
}

CallAnswer RunFolder::open(const std::string& path, int flags) {
  const bool writes = (flags & (O_ACCMODE | O_CREAT | O_TRUNC)) != O_RDONLY;
  if (writes) begin_change();
  if ((flags & O_CREAT) != 0 && !admit(path)) return {EDQUOT};
  CallAnswer answer = unless_disk_is_full(CallAnswer::opened(
      ::open(path.c_str(), (flags & kPassedOpenFlags) | O_CLOEXEC | O_NOFOLLOW, 0644)));
  if (writes && answer.file && !keep_account_of(path, /*is_given=*/true)) {
    fail("cannot keep account of a file");
  }
  return answer;
}

CallAnswer RunFolder::make_folder(const std::string& path) {
  begin_change();
  if (!admit(path)) return {EDQUOT};
  return unless_disk_is_full(CallAnswer::of(::mkdir(path.c_str(), 0755)));
}

CallAnswer RunFolder::remove(const std::string& path, int flags) {
  begin_change();
  return CallAnswer::of(::unlinkat(AT_FDCWD, path.c_str(), flags));
}

CallAnswer RunFolder::rename(const std::string& from, const std::string& to) {
  begin_change();
  // Otherwise folders could be nested deeper than the judge can remove them.
  std::error_code unknown;
  if (to.rfind('/', to.size() - 2) != spec_.writable.size() &&
      std::filesystem::is_directory(from, unknown)) {
    return {EXDEV};
  }
  return unless_disk_is_full(CallAnswer::of(::rename(from.c_str(), to.c_str())));
}

bool RunFolder::keep_account_of(const std::string& path, bool is_given) {
  Descriptor file(::open(path.c_str(), O_PATH | O_CLOEXEC | O_NOFOLLOW));
  if (!file) return false;
  const struct stat status = status_of(file);
  const bool is_new =
      entries_.try_emplace(status.st_ino, Entry{std::move(file), is_given ? status.st_size : 0})
          .second;
  if (is_new && !is_given) ++made_;
  return true;
}

void RunFolder::search(bool are_given) {
  std::error_code gone;
  for (std::filesystem::recursive_directory_iterator entry(spec_.writable, gone), end;
       !gone && entry != end && !has_too_many_files(); entry.increment(gone)) {
    is_changed_ = true;
    keep_account_of(entry->path(), are_given);
  }
}

std::optional<Ending> RunFolder::look() {
  if (!is_brokered_) search(/*are_given=*/false);
  if (has_too_many_files()) return Ending::kFileCountLimit;
  written_ = 0;
  for (const auto& [inode, entry] : entries_) {
    const struct stat status = status_of(entry.file);
    if (S_ISREG(status.st_mode)) written_ += std::max<off_t>(0, status.st_size - entry.first_size);
  }
  return written_ > spec_.limits.file_size ? std::optional(Ending::kFileSizeLimit) : std::nullopt;
}

std::optional<Ending> RunFolder::end(const RunResult& result) {
  const std::optional<Ending> passed = look();
  if (passed || !is_changed_) return passed;
  const bool met_largest_file = result.ending == Ending::kSignalled && result.code == SIGXFSZ;
  const std::uint64_t allowed = shortfall_of(spec_.limits).file_size;
  if (allowed != 0 && (met_largest_file || written_ >= allowed)) {
    errno = EFBIG;
    fail("a run met this shell's hard limit on the size of a file (see 'ulimit -H -f')");
  }
  if (met_largest_file) return Ending::kFileSizeLimit;
  require_room();
  return std::nullopt;
}

void RunFolder::require_room() const {
  if (has_room(spec_.writable, spec_.limits.file_size)) return;
  errno = ENOSPC;
  fail(kNoRoom);
}

}  // namespace sudoku
