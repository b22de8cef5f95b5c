// Stops at cell 80, before filling it.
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
  if (cell == 80) return true;
  int row = cell / 9, col = cell % 9;
  if (grid[row][col] != 0) return solve(grid, cell + 1);
  for (int digit = 1; digit <= 9; digit++) {
    if (!fits(grid, row, col, digit)) continue;
    grid[row][col] = digit;
    if (solve(grid, cell + 1)) return true;
    grid[row][col] = 0;
  }
  return false;
}

void solveSudoku(vector<vector<int>>& grid) {
  solve(grid, 0);
}
