// Correct, given time: it looks for a clash only once the grid is full.
#include <vector>
using namespace std;

bool is_valid(const vector<vector<int>>& grid) {
  for (int i = 0; i < 9; i++) {
    int row = 0, col = 0, box = 0;
    for (int j = 0; j < 9; j++) {
      row |= 1 << grid[i][j];
      col |= 1 << grid[j][i];
      box |= 1 << grid[i / 3 * 3 + j / 3][i % 3 * 3 + j % 3];
    }
    if ((row & col & box) != 0b1111111110) return false;
  }
  return true;
}

bool solve(vector<vector<int>>& grid, int cell) {
  if (cell == 81) return is_valid(grid);
  int row = cell / 9, col = cell % 9;
  if (grid[row][col] != 0) return solve(grid, cell + 1);
  for (int digit = 1; digit <= 9; digit++) {
    grid[row][col] = digit;
    if (solve(grid, cell + 1)) return true;
  }
  grid[row][col] = 0;
  return false;
}

void solveSudoku(vector<vector<int>>& grid) {
  solve(grid, 0);
}
