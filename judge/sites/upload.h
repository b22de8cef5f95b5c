#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "sites/student.h"
#include "submission/container.h"

namespace sudoku {

// A file or a folder at the level where each belongs to one student.
struct Item {
  std::string_view name;
  bool is_folder = false;
  std::vector<const Entry*> entries;  // Itself, if it is listed, and all that it holds.
  std::size_t name_end = 0;           // Where the name ends in each entry's path.

  // An entry's path below this item; empty for the item itself.
  std::string_view below(const Entry& entry) const;
};

// An item as its student would know it.
struct Part {
  const Item* item = nullptr;
  std::string name;  // Without the site's additions. Empty for a folder that the site made.
  // Set if `name` is a guess: as downloaded, and then with fewer of what may be the site's numbers.
  std::vector<std::string> numbered;
};

struct EarlierUpload {
  std::uint64_t attempt = 0;  // As in Student.
  std::optional<Time> time;
  std::vector<Part> parts;
};

struct Upload {
  Student student;
  std::vector<Part> parts;
  std::vector<EarlierUpload> earlier;  // The newest first.
  bool adds_to_earlier = false;        // Otherwise it replaces them.
  bool id_is_login = false;            // And not a folder's name, which may end in one.
};

// The ids that the gradebook's sheet and the roster have.
using KnownIds = std::set<std::string>;

// A download, sorted by whose each item is.
struct Uploads {
  std::vector<Upload> students;
  // The names have the site's form, but not its habits, so they may be a plain folder's.
  bool is_doubtful = false;
  std::vector<const Item*> others;  // Not named as the site names things.
};

}  // namespace sudoku
