#pragma once

#include <string>

namespace sudoku {

double to_hundredths(double points);
// To hundredths, without trailing zeros: "100", "87.5", "33.33".
std::string points_text(double points);

}  // namespace sudoku
