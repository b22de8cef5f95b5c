#pragma once

#include <vector>

#include "export/bundle.h"
#include "languages/language.h"
#include "suite/suite.h"

namespace sudoku {

std::vector<const Language*> allowed_languages(const Problem& problem);

// Writes testcases/<group>/<name>.in afresh, without the comments that the suite's files may hold.
void add_grids(Bundle& bundle, const Group& group);

}  // namespace sudoku
