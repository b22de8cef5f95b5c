// Asks for a table with a place for every row of nine digits: 4 GB.
public class HugeTable {
  public void solveSudoku(int[][] grid) {
    int[] seen = new int[1_000_000_000];
    for (int[] row : grid) {
      int number = 0;
      for (int digit : row) number = number * 10 + digit;
      seen[number]++;
    }
  }
}
