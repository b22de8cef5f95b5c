#include "generator/generator.h"

#include <array>
#include <numeric>

#include "solvers/fast.h"
#include "solvers/unit_cells.h"

namespace sudoku {
namespace {

// For each of kUnits, the digits that stand in it.
class UsedDigits {
 public:
  Digits allowed(int cell) const {
    const auto [row, column, box] = units_of(cell);
    return kAllDigits & ~(used_[row] | used_[column] | used_[box]);
  }

  void toggle(int cell, int digit) {
    for (const int unit : units_of(cell)) used_[unit] ^= only(digit);
  }

 private:
  std::array<Digits, kUnitCount> used_{};
};

int random_digit(Digits digits, Random& random) {
  if (without_lowest(digits) != 0) {
    for (int skip = random.below(std::popcount(digits)); skip > 0; --skip) {
      digits = without_lowest(digits);
    }
  }
  return lowest_digit(digits);
}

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

Grid minimal_puzzle(Random& random) {
  Grid puzzle = random_solution(random);
  std::array<int, kCells> order{};
  std::iota(order.begin(), order.end(), 0);
  random.shuffle(order);

  PackedGrid packed(puzzle);
  UsedDigits used;
  for (int cell = 0; cell < kCells; ++cell) used.toggle(cell, puzzle[cell]);
  for (const int cell : order) {
    // A given is needed exactly if some solution has another digit there.
    const int digit = puzzle[cell];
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

}  // namespace

Grid random_solution(Random& random) {
  Grid grid;
  UsedDigits used;
  fill_randomly(grid, used, 0, random);
  return grid;
}

Grid generate(Random& random, std::optional<Difficulty> difficulty) {
  while (true) {
    const Grid puzzle = minimal_puzzle(random);
    if (!difficulty || rate(puzzle) == *difficulty) return puzzle;
  }
}

}  // namespace sudoku
