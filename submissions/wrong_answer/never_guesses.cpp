// Fills each cell that only one digit fits, and stops when there is no such cell.
#include <vector>
using namespace std;

bool fits(const vector<vector<int>>& grid, int row, int col, int digit) {
  for (int i = 0; i < 9; i++) {
    if (grid[row][i] == digit || grid[i][col] == digit) return false;
    if (grid[row / 3 * 3 + i / 3][col / 3 * 3 + i % 3] == digit) return false;
  }
  return true;
}

int only_digit(const vector<vector<int>>& grid, int row, int col) {
  int found = 0;
  for (int digit = 1; digit <= 9; digit++) {
    if (!fits(grid, row, col, digit)) continue;
    if (found != 0) return 0;
    found = digit;
  }
  return found;
}

void solveSudoku(vector<vector<int>>& grid) {
  for (bool progress = true; progress;) {
    progress = false;
    for (int cell = 0; cell < 81; cell++) {
      int row = cell / 9, col = cell % 9;
      if (grid[row][col] != 0) continue;
      grid[row][col] = only_digit(grid, row, col);
      if (grid[row][col] != 0) progress = true;
    }
  }
}
