#pragma once

#include "submission/student_files.h"
#include "suite/problem.h"

// Work that was handed in over several uploads, each of which adds to those before.
namespace sudoku {

// Adds the sources whose names `files` lack, in whatever folder. Uploads come the newest first.
void add_earlier_upload(StudentFiles& files, const StudentFiles& earlier, std::size_t age);

// A newer source with the entry point replaces an older one, even under another name.
FileSet without_replaced_solvers(const StudentFiles& files, const Problem& problem);

}  // namespace sudoku
