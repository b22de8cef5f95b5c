#include "sites/gradebook/table.h"

#include <algorithm>
#include <utility>

#include "sites/gradebook/header.h"
#include "text/printable.h"

namespace sudoku {

Table::Table(Sheet sheet, Keys keys) : sheet_(std::move(sheet)) {
  const auto is_key = [&](const SheetCell& cell) {
    return std::ranges::count(keys, SheetHeader::key_of(cell.text)) > 0;
  };
  while (header_ < sheet_.rows().size() &&
         std::ranges::none_of(sheet_.rows()[header_].cells, is_key))
    ++header_;
  if (header_ == sheet_.rows().size()) {
    throw Error({sheet_.file(), 1}, "the header is missing: no column is called " +
                                        list_in_words({keys.begin(), keys.end()}, "or"));
  }
  for (const SheetCell& title : header().cells) {
    const std::string key = SheetHeader::key_of(title.text);
    if (!key.empty() && std::ranges::count(keys_, key) > 0) {
      throw Error({sheet_.file(), header().line},
                  "two columns are called '" + excerpt(title.text, 40) + "'");
    }
    keys_.push_back(key);
  }
  for (const SheetRow* row : rows()) {
    for (std::size_t column = 0; column < row->cells.size(); ++column) {
      if ((*row)[column].empty() || !header()[column].empty()) continue;
      throw Error({sheet_.file(), row->line}, "'" + excerpt((*row)[column], 40) +
                                                  "' stands in a column without a title; text that "
                                                  "holds a comma needs quotation marks");
    }
  }
}

void Table::require(std::string_view key) const {
  if (std::ranges::count(keys_, key) == 0)
    throw Error({sheet_.file(), header().line}, "no column is called " + std::string(key));
}

std::vector<const SheetRow*> Table::rows() const {
  std::vector<const SheetRow*> rows;
  for (std::size_t index = header_ + 1; index < sheet_.rows().size(); ++index)
    rows.push_back(&sheet_.rows()[index]);
  return rows;
}

std::string Table::cell(const SheetRow& row, Keys keys) const {
  for (const std::string_view key : keys) {
    const std::string& text =
        row[static_cast<std::size_t>(std::ranges::find(keys_, key) - keys_.begin())];
    if (!text.empty()) return text;
  }
  return "";
}

}  // namespace sudoku
