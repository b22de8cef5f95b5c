"""Writes correct solvers that differ only in the choices which the exercise leaves open.

They are as plain as a first course's: each looks for its cell afresh, and scans to check a digit.
"""

import itertools
from pathlib import Path
from string import Template

# The row and the column of the k-th cell.
WAYS = {
    "rows": ("k // 9", "k % 9"),
    "columns": ("k % 9", "k // 9"),
    "boxes": ("k // 27 * 3 + k % 9 // 3", "k // 9 % 3 * 3 + k % 3"),
}
CORNERS = ("top-left", "top-right", "bottom-left", "bottom-right")
DIGITS = ("up", "down", "shuffled")

PYTHON = Template("""\
import random


def fits(grid, row, col, digit):
    for i in range(9):
        if grid[row][i] == digit or grid[i][col] == digit:
            return False
    top, left = row // 3 * 3, col // 3 * 3
    for r in range(top, top + 3):
        for c in range(left, left + 3):
            if grid[r][c] == digit:
                return False
    return True


def next_cell(grid):
    best, fewest = None, 10
    for k in range(81):
        row, col = $row, $col
        if grid[row][col] == 0:
            if not $fewest:
                return row, col
            count = sum(fits(grid, row, col, digit) for digit in range(1, 10))
            if count < fewest:
                best, fewest = (row, col), count
    return best


def digits():
    order = list(range(9, 0, -1) if $down else range(1, 10))
    if $shuffled:
        random.shuffle(order)
    return order


def recursive(grid):
    cell = next_cell(grid)
    if cell is None:
        return True
    row, col = cell
    for digit in digits():
        if fits(grid, row, col, digit):
            grid[row][col] = digit
            if recursive(grid):
                return True
            grid[row][col] = 0
    return False


def iterative(grid):
    stack = [(next_cell(grid), digits())]
    while stack and stack[-1][0] is not None:
        (row, col), untried = stack[-1]
        grid[row][col] = 0
        if not untried:
            stack.pop()
            continue
        digit = untried.pop(0)
        if fits(grid, row, col, digit):
            grid[row][col] = digit
            stack.append((next_cell(grid), digits()))
    return bool(stack)


def solveSudoku(grid):
    return $style(grid)
""")

# For C, C++ and Java alike.
BRACES = Template("""\
static $bool fits($grid, int row, int col, int digit) {
  for (int i = 0; i < 9; i++) {
    if (grid[row][i] == digit || grid[i][col] == digit) return false;
    if (grid[row / 3 * 3 + i / 3][col / 3 * 3 + i % 3] == digit) return false;
  }
  return true;
}

static int nextCell($grid) {
  int best = -1, fewest = 10;
  for (int k = 0; k < 81; k++) {
    int row = $row, col = $col, count = 0;
    if (grid[row][col] != 0) continue;
    if ($fewest == 0) return row * 9 + col;
    for (int digit = 1; digit <= 9; digit++) count += fits(grid, row, col, digit) ? 1 : 0;
    if (count < fewest) {
      best = row * 9 + col;
      fewest = count;
    }
  }
  return best;
}

// The nine digits as one decimal number, to be read from its end.
static int digits() {
  int order[] = {9, 8, 7, 6, 5, 4, 3, 2, 1}, all = 0;
  for (int i = 8; i > 0 && $shuffled == 1; i--) {
    int other = $random % (i + 1), kept = order[i];
    order[i] = order[other];
    order[other] = kept;
  }
  for (int i = 0; i < 9; i++) all = all * 10 + ($down == 1 ? 10 - order[i] : order[i]);
  return all;
}

static $bool recursive($grid) {
  int cell = nextCell(grid);
  if (cell < 0) return true;
  for (int untried = digits(); untried > 0; untried /= 10) {
    if (!fits(grid, cell / 9, cell % 9, untried % 10)) continue;
    grid[cell / 9][cell % 9] = untried % 10;
    if (recursive(grid)) return true;
    grid[cell / 9][cell % 9] = 0;
  }
  return false;
}

static $bool iterative($grid) {
  int depth = 0;
  int $cells, $untried;
  cells[0] = nextCell(grid);
  untried[0] = digits();
  while (depth >= 0 && cells[depth] >= 0) {
    int row = cells[depth] / 9, col = cells[depth] % 9, digit = untried[depth] % 10;
    grid[row][col] = 0;
    untried[depth] /= 10;
    if (digit == 0) {
      depth--;
    } else if (fits(grid, row, col, digit)) {
      grid[row][col] = digit;
      cells[++depth] = nextCell(grid);
      untried[depth] = digits();
    }
  }
  return depth >= 0;
}

$bool solveSudoku($grid) {
  return $style(grid);
}
""")
NATIVE = {"bool": "bool", "random": "rand()", "cells": "cells[82]", "untried": "untried[82]"}
LANGUAGES = {
    "c": ("#include <stdbool.h>\n#include <stdlib.h>\n", "", {**NATIVE, "grid": "int grid[9][9]"}),
    "cpp": ("#include <cstdlib>\n#include <vector>\n", "",
            {**NATIVE, "grid": "std::vector<std::vector<int>>& grid"}),
    "java": ("class Solution {\n", "}\n",
             {"bool": "boolean", "random": "(int) (Math.random() * 2520)", "grid": "int[][] grid",
              "cells": "cells[] = new int[82]", "untried": "untried[] = new int[82]"}),
}


def source(extension: str, way: str, corner: str, digits: str, style: str) -> str:
    row, col = WAYS.get(way, WAYS["rows"])
    values = {"row": f"8 - ({row})" if "bottom" in corner else row,
              "col": f"8 - ({col})" if "right" in corner else col,
              "fewest": int(way == "fewest"), "down": int(digits == "down"),
              "shuffled": int(digits == "shuffled"), "style": style}
    if extension == "py":
        return PYTHON.substitute(values)
    start, end, words = LANGUAGES[extension]
    return start + BRACES.substitute(values, **words).replace("k //", "k /").replace(
        "9 //", "9 /") + end


def write_class(folder: Path) -> None:
    """26 in each language. Over the languages, each order meets each way of trying digits."""
    folder.mkdir()
    places = [*itertools.product(WAYS, CORNERS), ("fewest", "top-left")]
    choices = list(itertools.product(places, ("recursive", "iterative")))
    for shift, extension in enumerate(("py", *LANGUAGES)):
        for number, ((way, corner), style) in enumerate(choices, shift):
            digits = DIGITS[number % 3]
            name = f"{extension}-{way}-{corner}-{digits}-{style}.{extension}"
            (folder / name).write_text(source(extension, way, corner, digits, style))
