#pragma once

#include <sys/stat.h>

#include <map>
#include <optional>
#include <string>

#include "held_call.h"
#include "sandbox/run.h"

namespace sudoku {

// The folder in which a program may write, and an account of what it has written there. Paths are
// absolute, lie within it and have no "..". It holds no link, since none can be made.
class RunFolder {
 public:
  // Unless `is_brokered`, the program writes by itself, and the folder is searched at each look.
  RunFolder(const RunSpec& spec, bool is_brokered);

  CallAnswer open(const std::string& path, int flags);
  CallAnswer make_folder(const std::string& path);
  CallAnswer remove(const std::string& path, int flags);
  CallAnswer rename(const std::string& from, const std::string& to);

  bool is_changed() const { return is_changed_; }
  bool has_too_many_files() const { return made_ > spec_.limits.files; }
  // The limit that the program has passed, if any.
  std::optional<Ending> look();
  // The same, once it has ended. Throws if the host may have refused a write within the limits.
  std::optional<Ending> end(const RunResult& result);

 private:
  struct Entry {
    Descriptor file;  // A file that was removed may still be written to.
    off_t first_size = 0;
  };

  void require_room() const;
  void begin_change();
  // Counts the entry if it is new. False if that is one too many.
  bool admit(const std::string& path);
  // What `is_given` counts only as far as it grows from here. False if it cannot be found.
  bool keep_account_of(const std::string& path, bool is_given);
  void search(bool are_given);

  const RunSpec& spec_;
  const bool is_brokered_;
  bool is_changed_ = false;
  int made_ = 0;
  std::uint64_t written_ = 0;  // At the last look.
  std::map<ino_t, Entry> entries_;
};

}  // namespace sudoku
