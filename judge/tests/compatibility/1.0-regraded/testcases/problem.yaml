# A suite of release 1.0 that uses every key. It must never change.
format: 1
limits:
  time_seconds: 1.5
  memory_mib: 128
timeouts_per_group: 1
languages: [c, python]
entry:
  names: [solveSudoku, solve_sudoku]
  signatures:
    python: solveSudoku(list[list[int]])
groups:
  open:
    weight: 6
    visibility: visible
    disguise: digits
    rules: {max_placements: 10000}
  secret:
    weight: 4
    visibility: hidden
    scoring: all-or-nothing
    rules: {unique: true, difficulty: medium}
  bonus:
    weight: 1.5
    extra_credit: true
    default: false
    rules: {min_placements: 10}
