// Keeps a solution but searches on, which never ends on a grid with very many.
#include <vector>
using namespace std;

bool fits(const vector<vector<int>>& grid, int row, int col, int digit) {
  for (int i = 0; i < 9; i++) {
    if (grid[row][i] == digit || grid[i][col] == digit) return false;
    if (grid[row / 3 * 3 + i / 3][col / 3 * 3 + i % 3] == digit) return false;
  }
  return true;
}

void search(vector<vector<int>>& grid, int cell, vector<vector<int>>& solution) {
  if (cell == 81) {
    solution = grid;
    return;
  }
  int row = cell / 9, col = cell % 9;
  if (grid[row][col] != 0) return search(grid, cell + 1, solution);
  for (int digit = 1; digit <= 9; digit++) {
    if (!fits(grid, row, col, digit)) continue;
    grid[row][col] = digit;
    search(grid, cell + 1, solution);
    grid[row][col] = 0;
  }
}

vector<vector<int>> solveSudoku(vector<vector<int>> grid) {
  vector<vector<int>> solution;
  search(grid, 0, solution);
  return solution;
}
