#pragma once

#include <sys/types.h>

#include <string>

namespace sudoku {

// Starts `program` with an empty environment and `socket` as its standard input. The caller reaps
// it. This is the only use of Boost.Process.
pid_t spawn(const std::string& program, int socket);

}  // namespace sudoku
