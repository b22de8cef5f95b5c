#pragma once

#include <array>
#include <bit>

#include "solvers/fast.h"

namespace sudoku {

template <typename Lanes>
class FastSearch {
 public:
  explicit FastSearch(const SearchLimits& limits) : limits_(limits) {}

  Solutions run(const PackedGrid& puzzle) {
    Board board;
    for (int i = 0; i < kSide; ++i) board[i] = Lanes::load(puzzle.planes()[i]);
    search(board);
    return found_;
  }

 private:
  using Board = std::array<Lanes, kSide>;

  static bool propagate(Board& x) {
    const Lanes zero = Lanes::all(0);
    while (true) {
      const Board before = x;
      for (int i = 0; i < kSide; ++i) {
        const Lanes single = x[i] & (x[i] & (x[i] + Lanes::all(-1))).equals(zero);
        for (int j = 0; j < kSide; ++j) {
          if (j != i) x[j] = x[j].without(single);
        }
      }
      std::array<Lanes, 3> rows;
      std::array<Lanes, 3> columns;
      for (int i = 0; i < 3; ++i) {
        rows[i] = (x[3 * i] | x[3 * i + 1] | x[3 * i + 2]).next_stack();
        columns[i] = (x[i] | x[i + 3] | x[i + 6]).next_band();
      }
      Lanes once = zero;
      Lanes twice = zero;
      for (int i = 0; i < kSide; ++i) {
        const Lanes a = rows[(i / 3 + 1) % 3];
        const Lanes b = rows[(i / 3 + 2) % 3];
        const Lanes c = columns[(i + 1) % 3];
        const Lanes d = columns[(i + 2) % 3];
        x[i] = x[i] & ((a & b.next_stack()) | (b & a.next_stack())) &
               ((c & d.next_band()) | (d & c.next_band()));
        twice = twice | (once & x[i]);
        once = once | x[i];
      }
      Lanes failed = once ^ Lanes::all(kAllDigits);
      Lanes changed = zero;
      for (int i = 0; i < kSide; ++i) {
        x[i] = x[i].without(twice.without(x[i].without(twice).equals(zero)));
        failed = failed | x[i].equals(zero);
        changed = changed | (x[i] ^ before[i]);
      }
      if (failed.any()) return false;
      if (!changed.any()) return true;
    }
  }

  // True once a limit ends the search.
  bool search(Board board) {
    while (propagate(board)) {
      std::array<PackedGrid::Plane, kSide> planes;
      for (int i = 0; i < kSide; ++i) board[i].store(planes[i]);
      Grid grid;
      int chosen = -1;
      int fewest = kSide + 1;
      for (int cell = 0; cell < kCells; ++cell) {
        const Digits digits = planes[PackedGrid::plane_of(cell)][PackedGrid::lane_of(cell)];
        grid[cell] = static_cast<std::uint8_t>(lowest_digit(digits));
        if (without_lowest(digits) == 0 || std::popcount(digits) >= fewest) continue;
        chosen = cell;
        fewest = std::popcount(digits);
      }
      if (chosen < 0) {
        found_.add(grid);
        return found_.count >= limits_.solutions;
      }
      if (found_.effort == limits_.effort) return found_.gave_up = true;
      ++found_.effort;
      const int plane = PackedGrid::plane_of(chosen);
      const Lanes box = Lanes::load({0, 1, 2, 0, 3, 4, 5, 3, 6, 7, 8, 6, 0, 1, 2, 0})
                            .equals(Lanes::all(box_of(chosen)));
      const Lanes digit = Lanes::all(only(grid[chosen]));
      Board guess = board;
      guess[plane] = guess[plane].without(box.without(digit));
      if (search(guess)) return true;
      board[plane] = board[plane].without(box & digit);
    }
    return false;
  }

  SearchLimits limits_;
  Solutions found_;
};

}  // namespace sudoku
