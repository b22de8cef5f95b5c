// Lacks a semicolon.
#include <vector>
using namespace std;

void solveSudoku(vector<vector<int>>& grid) {
  grid[0][0] = 1
}
