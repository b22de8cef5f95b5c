#include "grid/grid.h"

#include <gmock/gmock.h>

namespace sudoku {
namespace {

TEST(Grid, IsWrittenAsALineAndAsRows) {
  Grid grid;
  grid[cell_at(0, 1)] = 5;
  grid[cell_at(8, 8)] = 9;
  EXPECT_EQ(grid.empty_count(), 79);
  EXPECT_EQ(to_line(grid), ".5" + std::string(78, '.') + "9");
  EXPECT_EQ(from_line(to_line(grid)), grid);
  EXPECT_THAT(to_rows(grid), testing::StartsWith("0 5 0 0 0 0 0 0 0\n0 "));
  EXPECT_THAT(to_rows(grid), testing::EndsWith("0\n0 0 0 0 0 0 0 0 9\n"));
}

TEST(Grid, ComesOnlyFromALineOf81Cells) {
  EXPECT_EQ(from_line(std::string(81, '0')), Grid{});
  EXPECT_FALSE(from_line(std::string(80, '0')));
  EXPECT_FALSE(from_line(std::string(82, '0')));
  EXPECT_FALSE(from_line(std::string(80, '0') + ":"));
}

}  // namespace
}  // namespace sudoku
