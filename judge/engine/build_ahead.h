#pragma once

#include <vector>

#include "engine/engine.h"
#include "languages/submission.h"
#include "suite/exercise.h"

namespace sudoku {

bool can_build_ahead(const Language& language);

// Compiles such submissions together, so that they are found built. It decides nothing, and so
// throws nothing: a fault shows again when each is judged.
void build_ahead(Engine& engine, const std::vector<Submission>& submissions,
                 const Exercise& exercise, std::string_view recipe = kJudgingRecipe);

}  // namespace sudoku
