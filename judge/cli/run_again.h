#pragma once

#include <string>
#include <vector>

#include "report/advice.h"

namespace sudoku {

// The command that judges one grid: from `file` if that holds just this grid, else from a pipe.
// `arguments` follow "run".
ShellCommand command_for_grid(const std::vector<std::string>& arguments, const Grid& puzzle,
                              const std::string& file);

}  // namespace sudoku
