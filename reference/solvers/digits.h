#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace sudoku {

// A set of digits: bit d - 1 stands for d.
using Digits = std::uint16_t;

constexpr Digits kAllDigits = 0x1FF;

constexpr Digits only(int digit) {
  return static_cast<Digits>(1U << (digit - 1));
}
constexpr bool holds(Digits digits, int digit) {
  return (digits & only(digit)) != 0;
}
constexpr int lowest_digit(Digits digits) {
  return std::countr_zero(digits) + 1;
}
constexpr Digits without_lowest(Digits digits) {
  return digits & (digits - 1);
}

inline std::vector<int> list_digits(Digits digits) {
  std::vector<int> list;
  for (; digits != 0; digits = without_lowest(digits)) list.push_back(lowest_digit(digits));
  return list;
}

}  // namespace sudoku
