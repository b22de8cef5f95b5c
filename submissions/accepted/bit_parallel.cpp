// Keeps each unit's digits as bits, so one operation gives all of a cell's candidates, and fills
// the cell with the fewest first. It is written as on a practice site: characters, in a class.
#include <vector>

class Solution {
 public:
  void solveSudoku(std::vector<std::vector<char>>& board) {
    for (int cell = 0; cell < 81; cell++) {
      char given = board[cell / 9][cell % 9];
      if (given != '.') flip(cell, 1u << (given - '1'));
    }
    search(board);
  }

 private:
  unsigned rows[9] = {}, columns[9] = {}, boxes[9] = {};

  static int boxOf(int cell) { return cell / 27 * 3 + cell % 9 / 3; }

  void flip(int cell, unsigned bit) {
    rows[cell / 9] ^= bit;
    columns[cell % 9] ^= bit;
    boxes[boxOf(cell)] ^= bit;
  }

  unsigned candidates(int cell) const {
    return 0x1FF & ~(rows[cell / 9] | columns[cell % 9] | boxes[boxOf(cell)]);
  }

  bool search(std::vector<std::vector<char>>& board) {
    int best = -1, fewest = 10;
    for (int cell = 0; cell < 81 && fewest > 1; cell++) {
      if (board[cell / 9][cell % 9] != '.') continue;
      int count = __builtin_popcount(candidates(cell));
      if (count < fewest) best = cell, fewest = count;
    }
    if (best < 0) return true;
    for (unsigned left = candidates(best); left != 0; left &= left - 1) {
      unsigned bit = left & -left;
      flip(best, bit);
      board[best / 9][best % 9] = static_cast<char>('1' + __builtin_ctz(bit));
      if (search(board)) return true;
      flip(best, bit);
    }
    board[best / 9][best % 9] = '.';
    return false;
  }
};
