/* Notes the empty cells in a list that it never allocates. */
#include <stddef.h>

int* empty_cells = NULL;

void solveSudoku(int grid[9][9]) {
  int count = 0;
  for (int cell = 0; cell < 81; cell++) {
    if (grid[cell / 9][cell % 9] == 0) empty_cells[count++] = cell;
  }
}
