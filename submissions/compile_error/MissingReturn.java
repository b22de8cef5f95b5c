// Promises a result and returns none.
public class MissingReturn {
  public boolean solveSudoku(int[][] grid) {
    grid[0][0] = 1;
  }
}
