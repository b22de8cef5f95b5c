// As a person works: set the cells that are forced, and guess only when stuck, from a save point.
// It takes the grid by value and returns the answer.
#include <vector>
using namespace std;

using Grid = vector<vector<int>>;

// Units 0 to 8 are the rows, then come the columns, then the boxes.
int cellOf(int unit, int i) {
  if (unit < 9) return unit * 9 + i;
  if (unit < 18) return i * 9 + unit % 9;
  return (unit % 9 / 3 * 3 + i / 3) * 9 + unit % 3 * 3 + i % 3;
}

int& at(Grid& grid, int cell) {
  return grid[cell / 9][cell % 9];
}

vector<int> candidates(Grid& grid, int cell) {
  bool taken[10] = {};
  for (int unit : {cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3}) {
    for (int i = 0; i < 9; i++) taken[at(grid, cellOf(unit, i))] = true;
  }
  vector<int> digits;
  for (int digit = 1; digit <= 9; digit++) {
    if (!taken[digit] && at(grid, cell) == 0) digits.push_back(digit);
  }
  return digits;
}

bool setDigitWithOnePlace(Grid& grid) {
  for (int unit = 0; unit < 27; unit++) {
    vector<int> places[10];
    for (int i = 0; i < 9; i++) {
      for (int digit : candidates(grid, cellOf(unit, i))) places[digit].push_back(cellOf(unit, i));
    }
    for (int digit = 1; digit <= 9; digit++) {
      if (places[digit].size() != 1) continue;
      at(grid, places[digit][0]) = digit;
      return true;
    }
  }
  return false;
}

int cellWithFewestCandidates(Grid& grid) {
  int best = -1;
  size_t fewest = 10;
  for (int cell = 0; cell < 81 && fewest > 1; cell++) {
    if (at(grid, cell) != 0 || candidates(grid, cell).size() >= fewest) continue;
    best = cell;
    fewest = candidates(grid, cell).size();
  }
  return best;
}

bool solve(Grid& grid) {
  int cell = cellWithFewestCandidates(grid);
  if (cell < 0) return true;
  vector<int> digits = candidates(grid, cell);
  if (digits.size() > 1 && setDigitWithOnePlace(grid)) return solve(grid);
  const Grid savePoint = grid;
  for (int digit : digits) {
    at(grid, cell) = digit;
    if (solve(grid)) return true;
    grid = savePoint;
  }
  return false;
}

Grid solveSudoku(Grid grid) {
  solve(grid);
  return grid;
}
