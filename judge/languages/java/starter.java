public class Solution {
  // grid is 9 rows of 9 numbers, and 0 is an empty cell. Fill the empty cells so that each row,
  // each column and each 3x3 box holds 1 to 9 once. Read nothing and print nothing.
  public void solveSudoku(int[][] grid) {
    // Write your solution here.
  }
}
