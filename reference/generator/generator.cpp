#include "generator/generator.h"

#include <numeric>

#include "generator/used_digits.h"
#include "solvers/fast.h"

namespace sudoku {
namespace {

bool fill_randomly(Grid& grid, UsedDigits& used, int cell, Random& random) {
  if (cell == kCells) return true;
  for (Digits left = used.allowed(cell); left != 0;) {
    const int digit = random_digit(left, random);
    left &= ~only(digit);
    grid[cell] = static_cast<std::uint8_t>(digit);
    used.toggle(cell, digit);
    if (fill_randomly(grid, used, cell + 1, random)) return true;
    used.toggle(cell, digit);
  }
  return false;
}

}  // namespace

Grid random_solution(Random& random) {
  Grid grid;
  UsedDigits used;
  fill_randomly(grid, used, 0, random);
  return grid;
}

CellOrder random_cell_order(Random& random) {
  CellOrder order{};
  std::iota(order.begin(), order.end(), 0);
  random.shuffle(order);
  return order;
}

Grid minimize(Grid puzzle, const CellOrder& order) {
  PackedGrid packed(puzzle);
  UsedDigits used(puzzle);
  for (const int cell : order) {
    // A given is needed exactly if some solution has another digit there.
    const int digit = puzzle[cell];
    if (digit == 0) continue;
    used.toggle(cell, digit);
    const Digits others = used.allowed(cell) & ~only(digit);
    packed.set(cell, others);
    if (others != 0 && solve_packed(packed, {.solutions = 1}).count != 0) {
      used.toggle(cell, digit);
      packed.set(cell, only(digit));
    } else {
      puzzle[cell] = 0;
      packed.set(cell, kAllDigits);
    }
  }
  return puzzle;
}

Grid generate(Random& random, std::optional<Difficulty> difficulty) {
  while (true) {
    const Grid solution = random_solution(random);
    const Grid puzzle = minimize(solution, random_cell_order(random));
    if (!difficulty || rate(puzzle) == *difficulty) return puzzle;
  }
}

}  // namespace sudoku
