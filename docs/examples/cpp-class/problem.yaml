# A C++ class behind an adapter. include/cpp/ has the course's header, and the adapter, which
# defines solveForJudge and calls the student's class.
format: 1
languages: [cpp]

# A name that no student will give to a function of their own.
entry:
  names: [solveForJudge]

build:
  cpp: {flags: [-std=c++11, -Wall, -Werror]}

# A group's grids are the .in files in the folder of its name. max_placements keeps them fair to
# plain backtracking.
groups:
  sample:
    weight: 20
    visibility: visible
    rules: {unique: true, max_placements: 10000}
  hidden:
    weight: 70
    rules: {unique: true, max_placements: 10000}
  # They catch a check that misses a cell, which ordinary grids seldom do.
  traps:
    weight: 10
    visibility: visible
    disguise: digits
    rules: {max_placements: 10000}
