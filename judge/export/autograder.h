#pragma once

#include <cstdint>
#include <string>

#include "engine/workshop.h"
#include "suite/suite.h"

namespace sudoku {

// Grades the files in `folder` as one student's, and returns Gradescope's results.json.
// A fault of the judge is an Error.
std::string autograde(Workshop& workshop, const Suite& suite, std::uint64_t seed,
                      const fs::path& folder);

}  // namespace sudoku
