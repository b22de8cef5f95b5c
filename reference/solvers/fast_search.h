#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "solvers/fast.h"

namespace sudoku {

// The fast solver, for any type of sixteen 16-bit `Lanes`.
//
// A board is nine vectors, one for each place within a box, and a lane is a box (see PackedGrid).
// So whatever happens inside a box is plain arithmetic between vectors, in all boxes at once.
// Boxes talk to each other only through triads: the three cells that a box shares with a row or a
// column. A round of deductions has no branch in it.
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
  using Triads = std::array<Lanes, 3>;

  static constexpr PackedGrid::Plane kBoxOfLane = {0, 1, 2, 0, 3, 4, 5, 3, 6, 7, 8, 6, 0, 1, 2, 0};

  static Lanes drop_lowest(Lanes sets) { return sets & (sets + Lanes::all(-1)); }
  static Lanes is_empty(Lanes sets) { return sets.equals(Lanes::all(0)); }

  template <bool kAlongRows>
  static Lanes next_box(Lanes lanes) {
    return kAlongRows ? lanes.next_stack() : lanes.next_band();
  }

  // A cell's only candidate leaves the rest of its box. The triads carry that to other boxes.
  [[gnu::always_inline]] static void apply_naked_singles(Board& board) {
    Board single;
    Triads in_row;
    for (int i = 0; i < kSide; ++i) single[i] = board[i] & is_empty(drop_lowest(board[i]));
    for (int i = 0; i < 3; ++i) in_row[i] = single[3 * i] | single[3 * i + 1] | single[3 * i + 2];
    for (int i = 0; i < kSide; ++i) {
      const int row = i / 3;
      const Lanes other_rows = in_row[(row + 1) % 3] | in_row[(row + 2) % 3];
      board[i] = board[i].without(other_rows | single[3 * row + (i + 1) % 3] |
                                  single[3 * row + (i + 2) % 3]);
    }
  }

  // A triad with three candidates takes them all, so they leave the rest of its box. Then a digit
  // stays in a triad only if the next two boxes can take it in the other two lines, which covers
  // singles in lines and locked candidates of both kinds.
  template <bool kAlongRows>
  [[gnu::always_inline]] static Triads viable_digits(const Board& board) {
    constexpr int kLine = kAlongRows ? 3 : 1;
    constexpr int kCell = kAlongRows ? 1 : 3;
    Triads digits;
    Triads taken;
    for (int i = 0; i < 3; ++i) {
      digits[i] = board[kLine * i] | board[kLine * i + kCell] | board[kLine * i + 2 * kCell];
      taken[i] = digits[i] & is_empty(drop_lowest(drop_lowest(drop_lowest(digits[i]))));
    }
    Triads near;
    Triads far;
    for (int i = 0; i < 3; ++i) {
      digits[i] = digits[i].without(taken[(i + 1) % 3] | taken[(i + 2) % 3]);
      near[i] = next_box<kAlongRows>(digits[i]);
      far[i] = next_box<kAlongRows>(near[i]);
    }
    for (int i = 0; i < 3; ++i) {
      const int one = (i + 1) % 3;
      const int other = (i + 2) % 3;
      digits[i] = digits[i] & ((near[one] & far[other]) | (near[other] & far[one]));
    }
    return digits;
  }

  // Deduces until nothing changes. False on a contradiction.
  static bool propagate(Board& result) {
    Board board = result;
    while (true) {
      apply_naked_singles(board);
      const Triads rows = viable_digits<true>(board);
      const Triads columns = viable_digits<false>(board);
      Lanes once = Lanes::all(0);
      Lanes twice = Lanes::all(0);
      for (int i = 0; i < kSide; ++i) {
        board[i] = board[i] & rows[i / 3] & columns[i % 3];
        twice = twice | (once & board[i]);
        once = once | board[i];
      }
      Lanes least = Lanes::all(kAllDigits);
      Lanes changed = Lanes::all(0);
      for (int i = 0; i < kSide; ++i) {
        // A cell that is some digit's only place in its box holds nothing else.
        board[i] = board[i].without(twice.without(is_empty(board[i].without(twice))));
        least = least.min(board[i]);
        changed = changed | (board[i] ^ result[i]);
        result[i] = board[i];
      }
      if ((is_empty(least) | (once ^ Lanes::all(kAllDigits))).any()) return false;
      if (!changed.any()) return true;
    }
  }

  template <bool kAlongRows>
  static Lanes sum_of_other_boxes(Lanes lanes) {
    const Lanes near = next_box<kAlongRows>(lanes);
    return near + next_box<kAlongRows>(near);
  }

  // Among the cells with fewest candidates, the one that sees most open cells, as
  // 16 * plane + box; or -1 if the board is full. Taking the first would double the guesses.
  static int choose_cell(const Board& board) {
    constexpr int kPoint = 256;  // A score stands above the cell's number.
    Board rest;
    Board weight;
    Lanes in_box = Lanes::all(0);
    for (int i = 0; i < kSide; ++i) {
      rest[i] = drop_lowest(board[i]);
      weight[i] = Lanes::all(kPoint).without(is_empty(rest[i]));
      in_box = in_box + weight[i];
    }
    if (!in_box.any()) return -1;

    Triads in_row;
    Triads in_column;
    for (int i = 0; i < 3; ++i) {
      in_row[i] = sum_of_other_boxes<true>(weight[3 * i] + weight[3 * i + 1] + weight[3 * i + 2]);
      in_column[i] = sum_of_other_boxes<false>(weight[i] + weight[i + 3] + weight[i + 6]);
    }
    const Lanes base = in_box + Lanes::load(kBoxOfLane);
    Lanes best = Lanes::all(0);
    while (!best.any()) {
      for (int i = 0; i < kSide; ++i) {
        const Lanes score = base + in_row[i / 3] + in_column[i % 3] + Lanes::all(16 * i);
        const Lanes fewer = drop_lowest(rest[i]);
        best = best.max(score & is_empty(fewer).without(is_empty(rest[i])));
        rest[i] = fewer;
      }
    }
    best = best.max(best.next_stack()).max(best.next_stack().next_stack());
    best = best.max(best.next_band()).max(best.next_band().next_band());
    PackedGrid::Plane lanes;
    best.store(lanes);
    return lanes[0] % kPoint;
  }

  void record(const Board& board) {
    if (++found_.count > 2) return;
    Grid& grid = found_.count == 1 ? found_.first : found_.second;
    std::array<PackedGrid::Plane, kSide> planes;
    for (int i = 0; i < kSide; ++i) board[i].store(planes[i]);
#pragma GCC unroll 81
    for (int cell = 0; cell < kCells; ++cell) {
      const Digits digit = planes[PackedGrid::plane_of(cell)][PackedGrid::lane_of(cell)];
      grid[cell] = static_cast<std::uint8_t>(__builtin_ctz(digit) + 1);
    }
  }

  // True once a limit ends the search.
  bool search(Board& board) {
    while (propagate(board)) {
      const int chosen = choose_cell(board);
      if (chosen < 0) {
        record(board);
        return found_.count >= limits_.solutions;
      }
      if (found_.effort == limits_.effort) return found_.gave_up = true;
      ++found_.effort;

      const int plane = chosen / 16;
      const Lanes cell = board[plane] & Lanes::load(kBoxOfLane).equals(Lanes::all(chosen % 16));
      const Lanes others = drop_lowest(cell);
      Board guess = board;
      guess[plane] = board[plane] ^ others;
      if (search(guess)) return true;
      board[plane] = board[plane] ^ cell ^ others;
    }
    return false;
  }

  SearchLimits limits_;
  Solutions found_;
};

}  // namespace sudoku
