#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sites/gradebook/sheet.h"

namespace sudoku {

// A sheet that is only read, by the titles of its columns. Titles are compared as
// SheetHeader::key_of gives them.
class Table {
 public:
  using Keys = std::initializer_list<std::string_view>;

  // The header is the first row with one of `keys`. Throws an Error if there is none, or if a row
  // has text in a column without a title.
  Table(Sheet sheet, Keys keys);

  // Throws an Error unless there is such a column.
  void require(std::string_view key) const;

  const Sheet& sheet() const { return sheet_; }
  const SheetRow& header() const { return sheet_.rows()[header_]; }
  std::vector<const SheetRow*> rows() const;
  // The first of these columns' cells that is not empty.
  std::string cell(const SheetRow& row, Keys keys) const;

 private:
  Sheet sheet_;
  std::size_t header_ = 0;
  std::vector<std::string> keys_;  // Of each column.
};

}  // namespace sudoku
