"""At a given, calls itself for the same cell and not for the next."""


def solve(grid, cell):
    if grid[cell // 9][cell % 9] != 0:
        return solve(grid, cell)
    return cell == 80 or solve(grid, cell + 1)


def solveSudoku(grid):
    solve(grid, 0)
