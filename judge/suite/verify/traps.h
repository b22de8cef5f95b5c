#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "suite/verify/verification.h"

namespace sudoku {

// The grids on which a failure costs full marks, disguised as `grade` would.
std::vector<Case> scored_cases(const Suite& suite);

// Reports kinds of wrong solver that get full marks, and the grids that would catch them.
void add_gaps(const Suite& suite, const std::map<std::string, std::string>& words_by_kind,
              const std::set<Grid>& offers, Verification& found);

// Finds out whether a check that is off by one gets full marks in some order of the cells or
// digits. The reference backtracker makes the mistakes, so nothing is compiled. It says nothing of
// a suite that could not be graded on.
void verify_traps(const fs::path& folder, Verification& found);

}  // namespace sudoku
