#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sudoku {

// Rows, columns, boxes and cells count from 0 in code and from 1 in messages.
constexpr int kSide = 9;
constexpr int kCells = kSide * kSide;

constexpr int row_of(int cell) {
  return cell / kSide;
}
constexpr int column_of(int cell) {
  return cell % kSide;
}
constexpr int box_of(int cell) {
  return row_of(cell) / 3 * 3 + column_of(cell) / 3;
}
constexpr int cell_at(int row, int column) {
  return row * kSide + column;
}

// Cells in reading order, each 1 to 9, or 0 for empty.
struct Grid {
  std::array<std::uint8_t, kCells> cells{};

  std::uint8_t& operator[](int cell) { return cells[cell]; }
  std::uint8_t operator[](int cell) const { return cells[cell]; }
  int empty_count() const;

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the generated comparison.
  auto operator<=>(const Grid&) const = default;
};

// Whether `filled` has no empty cell and keeps the givens. The rules are not checked.
bool fills_in(const Grid& puzzle, const Grid& filled);

// 81 characters, '.' for an empty cell.
std::string to_line(const Grid& grid);
// The inverse of to_line, which also takes '0'. What users write goes through reader.h.
std::optional<Grid> from_line(std::string_view line);
// The exercise's form: nine lines of nine space-separated integers.
std::string to_rows(const Grid& grid);
// "row 4, column 2".
std::string cell_name(int cell);

}  // namespace sudoku
