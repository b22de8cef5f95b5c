"""Scans ten cells of each row and column."""


def fits(grid, row, col, digit):
    for i in range(10):
        if grid[row][i] == digit or grid[i][col] == digit:
            return False
        if grid[row // 3 * 3 + i // 3][col // 3 * 3 + i % 3] == digit:
            return False
    return True


def solveSudoku(grid):
    for row in range(9):
        for col in range(9):
            if grid[row][col] != 0:
                continue
            for digit in range(1, 10):
                if fits(grid, row, col, digit):
                    grid[row][col] = digit
                    if solveSudoku(grid):
                        return True
                    grid[row][col] = 0
            return False
    return True
