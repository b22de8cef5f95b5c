#pragma once

#include "grading/grade.h"
#include "grading/records.h"
#include "sites/site.h"

namespace sudoku {

// Takes a grade from what was earned to its final score, by the policy and `grade.adjustment`. What
// only a person can settle leaves it without one, and with an issue that says how.
void settle_final_score(Grade& grade, const LatePolicy& policy, const Site* site,
                        double max_points);

}  // namespace sudoku
