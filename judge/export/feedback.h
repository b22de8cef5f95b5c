#pragma once

#include <string>

#include "grading/class_results.h"

namespace sudoku {

struct FeedbackSummary {
  std::size_t students = 0;
  // Each about a student who is left out, will have trouble reading theirs, or has a score that the
  // instructor should look at first.
  Issues issues;
  std::string site;
  std::string help;  // Where to upload it. Empty if the site has no bulk upload.
};

// Each student's feedback, named as their course site's bulk upload wants it, or else by id.
FeedbackSummary export_feedback(const fs::path& results, const std::string& code_page,
                                const fs::path& out);

}  // namespace sudoku
