#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "grid/grid.h"

namespace sudoku {

// The one reader of grids that people wrote; docs/grids.md lists the forms. Whatever is not plainly
// a grid, a title, a comment or a border is an Error with the file, the line and the cause. Whether
// a grid keeps the rules is not its business.

constexpr std::size_t kLargestGridInput = std::size_t{64} << 20U;

struct ReadGrid {
  Grid grid;
  std::array<int, kSide> row_lines{};

  int line() const { return row_lines[0]; }
};

// Gives the next bytes, valid until the next call, and none at the end.
using ByteSource = std::function<std::string_view()>;
using GridSink = std::function<void(const ReadGrid&)>;

struct GridCounts {
  std::size_t puzzles = 0;
  std::size_t passed_over = 0;  // Solutions and saved games that do not share a puzzle's line.
  int first_passed_over = 0;    // Its line.
  // The first line of a plain list that solves its neighbour, and that neighbour's; or 0.
  int unmarked_solution = 0;
  int its_puzzle = 0;
  // Rows of a list with one grid a line that hold none, such as "n/a,n/a"; and the first's line.
  std::size_t rows_without_grid = 0;
  int first_without_grid = 0;
};

// Hands over each puzzle as it is read, so some may come before an Error. No grid is an Error too.
GridCounts stream_grids(const ByteSource& source, const std::string& file_name,
                        const GridSink& take);

std::vector<ReadGrid> parse_grids(std::string_view bytes, const std::string& file_name);
// A second grid is an Error.
ReadGrid parse_grid(std::string_view bytes, const std::string& file_name);

// For an answer, where a wrong shape or value is the checker's to report: the values row by row,
// "0" for an empty cell, and what is no cell as it was written.
std::vector<std::vector<std::string>> parse_values(std::string_view bytes,
                                                   const std::string& file_name);

}  // namespace sudoku
