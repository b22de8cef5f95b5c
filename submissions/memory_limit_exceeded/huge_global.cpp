// Has a global table with a place for every row of nine digits: 4 GB.
#include <vector>
using namespace std;

int seen[1000000000];

void solveSudoku(vector<vector<int>>& grid) {
  for (const vector<int>& row : grid) {
    int number = 0;
    for (int digit : row) number = number * 10 + digit;
    seen[number]++;
  }
}
