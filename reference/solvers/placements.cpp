#include <algorithm>
#include <array>
#include <memory>
#include <utility>
#include <vector>

#include "solvers/backtracking.h"
#include "solvers/fast.h"
#include "solvers/position.h"

// Counts plain backtracking's placements several times faster than making them one by one, which
// spends most of its time on mispredicted branches.

namespace sudoku {
namespace {

// Smaller searches are over before the counter is set up.
constexpr std::uint64_t kSmallSearch = 20'000;

// The size of a whole tree does not depend on the order of visits, so this takes nodes of one
// depth in batches, in loops that have no branch.
class TreeCounter {
 public:
  TreeCounter(const Position& start, std::uint64_t cap) : cap_(cap) {
    for (int cell = 0; cell < kCells; ++cell) {
      if (start.cells[cell] != 0) continue;
      if (!levels_.empty()) levels_.back().forget_before(cell);
      levels_.push_back({.cell = cell, .candidates = start.candidates[cell]});
    }
  }

  // Stops somewhere above the cap.
  std::uint64_t count() {
    const Node root{};
    expand(0, &root, 1);
    for (std::size_t depth = 0; depth < levels_.size() && count_ <= cap_; ++depth) {
      expand(depth + 1, levels_[depth].children.get(), levels_[depth].waiting);
    }
    return count_;
  }

 private:
  static constexpr std::size_t kBatch = 256;

  // The digits placed so far, nine bits to a unit: columns 1 to 7 in the first word; columns 8
  // and 9, the band's three boxes and the row in the second.
  using Node = std::array<std::uint64_t, 2>;
  static constexpr int kColumnsInWord = 7;
  static constexpr int kBoxShift = 2 * kSide;
  static constexpr int kRowShift = 5 * kSide;

  struct Level {
    int cell = 0;
    Digits candidates = 0;
    std::uint64_t kept = ~std::uint64_t{0};  // Of the second word, for the next level.
    // Children wait here until there are enough for a batch.
    std::unique_ptr<Node[]> children = std::make_unique_for_overwrite<Node[]>(kBatch * (kSide + 1));
    std::size_t waiting = 0;

    void forget_before(int next) {
      if (row_of(next) != row_of(cell)) kept = (std::uint64_t{1} << kRowShift) - 1;
      if (row_of(next) / 3 != row_of(cell) / 3) kept = (std::uint64_t{1} << kBoxShift) - 1;
    }
  };

  void expand(std::size_t depth, const Node* nodes, std::size_t size) {
    if (depth == levels_.size()) return;
    Level& level = levels_[depth];
    const int word = column_of(level.cell) / kColumnsInWord;
    const int column_shift = column_of(level.cell) % kColumnsInWord * kSide;
    const int box_shift = kBoxShift + box_of(level.cell) % 3 * kSide;
    Node spread = {0, std::uint64_t{1} << box_shift | std::uint64_t{1} << kRowShift};
    spread[word] |= std::uint64_t{1} << column_shift;
    const std::uint64_t kept = level.kept;
    const std::uint64_t candidates = level.candidates;

    // A node's index, above the digits that it has yet to try.
    std::array<std::array<std::uint32_t, kBatch>, 2> lists;
    std::uint32_t* open = lists[0].data();
    std::uint32_t* still_open = lists[1].data();
    std::size_t open_count = 0;
    for (std::size_t i = 0; i < size; ++i) {
      const Node& node = nodes[i];
      const std::uint64_t left =
          candidates & ~(node[word] >> column_shift | node[1] >> box_shift | node[1] >> kRowShift);
      open[open_count] = static_cast<std::uint32_t>(i << kSide | left);
      open_count += left != 0 ? 1 : 0;
    }

    Node* child = &level.children[level.waiting];
    for (; open_count > 0; std::swap(open, still_open)) {
      count_ += open_count;
      level.waiting += open_count;
      const std::size_t trying = open_count;
      open_count = 0;
      for (std::size_t i = 0; i < trying; ++i) {
        const std::uint32_t digit = open[i] & -open[i];
        const std::uint32_t rest = open[i] ^ digit;
        const Node& node = nodes[rest >> kSide];
        *child++ = {node[0] | digit * spread[0], (node[1] | digit * spread[1]) & kept};
        still_open[open_count] = rest;
        open_count += (rest & kAllDigits) != 0 ? 1 : 0;
      }
    }

    while (level.waiting >= kBatch && count_ <= cap_) {
      level.waiting -= kBatch;
      expand(depth + 1, &level.children[level.waiting], kBatch);
    }
  }

  std::vector<Level> levels_;
  std::uint64_t cap_;
  std::uint64_t count_ = 0;
};

// Walks to the first solution. Each dead branch that it passes is searched in full.
std::uint64_t count_to_first_solution(Position position, std::uint64_t cap) {
  std::uint64_t count = 0;
  for (int cell = 0; cell < kCells; ++cell) {
    for (const int digit : list_digits(position.candidates[cell])) {
      if (++count > cap) return count;
      Position branch = position;
      branch.place(cell, digit);
      if (count_solutions(branch.cells, 1).count > 0) {
        position = branch;
        break;
      }
      count += TreeCounter(branch, cap - count).count();
    }
    if (position.cells[cell] == 0) break;
  }
  return count;
}

}  // namespace

std::optional<std::uint64_t> placements_to_first_solution(const Grid& puzzle, std::uint64_t cap) {
  const Solutions found = solve_by_backtracking(puzzle, {1, std::min(cap, kSmallSearch)});
  if (!found.gave_up) return found.effort;
  if (cap <= kSmallSearch) return std::nullopt;
  const std::uint64_t count = count_to_first_solution(starting_position(puzzle), cap);
  return count <= cap ? std::optional(count) : std::nullopt;
}

}  // namespace sudoku
