# The exercise's limits and test groups. docs/problem-yaml.md explains every key.
# A group's grids are the .in files in the folder of its name.
format: 1

limits:
  time_seconds: 1  # CPU time for one grid.
  memory_mib: 256

# To allow only some languages:
# languages: [cpp, python]

entry:
  names: [solveSudoku, SolveSudoku, solve_sudoku, sudokuSolver]
  # What the function sees in an empty cell, if not 0:
  # blank: -1

# To judge a whole program through its main, remove `entry` and write:
# program:
#   input: stdin  # Or file, or argument.
#   layout: rows  # Or compact, or line.
#   blank: "0"
#   no_solution: No solution

# The course's compiler flags and Python packages:
# build:
#   cpp: {flags: [-std=c++11, -Wall, -Werror]}
#   python: {packages: [numpy]}

# Beside this file may stand statement.md, starter/<language>/ with what students begin with,
# include/<language>/ with the course's own code, and submissions/<verdict>/ with examples.

# max_placements keeps a group fair to plain backtracking, even in Python.
groups:
  sample:
    weight: 10
    visibility: visible
    rules: {unique: true, max_placements: 10000}

  easy:
    weight: 20
    visibility: visible
    rules: {unique: true, difficulty: easy, max_placements: 10000}

  medium:
    weight: 25
    visibility: hidden
    rules: {unique: true, difficulty: medium, max_placements: 10000}

  hard:
    weight: 30
    visibility: hidden
    rules: {unique: true, difficulty: hard, max_placements: 10000}

  edge:
    weight: 15
    visibility: visible
    disguise: digits  # These grids are about where their empty cells are.
    rules: {max_placements: 10000}

  # Grids that have no solution. Fill the group with `generate --into impossible --count 5`.
  # impossible:
  #   weight: 10
  #   rules: {solvable: false, clash: false, max_placements: 10000}

  # Too hard for plain backtracking. To offer it in grading, give it a weight and
  # set extra_credit to true.
  challenge:
    weight: 0
    extra_credit: false
    default: false
    scoring: all-or-nothing
    visibility: visible
    rules: {unique: true, min_placements: 20000000}
