# A whole C program that reads its puzzle from a file, and prints the answer.
format: 1
languages: [c]

program:
  input: file  # Its path is the first argument. The others are stdin and argument.
  layout: compact  # Nine lines of nine characters. The others are rows and line.
  blank: "."
  no_solution: No solution

build:
  c: {flags: [-std=c99, -Wall]}

# A group's grids are the .in files in the folder of its name. max_placements keeps them fair to
# plain backtracking.
groups:
  sample:
    weight: 20
    visibility: visible
    rules: {unique: true, max_placements: 10000}
  hidden:
    weight: 50
    rules: {unique: true, max_placements: 10000}
  # They catch a check that misses a cell, which ordinary grids seldom do.
  traps:
    weight: 10
    visibility: visible
    disguise: digits
    rules: {max_placements: 10000}
  impossible:
    weight: 20
    # With `clash: true` two givens clash, and without the key the group has both kinds.
    rules: {solvable: false, clash: false, max_placements: 10000}
