#pragma once

#include <optional>

#include "engine/workshop.h"
#include "feedback/diagnosis.h"
#include "languages/submission.h"

namespace sudoku {

// From the error and the frames of an outcome that is in its author's names. Nothing unless a frame
// is in the submission's own files.
std::optional<Culprit> read_culprit(const Outcome& outcome, const Submission& submission);

// Whether running the failure again under the language's diagnosing recipe could show more.
bool is_worth_tracing(const Outcome& failure, const Language& language);

// Does that. Throws an Error if the recipe does not work here.
std::optional<Culprit> trace_culprit(Workshop& workshop, const Submission& submission,
                                     const Problem& problem, const std::string& signature,
                                     const CaseResult& failure);

}  // namespace sudoku
