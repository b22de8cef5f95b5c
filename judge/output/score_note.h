#pragma once

#include <string>

#include "grading/scoring.h"

namespace sudoku {

// Why a group earned less than the grids that were passed are worth; empty if it did not.
std::string score_note(const GroupScore& tally);

}  // namespace sudoku
