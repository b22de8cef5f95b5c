# The exercise's limits and test groups. docs/problem-yaml.md explains every key.
# A group's grids are the .in files in the folder of its name.
format: 1

limits:
  time_seconds: 1  # CPU time for one grid.
  memory_mib: 256

# In grading, the rest of a group is skipped after this many time-outs in it.
timeouts_per_group: 2

# To allow only some languages:
# languages: [cpp, python]

entry:
  names: [solveSudoku, SolveSudoku, solve_sudoku, sudokuSolver]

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

  # Too hard for plain backtracking. To offer it in grading, give it a weight and
  # set extra_credit to true.
  challenge:
    weight: 0
    extra_credit: false
    default: false
    scoring: all-or-nothing
    visibility: visible
    rules: {unique: true, min_placements: 20000000}
