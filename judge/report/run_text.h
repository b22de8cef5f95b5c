#pragma once

#include <string>

#include "engine/judgement.h"
#include "report/terminal.h"

namespace sudoku {

// What `run` prints: the function called, a line for each group, the first failure, the verdict.
std::string run_text(const Judgement& judgement, const Style& style);

}  // namespace sudoku
