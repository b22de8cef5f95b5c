// Walks over the cells, but moves on only from an empty one.
public class EndlessLoop {
  public void solveSudoku(int[][] grid) {
    int cell = 0;
    while (cell < 81) {
      if (grid[cell / 9][cell % 9] == 0) cell++;
    }
  }
}
