#pragma once

#include <string>

#include "text/strings.h"

// Correct solvers to build submissions around. Each defines solve(grid, cell), and needs no
// library.
namespace sudoku {

// In C, C++ or Java, for a grid parameter `g` of the given type that is indexed with [][].
inline std::string brace_solver(const std::string& parameter, bool characters = false,
                                const std::string& boolean = "bool") {
  std::string text = R"(
BOOL isSafe(GRID, int r, int c, int d) {
  for (int i = 0; i < 9; i++)
    if (g[r][i] == d || g[i][c] == d || g[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3] == d) return 1 < 0;
  return 0 < 1;
}
BOOL solve(GRID, int cell) {
  if (cell == 81) return 0 < 1;
  int r = cell / 9, c = cell % 9;
  if (g[r][c] != EMPTY) return solve(g, cell + 1);
  for (CELL d = ONE; d < ONE + 9; d++) {
    if (!isSafe(g, r, c, d)) continue;
    g[r][c] = d;
    if (solve(g, cell + 1)) return 0 < 1;
    g[r][c] = EMPTY;
  }
  return 1 < 0;
}
)";
  text = replace_all(replace_all(text, "GRID", parameter), "BOOL", boolean);
  text = replace_all(text, "CELL", characters ? "char" : "int");
  text = replace_all(text, "EMPTY", characters ? "'.'" : "0");
  return replace_all(text, "ONE", characters ? "'1'" : "1");
}

inline std::string python_solver(const std::string& empty = "0",
                                 const std::string& digits = "range(1, 10)") {
  return R"(
def solve(g, cell=0):
    if cell == 81:
        return True
    r, c = divmod(cell, 9)
    if g[r][c] != )" +
         empty + R"(:
        return solve(g, cell + 1)
    for d in )" +
         digits + R"(:
        if all(d not in (g[r][i], g[i][c], g[r//3*3 + i//3][c//3*3 + i%3]) for i in range(9)):
            g[r][c] = d
            if solve(g, cell + 1):
                return True
            g[r][c] = )" +
         empty + R"(
    return False
)";
}

}  // namespace sudoku
