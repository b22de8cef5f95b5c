// Saves the grid and calls itself, but for the same cell and not for the next.
#include <cstring>

bool solve(int grid[9][9], int cell) {
  if (cell == 81) return true;
  int saved[9][9];
  memcpy(saved, grid, sizeof saved);
  if (solve(grid, cell++)) return true;
  memcpy(grid, saved, sizeof saved);
  return false;
}

void solveSudoku(int grid[9][9]) {
  solve(grid, 0);
}
