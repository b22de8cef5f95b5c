"""Is written in Python 2."""


def solveSudoku(grid):
    print "solving"
