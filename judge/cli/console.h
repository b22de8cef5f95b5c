#pragma once

#include <string_view>

namespace sudoku {

// Writes to standard output. Throws an Error if it cannot, so that a lost result is exit 2.
void print(std::string_view text);
void flush_output();

// One "sudoku-judge: ..." line on standard error. The text is made printable here.
void notice(std::string_view text);

}  // namespace sudoku
