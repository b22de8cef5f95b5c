"""Asks for a table with a place for every row of nine digits: 8 GB."""


def solveSudoku(grid):
    seen = [0] * 10**9
    for row in grid:
        seen[int("".join(map(str, row)))] += 1
