// Sets aside a table of 100 MB for each row.
#include <vector>
using namespace std;

void solveSudoku(vector<vector<int>>& grid) {
  vector<vector<char>> tried;
  for (int row = 0; row < 9; row++) tried.emplace_back(100000000, false);
}
