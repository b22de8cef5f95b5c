// Looks for the next empty cell with a loop that never leaves the first row.
#include <vector>
using namespace std;

bool fits(const vector<vector<int>>& grid, int row, int col, int digit) {
  for (int i = 0; i < 9; i++) {
    if (grid[row][i] == digit || grid[i][col] == digit) return false;
    if (grid[row / 3 * 3 + i / 3][col / 3 * 3 + i % 3] == digit) return false;
  }
  return true;
}

bool solve(vector<vector<int>>& grid, int cell) {
  int row = cell / 9, col = cell % 9;
  while (row < 9 && grid[row][col] != 0) col = (col + 1) % 9;
  if (row == 9) return true;
  for (int digit = 1; digit <= 9; digit++) {
    if (!fits(grid, row, col, digit)) continue;
    grid[row][col] = digit;
    if (solve(grid, row * 9 + col)) return true;
    grid[row][col] = 0;
  }
  return false;
}

void solveSudoku(vector<vector<int>>& grid) {
  solve(grid, 0);
}
