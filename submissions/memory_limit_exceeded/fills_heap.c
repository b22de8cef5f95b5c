/* Keeps copies of the grid in a loop that never moves on. */
#include <stdlib.h>
#include <string.h>

struct Copy {
  int grid[9][9];
  struct Copy* previous;
};

struct Copy* latest;

void solveSudoku(int grid[9][9]) {
  for (int row = 0, col = 0; row < 9; col = (col + 1) % 9) {
    struct Copy* copy = malloc(sizeof *copy);
    memcpy(copy->grid, grid, sizeof copy->grid);
    copy->previous = latest;
    latest = copy;
  }
}
