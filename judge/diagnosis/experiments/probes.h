#pragma once

#include <vector>

#include "diagnosis/cells.h"
#include "grid/unit.h"

// The grids of the experiments. They are always the same, and owe nothing to any suite. None
// depends on the order in which a solver takes cells or digits. probes_test.cpp checks that each is
// what it is said to be.
namespace sudoku {

constexpr int kCentre = cell_at(4, 4);

bool share(Unit::Kind kind, int one, int other);
bool are_peers(int one, int other);
// Each digit d becomes 10 - d, so a first choice that was right becomes wrong.
Grid with_digits_reversed(Grid grid);

// The solution of the one-cell and forced probes. Its centre holds 5.
const Grid& probe_solution();
Grid one_cell_probe(int cell);
// Relabelled, so that the cell needs this digit.
Grid one_cell_probe(int cell, int digit);
// No digit fits its centre, although the givens do not clash.
Grid dead_cell_probe();
// Only one digit fits each empty cell from the start. Between them, every cell is empty once.
std::vector<Grid> forced_probes();

// Empty cells that can swap two digits, which nothing forbids but the givens at one place of their
// units of one kind. With the givens empty too, both ways are right.
struct Trap {
  int place = 0;
  Cells cells;
  Cells givens;
};

// Traps that do not touch each other.
struct TrapProbe {
  Grid solution;
  std::vector<Trap> traps;
};

// Between them, they have a trap for each of the nine places.
std::vector<TrapProbe> trap_probes(Unit::Kind kind);
// Four empty cells that can be filled in two ways. Any first guess is right, and only a unit of
// this kind, a row or a column, then forbids using its digit again.
Grid two_way_probe(Unit::Kind kind);

// Small puzzles with one solution and no forced cell, each also with its digits reversed.
std::vector<Grid> guess_probes();
// The guess, forced and trap probes, and both two-way ones. Those that most wrong solvers fail
// come first.
std::vector<Grid> small_probes();
// Whole puzzles with one solution that are fair to plain backtracking from any corner.
std::vector<Grid> whole_probes();
// A whole puzzle on which plain backtracking, from any corner, makes at most so many placements.
constexpr int kSpeedProbePlacements = 300;
Grid speed_probe();
// Puzzles with many solutions, on which a check that misses a clash soon shows it.
std::vector<Grid> open_probes();
// The same puzzle as a solver meets it that goes by columns, or from the end.
std::vector<Grid> turned(const Grid& puzzle);

}  // namespace sudoku
