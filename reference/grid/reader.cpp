#include "grid/reader.h"

#include <fmt/format.h>

#include <optional>
#include <utility>

#include "grid/reader_rows.h"
#include "grid/reader_scanner.h"
#include "text/error.h"
#include "text/printable.h"
#include "text/strings.h"

namespace sudoku {
namespace reading {
namespace {

using ValueRows = std::vector<std::vector<std::string>>;

// Why these values are neither a row nor a grid; empty if they are.
std::string objection_to(const std::vector<std::string_view>& values) {
  for (std::size_t at = 0; at < values.size(); ++at) {
    if (cell_of(values[at]) != kNoCell) continue;
    return fmt::format("cell {} of this line is '{}'; a cell is 1 to 9, or 0 or '.' if it is empty",
                       at + 1, excerpt(values[at], 20));
  }
  if (values.size() == kSide || values.size() == kCells) return "";
  const bool like_a_row = values.size() < 2 * std::size_t{kSide};
  return fmt::format("this line has {}; {}", counted(values.size(), "cell"),
                     like_a_row ? "a row has 9" : "a grid on one line has 81");
}

class GridScanner : public Scanner {
 public:
  GridScanner(const std::string& name, const GridSink& take)
      : Scanner(name), take_(take), rows_(name, take) {}

 private:
  void on_grid(const Grid& grid, int line) override {
    rows_.end();
    titles_ = 0;
    ReadGrid read{grid};
    read.row_lines.fill(line);
    take_(read);
  }

  void on_values(const Values& values, int line) override {
    const std::string objection = objection_to(values.items);
    if (!objection.empty()) throw Error({file_name(), line}, objection);
    titles_ = 0;
    if (values.items.size() == kSide) return rows_.add(values.items, values.padded, line);
    Grid grid;
    for (int cell = 0; cell < kCells; ++cell) {
      grid[cell] = static_cast<std::uint8_t>(cell_of(values.items[cell]));
    }
    on_grid(grid, line);
  }

  void on_title(std::string_view text, int line) override {
    const auto refuse = [&](const std::string& cause) {
      throw Error({file_name(), line},
                  fmt::format("'{}' is not a row, {}", excerpt(trim(text), 30), cause));
    };
    if (rows_.waiting() > 0) {
      refuse(fmt::format("and the grid above it has {}, not 9", counted(rows_.waiting(), "row")));
    }
    rows_.end();
    // Nine such lines may be a grid in a form that is not known here.
    if (++titles_ == kSide) refuse("nor are the 8 lines of text above it; start a comment with #");
  }

  void on_gap() override { rows_.gap(); }
  void on_end() override { rows_.end(); }

  const GridSink& take_;
  Rows rows_;
  int titles_ = 0;
};

class ValueScanner : public Scanner {
 public:
  using Scanner::Scanner;

  ValueRows rows;

  void on_grid(const Grid& grid, int line) override {
    for (int cell = 0; cell < kCells; ++cell) {
      add(std::to_string(grid[cell]), column_of(cell) == 0, line);
    }
  }

 private:
  void on_values(const Values& values, int line) override {
    const bool whole_grid = values.items.size() > kCells / 2;
    for (std::size_t at = 0; at < values.items.size(); ++at) {
      const int cell = cell_of(values.items[at]);
      add(cell == kNoCell ? std::string(values.items[at]) : std::to_string(cell),
          whole_grid ? at % kSide == 0 : at == 0, line);
    }
  }

  void add(std::string value, bool starts_row, int line) {
    constexpr int kMostValues = 100000;
    if (++count_ > kMostValues) {
      throw Error({file_name(), line}, "this file holds far more than the one grid of an answer");
    }
    if (starts_row) rows.emplace_back();
    rows.back().push_back(std::move(value));
  }

  void on_title(std::string_view /*text*/, int /*line*/) override {}
  void on_gap() override {}
  void on_end() override {}

  int count_ = 0;
};

ByteSource source_of(std::string_view bytes) {
  return [bytes]() mutable {
    const std::string_view chunk = bytes.substr(0, std::size_t{1} << 16U);
    bytes.remove_prefix(chunk.size());
    return chunk;
  };
}

}  // namespace
}  // namespace reading

void stream_grids(const ByteSource& source, const std::string& file_name, const GridSink& take) {
  bool found = false;
  const GridSink note_and_take = [&](const ReadGrid& read) {
    found = true;
    take(read);
  };
  reading::GridScanner(file_name, note_and_take).scan(source);
  if (!found) {
    throw Error({file_name, 1}, "there is no grid; write nine rows of nine numbers, 0 for empty");
  }
}

std::vector<ReadGrid> parse_grids(std::string_view bytes, const std::string& file_name) {
  std::vector<ReadGrid> grids;
  stream_grids(reading::source_of(bytes), file_name,
               [&](const ReadGrid& read) { grids.push_back(read); });
  return grids;
}

ReadGrid parse_grid(std::string_view bytes, const std::string& file_name) {
  std::optional<ReadGrid> only;
  stream_grids(reading::source_of(bytes), file_name, [&](const ReadGrid& read) {
    if (only)
      throw Error({file_name, read.line()}, "a second grid starts here; this takes only one");
    only = read;
  });
  return *only;
}

std::vector<std::vector<std::string>> parse_values(std::string_view bytes,
                                                   const std::string& file_name) {
  reading::ValueScanner scanner(file_name);
  try {
    scanner.on_grid(parse_grid(bytes, file_name).grid, 1);
  } catch (const Error&) {
    scanner.scan(reading::source_of(bytes));
  }
  return std::move(scanner.rows);
}

}  // namespace sudoku
