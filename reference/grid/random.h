#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace sudoku {

// SplitMix64. The standard distributions and std::shuffle differ between libraries, and a seed
// must give the same grids on every platform.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
    mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EB;
    return mixed ^ (mixed >> 31U);
  }

  // From 0 to bound - 1.
  int below(int bound) {
    return static_cast<int>((next() >> 32U) * static_cast<std::uint64_t>(bound) >> 32U);
  }

  template <typename Range>
  void shuffle(Range& items) {
    for (int count = static_cast<int>(std::size(items)); count > 1; --count) {
      std::swap(items[count - 1], items[below(count)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace sudoku
