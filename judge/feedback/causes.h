#pragma once

#include "feedback/diagnosis.h"

namespace sudoku {

// Puts a sanitizer's, a driver's or a runtime's error into plain words. It leaves the lines empty.
Culprit cause_of(const Outcome& outcome);

}  // namespace sudoku
