/* Scans ten cells of a row, and so takes the first of the next row for a clash. */
#include <stdbool.h>

int size = 9;

static bool fits(int grid[9][9], int row, int col, int digit) {
  for (int i = 0; i <= size; i++) {
    if (grid[row][i] == digit) return false;
  }
  for (int i = 0; i < size; i++) {
    if (grid[i][col] == digit) return false;
    if (grid[row / 3 * 3 + i / 3][col / 3 * 3 + i % 3] == digit) return false;
  }
  return true;
}

bool solveSudoku(int grid[9][9], int row, int col) {
  if (col == 9) return row == 8 || solveSudoku(grid, row + 1, 0);
  if (grid[row][col] != 0) return solveSudoku(grid, row, col + 1);
  for (int digit = 1; digit <= 9; digit++) {
    if (!fits(grid, row, col, digit)) continue;
    grid[row][col] = digit;
    if (solveSudoku(grid, row, col + 1)) return true;
    grid[row][col] = 0;
  }
  return false;
}
