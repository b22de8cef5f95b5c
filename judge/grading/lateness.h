#pragma once

#include <optional>
#include <vector>

#include "grading/grade.h"
#include "grading/records.h"
#include "sites/site.h"

namespace sudoku {

struct LateDays {
  std::optional<int> days;  // Begun. Without them, `issue` says how to settle them.
  std::optional<Issue> issue;
};

// Rests on this student's own facts alone. `site` is null for a plain folder.
LateDays late_days_of(const Student& student, const LatePolicy& policy, const Site* site);

// Release 1.0 stored times and the deadline without their offsets. Whether reading the times anew
// would leave such results without scores.
bool outdates_deadline(const std::vector<Student>& students, const std::vector<Student>& stored,
                       const LatePolicy& policy);

// What the instructor should know about lateness in this class. `sheet_site` may be null too.
Issues lateness_issues(const std::vector<Grade>& grades, const LatePolicy& policy, const Site* site,
                       const Site* sheet_site);

}  // namespace sudoku
