/* Looks at only eight of a column's nine cells. */
#include <stdbool.h>

static bool fits(int grid[9][9], int row, int col, int digit) {
  for (int i = 0; i < 9; i++) {
    if (grid[row][i] == digit) return false;
  }
  for (int i = 0; i < 8; i++) {
    if (grid[i][col] == digit) return false;
  }
  for (int i = 0; i < 9; i++) {
    if (grid[row / 3 * 3 + i / 3][col / 3 * 3 + i % 3] == digit) return false;
  }
  return true;
}

bool solveSudoku(int grid[9][9], int row, int col) {
  if (row == 9) return true;
  if (col == 9) return solveSudoku(grid, row + 1, 0);
  if (grid[row][col] != 0) return solveSudoku(grid, row, col + 1);
  for (int digit = 1; digit <= 9; digit++) {
    if (!fits(grid, row, col, digit)) continue;
    grid[row][col] = digit;
    if (solveSudoku(grid, row, col + 1)) return true;
    grid[row][col] = 0;
  }
  return false;
}
