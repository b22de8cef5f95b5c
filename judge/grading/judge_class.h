#pragma once

#include <cstddef>
#include <functional>
#include <set>
#include <string>
#include <vector>

#include "engine/engine.h"
#include "grading/store.h"

namespace sudoku {

// What had to be done, since the store did not have it.
struct WorkDone {
  std::size_t sources = 0;  // Those for which anything was built or run.
  std::size_t grids = 0;
  std::size_t diagnoses = 0;
  std::set<std::string> errors;  // Why some advice is missing.
};

// Gives each source an assessment. A fault of the judge is recorded for that source, and the rest
// go on; only a store that cannot be written is an Error. `on_done` is called from any thread, with
// whether there was work in it. The stored runs of the sources in `rejudged` are forgotten first.
WorkDone grade_sources(Store& store, Engine& engine, const GradedSuite& graded_suite,
                       const std::vector<std::string>& sources,
                       const std::set<std::string>& rejudged,
                       const std::function<void(bool)>& on_done);

}  // namespace sudoku
