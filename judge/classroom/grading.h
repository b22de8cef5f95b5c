#pragma once

#include <cstddef>
#include <functional>
#include <set>
#include <string>
#include <vector>

#include "classroom/store.h"
#include "engine/workshop.h"

namespace sudoku {

// What had to be done, since the store did not have it.
struct Effort {
  std::size_t sources = 0;  // Those for which anything was built or run.
  std::size_t grids = 0;
  std::size_t diagnoses = 0;
  std::set<std::string> troubles;  // Why some advice is missing.
};

// The distinct sources of the store's shard.
std::vector<std::string> sources_to_grade(Store& store);

// Gives each source an assessment. A fault of the judge is recorded for that source, and the rest
// go on; only a store that cannot be written is an Error. `on_done` is called from any thread, with
// whether there was work in it.
Effort grade_sources(Store& store, Workshop& workshop, const Terms& terms,
                     const std::vector<std::string>& sources,
                     const std::function<void(bool)>& on_done);

}  // namespace sudoku
