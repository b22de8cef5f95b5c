"""Walks over the cells, but moves on only from an empty one."""


def solveSudoku(grid):
    cell = 0
    while cell < 81:
        if grid[cell // 9][cell % 9] == 0:
            cell += 1
