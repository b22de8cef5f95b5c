// At a given, calls itself for the same cell and not for the next.
public class EndlessRecursion {
  public void solveSudoku(int[][] grid) {
    solve(grid, 0);
  }

  private boolean solve(int[][] grid, int cell) {
    if (cell == 81) return true;
    int row = cell / 9, col = cell % 9;
    if (grid[row][col] != 0) return solve(grid, cell);
    for (int digit = 1; digit <= 9; digit++) {
      if (!fits(grid, row, col, digit)) continue;
      grid[row][col] = digit;
      if (solve(grid, cell + 1)) return true;
      grid[row][col] = 0;
    }
    return false;
  }

  private boolean fits(int[][] grid, int row, int col, int digit) {
    for (int i = 0; i < 9; i++) {
      if (grid[row][i] == digit || grid[i][col] == digit) return false;
      if (grid[row / 3 * 3 + i / 3][col / 3 * 3 + i % 3] == digit) return false;
    }
    return true;
  }
}
