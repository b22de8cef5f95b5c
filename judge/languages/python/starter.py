def solveSudoku(grid):
    # grid is a list of 9 lists of 9 numbers, and 0 is an empty cell. Fill the
    # empty cells so that each row, each column and each 3x3 box holds 1 to 9
    # once. Read nothing and print nothing.
    pass  # Write your solution here.
