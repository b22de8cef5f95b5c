/* Uses a variable that it never declares. */
void solveSudoku(int grid[9][9]) {
  grid[row][0] = 1;
}
