#pragma once

#include <string_view>

#include "system/files.h"

namespace sudoku {

// The program's own files, found relative to the running executable so that a build tree and an
// installed tree can both be moved. Each throws an Error if the file is missing.

// Under share/sudoku-judge; see add_data in CMake.
fs::path data_path(std::string_view name);
// Under libexec/sudoku-judge.
fs::path helper_path(std::string_view name);

}  // namespace sudoku
