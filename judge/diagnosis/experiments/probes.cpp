#include "diagnosis/experiments/probes.h"

#include <algorithm>
#include <optional>

#include "engine/one_cell_puzzle.h"
#include "generator/generator.h"
#include "generator/used_digits.h"
#include "grid/clash.h"
#include "grid/symmetry.h"
#include "solvers/backtracking.h"
#include "solvers/fast.h"

namespace sudoku {
namespace {

int unit_of(Unit::Kind kind, int cell) {
  return units_of(cell)[static_cast<int>(kind)];
}

Grid with_digits_swapped(Grid grid, int one, int other) {
  for (std::uint8_t& digit : grid.cells) {
    if (digit == one || digit == other) digit = static_cast<std::uint8_t>(one + other - digit);
  }
  return grid;
}

bool is_forced(const Grid& puzzle) {
  const UsedDigits used(puzzle);
  return std::ranges::all_of(empty_cells_of(puzzle),
                             [&](int cell) { return std::has_single_bit(used.allowed(cell)); });
}

// Two different numbers from 0 to 2.
std::pair<int, int> two_of_three(Random& random) {
  const int one = random.below(3);
  return {one, (one + 1 + random.below(2)) % 3};
}

// The first digit of a trap belongs into its cells 0 and 2, and stands in its givens 1 and 3.
Trap random_trap(Unit::Kind kind, int place, Random& random) {
  Trap trap{place};
  const auto other_than = [&](int third) { return (third + 1 + random.below(2)) % 3; };
  if (kind == Unit::Kind::kBox) {
    const auto [top, bottom] = two_of_three(random);
    const auto [left, right] = two_of_three(random);
    const int inside = other_than(place / 3) * 3 + other_than(place % 3);
    for (const int box : {top * 3 + left, top * 3 + right, bottom * 3 + right, bottom * 3 + left}) {
      trap.cells.push_back(Unit{kind, box}.cell(inside));
      trap.givens.push_back(Unit{kind, box}.cell(place));
    }
    return trap;
  }
  const int band = random.below(3);
  const auto [one, other] = two_of_three(random);
  const int inside = other_than(place / 3) * 3 + random.below(3);
  for (const int line : {band * 3 + one, band * 3 + other}) {
    trap.cells.push_back(Unit{kind, line}.cell(inside));
    trap.givens.push_back(Unit{kind, line}.cell(place));
  }
  return trap;
}

// Whether, to a check that sees no unit of this kind, each cell has only its trap's two digits.
bool are_apart(const TrapProbe& probe, Unit::Kind kind) {
  Grid puzzle = probe.solution;
  for (const Trap& trap : probe.traps) puzzle = without(puzzle, trap.cells);
  for (const Trap& trap : probe.traps) {
    for (const int cell : trap.cells) {
      Digits allowed = kAllDigits;
      for (const int unit : units_of(cell)) {
        for (const int peer : kUnitCells[unit]) {
          if (unit != unit_of(kind, cell) && puzzle[peer] != 0) allowed &= ~only(puzzle[peer]);
        }
      }
      if (std::popcount(allowed) != 2) return false;
    }
  }
  return true;
}

bool add_trap(TrapProbe& probe, Grid& fixed, Unit::Kind kind, int place, Random& random) {
  const Trap trap = random_trap(kind, place, random);
  // Reversing the digits then swaps these two, so it does not matter which a solver prefers.
  const int low = 1 + random.below(kSide / 2);
  const int first = random.below(2) == 0 ? low : kSide + 1 - low;
  const std::array digits = {first, kSide + 1 - first};
  Grid grid = fixed;
  for (std::size_t index = 0; index < trap.cells.size(); ++index) {
    if (grid[trap.cells[index]] != 0 || grid[trap.givens[index]] != 0) return false;
    grid[trap.cells[index]] = static_cast<std::uint8_t>(digits[index % 2]);
    grid[trap.givens[index]] = static_cast<std::uint8_t>(digits[1 - index % 2]);
  }
  const Solutions solutions = solve_fast(grid, {.effort = 100});
  if (solutions.count == 0) return false;
  TrapProbe larger{solutions.first, probe.traps};
  larger.traps.push_back(trap);
  if (!are_apart(larger, kind)) return false;
  probe = std::move(larger);
  fixed = grid;
  return true;
}

std::vector<TrapProbe> make_trap_probes(Unit::Kind kind) {
  constexpr int kAttempts = 300;
  Random random(1);
  std::vector<TrapProbe> probes(1);
  Grid fixed;
  for (int place = 0, attempts = 0; place < kSide;) {
    if (add_trap(probes.back(), fixed, kind, place, random)) {
      ++place;
      attempts = 0;
    } else if (++attempts == kAttempts) {
      probes.emplace_back();
      fixed = {};
    }
  }
  return probes;
}

// Fills in cells for as long as singles alone do not solve the rest.
Grid smallest_without_singles(Grid puzzle) {
  const Grid solution = count_solutions(puzzle, 1).first;
  for (const int cell : empty_cells_of(puzzle)) {
    puzzle[cell] = solution[cell];
    if (rate(puzzle) == Difficulty::kEasy) puzzle[cell] = 0;
  }
  return puzzle;
}

}  // namespace

bool share(Unit::Kind kind, int one, int other) {
  return unit_of(kind, one) == unit_of(kind, other);
}

bool are_peers(int one, int other) {
  return row_of(one) == row_of(other) || column_of(one) == column_of(other) ||
         box_of(one) == box_of(other);
}

Grid with_digits_reversed(Grid grid) {
  return Symmetry{.digits = {9, 8, 7, 6, 5, 4, 3, 2, 1}}.apply(grid);
}

const Grid& probe_solution() {
  static const Grid solution = [] {
    Grid grid = one_cell_puzzle();
    grid[kCentre] = 5;
    return grid;
  }();
  return solution;
}

Grid one_cell_probe(int cell) {
  return without(probe_solution(), {cell});
}

Grid one_cell_probe(int cell, int digit) {
  return with_digits_swapped(one_cell_probe(cell), probe_solution()[cell], digit);
}

Grid dead_cell_probe() {
  // The centre's digit moves to another cell of its row, and leaves that cell's column and box.
  const int moved_to = cell_at(row_of(kCentre), 0);
  Grid puzzle = without(probe_solution(), cells_where([&](int cell) {
                          return probe_solution()[cell] == 5 && are_peers(cell, moved_to);
                        }));
  puzzle[moved_to] = 5;
  return puzzle;
}

Grid endless_search_probe() {
  Grid puzzle;
  for (int digit = 1; digit < kSide; ++digit)
    puzzle[cell_at(kSide - 1, digit - 1)] = static_cast<std::uint8_t>(digit);
  puzzle[cell_at(0, kSide - 1)] = kSide;
  return puzzle;
}

const std::vector<Grid>& forced_probes() {
  static const std::vector<Grid> probes = [] {
    Random random(1);
    std::vector<Grid> puzzles;
    for (const int cell : random_cell_order(random)) {
      const auto takes = std::ranges::find_if(
          puzzles, [&](const Grid& puzzle) { return is_forced(without(puzzle, {cell})); });
      (takes != puzzles.end() ? *takes : puzzles.emplace_back(probe_solution()))[cell] = 0;
    }
    return puzzles;
  }();
  return probes;
}

const std::vector<TrapProbe>& trap_probes(Unit::Kind kind) {
  static const std::array probes = {make_trap_probes(Unit::Kind::kRow),
                                    make_trap_probes(Unit::Kind::kColumn),
                                    make_trap_probes(Unit::Kind::kBox)};
  return probes[static_cast<int>(kind)];
}

Grid two_way_probe(Unit::Kind kind) {
  const TrapProbe& probe = trap_probes(kind).front();
  return without(without(probe.solution, probe.traps[0].cells), probe.traps[0].givens);
}

const std::vector<Grid>& guess_probes() {
  static const std::vector<Grid> probes = [] {
    Random random(1);
    std::vector<Grid> drawn(5);
    for (Grid& puzzle : drawn)
      puzzle = smallest_without_singles(generate(random, Difficulty::kHard));
    std::ranges::stable_sort(drawn, {}, &Grid::empty_count);
    std::vector<Grid> puzzles;
    for (const Grid& puzzle : {drawn[0], drawn[1], drawn[2]})
      puzzles.insert(puzzles.end(), {puzzle, with_digits_reversed(puzzle)});
    return puzzles;
  }();
  return probes;
}

const std::vector<Grid>& whole_probes() {
  static const std::vector<Grid> probes = [] {
    const auto is_fair = [](const Grid& puzzle) {
      return !backtrack(puzzle, {kUnlimited, 5000}, {}).gave_up;
    };
    Random random(2);
    std::vector<Grid> puzzles;
    while (puzzles.size() < 2) {
      Grid puzzle = generate(random, Difficulty::kHard);
      const Grid solution = count_solutions(puzzle, 1).first;
      for (const int cell : random_cell_order(random)) {
        if (puzzle[cell] != 0) continue;
        if (is_fair(puzzle) && std::ranges::all_of(turned(puzzle), is_fair)) break;
        puzzle[cell] = solution[cell];
      }
      puzzles.push_back(puzzle);
    }
    return puzzles;
  }();
  return probes;
}

std::vector<Grid> open_probes() {
  Random random(3);
  std::vector<Grid> puzzles;
  for (const int digits : {3, 4, 4}) {
    const Grid solution = random_solution(random);
    puzzles.push_back(
        without(solution, cells_where([&](int cell) { return solution[cell] <= digits; })));
  }
  for (const int count : {40, 45, 50}) {
    const CellOrder order = random_cell_order(random);
    puzzles.push_back(without(random_solution(random), {order.begin(), order.begin() + count}));
  }
  return puzzles;
}

std::vector<Grid> turned(const Grid& puzzle) {
  constexpr LineOrder kBackwards = {8, 7, 6, 5, 4, 3, 2, 1, 0};
  return {Symmetry{.transpose = true}.apply(puzzle),
          Symmetry{.rows = kBackwards, .columns = kBackwards}.apply(puzzle)};
}

}  // namespace sudoku
