# A Python function that works on a numpy array. Reading an array cell by cell is slow, so the
# grids are easier than usual.
format: 1
languages: [python]

entry:
  names: [solve]
  signatures: {python: solve(numpy.ndarray)}

build:
  python: {packages: [numpy]}

# A group's grids are the .in files in the folder of its name. max_placements keeps them fair to
# plain backtracking.
groups:
  sample:
    weight: 20
    visibility: visible
    rules: {unique: true, max_placements: 2000}
  hidden:
    weight: 70
    rules: {unique: true, max_placements: 2000}
  # They catch a check that misses a cell, which ordinary grids seldom do.
  traps:
    weight: 10
    visibility: visible
    disguise: digits
    rules: {max_placements: 2000}
