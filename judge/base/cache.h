#pragma once

#include <optional>
#include <string>

#include "base/descriptor.h"
#include "base/files.h"

namespace sudoku {

// One area of $XDG_CACHE_HOME/sudoku-judge. Other processes may use it, damage it or delete it at
// any time: what cannot be read whole is a miss, and what cannot be written is dropped. Past its
// capacity, the entries that were used longest ago go.
class Cache {
 public:
  Cache(const std::string& area, std::size_t capacity);

  // Checked against a digest.
  std::optional<std::string> get(const std::string& key) const;
  void put(const std::string& key, std::string bytes) const;

  // For files that may be too large to hash at each use. Those are checked by size and time of
  // change alone.
  // get_folder links or copies them into `destination`, an empty folder.
  bool get_folder(const std::string& key, const fs::path& destination) const;
  void put_folder(const std::string& key, const fs::path& source) const;

  void remove(const std::string& key) const;

  // Keeps others from making the same entry meanwhile. Nothing depends on getting it.
  Descriptor lock() const;

  static fs::path root();

 private:
  void create() const;
  void trim() const;

  fs::path folder_;
  std::size_t capacity_;
};

}  // namespace sudoku
