# A Java interface in a package, with grids that have no solution. include/java/ has the
# interface, and the adapter, which defines solveSudoku and calls the student's class.
format: 1
languages: [java]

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
