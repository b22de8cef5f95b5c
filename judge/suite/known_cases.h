#pragma once

#include <map>
#include <optional>

#include "suite/suite.h"

namespace sudoku {

// Finds the case of which a grid is a copy or a symmetry.
class KnownCases {
 public:
  KnownCases() = default;
  // Reads the suite's folders as they are now. A file that holds no sound grid is passed over.
  explicit KnownCases(const Suite& suite);

  std::optional<Location> find(const Grid& puzzle) const;
  void add(const Grid& puzzle, const Location& where);

 private:
  std::map<Grid, Location> by_canonical_form_;
};

}  // namespace sudoku
