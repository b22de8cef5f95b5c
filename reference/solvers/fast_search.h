#pragma once

#include <array>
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

  static constexpr int kPoint = 256;  // A cell's score shares a lane with its number.

  static Lanes drop_lowest(Lanes sets) { return sets & (sets + Lanes::all(-1)); }
  static Lanes is_empty(Lanes sets) { return sets.equals(Lanes::all(0)); }

  static Lanes points_if(Lanes sets, int points) {
    return Lanes::all(points * kPoint).without(is_empty(sets));
  }

  // By vector: an assignment would copy in pieces that are slow to load back.
  [[gnu::always_inline]] static void copy(const Board& from, Board& to) {
    for (int i = 0; i < kSide; ++i) to[i] = from[i];
  }

  // The planes of a box's row or column.
  template <bool kAlongRows>
  static constexpr std::array<int, 3> triad(int line) {
    if (kAlongRows) return {3 * line, 3 * line + 1, 3 * line + 2};
    return {line, line + 3, line + 6};
  }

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
    Triads digits;
    Triads taken;
    for (int i = 0; i < 3; ++i) {
      const auto [a, b, c] = triad<kAlongRows>(i);
      digits[i] = board[a] | board[b] | board[c];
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
    Board board;
    copy(result, board);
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

  // How much a guess in each cell is likely to settle: a point for each open cell that it sees, and
  // more where it shares a digit with a cell of two candidates, which the guess may decide.
  [[gnu::always_inline]] static Board score_cells(const Board& board) {
    Board open;
    Board pair;
    Lanes open_in_box = Lanes::all(0);
    Lanes in_one_pair = Lanes::all(0);
    Lanes in_two_pairs = Lanes::all(0);
    for (int i = 0; i < kSide; ++i) {
      open[i] = points_if(drop_lowest(board[i]), 1);
      pair[i] = board[i] & is_empty(drop_lowest(drop_lowest(board[i])));
      open_in_box = open_in_box + open[i];
      in_two_pairs = in_two_pairs | (in_one_pair & pair[i]);
      in_one_pair = in_one_pair | pair[i];
    }
    Board scores;
    for (int i = 0; i < kSide; ++i) scores[i] = open_in_box + points_if(board[i] & in_two_pairs, 2);
    score_lines<true>(scores, board, open, pair);
    score_lines<false>(scores, board, open, pair);
    return scores;
  }

  template <bool kAlongRows>
  [[gnu::always_inline]] static void score_lines(Board& scores, const Board& board,
                                                 const Board& open, const Board& pair) {
    for (int line = 0; line < 3; ++line) {
      const auto [a, b, c] = triad<kAlongRows>(line);
      const Lanes near_open = next_box<kAlongRows>(open[a] + open[b] + open[c]);
      const Lanes near_pairs = next_box<kAlongRows>(pair[a] | pair[b] | pair[c]);
      const Lanes seen = near_open + next_box<kAlongRows>(near_open);
      const Lanes paired = near_pairs | next_box<kAlongRows>(near_pairs);
      for (const int i : {a, b, c}) scores[i] = scores[i] + seen + points_if(board[i] & paired, 3);
    }
  }

  // The best-scoring of the cells with fewest candidates, as 16 * plane + box; or -1 if the board
  // is full. Taking the first would double the guesses.
  static int choose_cell(const Board& board) {
    Board rest;
    Lanes unsolved = Lanes::all(0);
    for (int i = 0; i < kSide; ++i) {
      rest[i] = drop_lowest(board[i]);
      unsolved = unsolved | rest[i];
    }
    if (!unsolved.any()) return -1;

    const Board scores = score_cells(board);
    Lanes best = Lanes::all(0);
    while (!best.any()) {
      for (int i = 0; i < kSide; ++i) {
        const Lanes score = scores[i] + Lanes::load(kBoxOfLane) + Lanes::all(16 * i);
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
      Board guess;
      copy(board, guess);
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
