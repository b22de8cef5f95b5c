#include "grid/reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "grid/reader_puzzles.h"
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
std::string why_not_cells(const std::vector<std::string_view>& values) {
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

// What a contest's input starts with: the number of grids, or "9 9" for their size.
std::optional<std::size_t> count_in(std::string_view line) {
  const std::string_view text = trim(line);
  if (text == "9 9") return kSide;
  constexpr std::size_t kMostDigits = 6;
  if (text.size() > kMostDigits || text.starts_with('0')) return std::nullopt;
  return parse_number<std::size_t>(text);
}

// Fields, or one value, as against the words of a title.
bool is_like_list_row(std::string_view line) {
  const std::string_view text = trim(line);
  return !is_statistic(text) &&
         (text.find_first_of(",;\t") != text.npos || text.find(' ') == text.npos);
}

bool is_like_header(std::string_view line) {
  return line.find_first_of("#/") == line.npos;
}

class GridScanner : public Scanner {
 public:
  GridScanner(const std::string& name, const GridSink& take)
      : Scanner(name), puzzles_(name, take), rows_(name, puzzles_) {}

  GridCounts read(const ByteSource& source) {
    scan(source);
    GridCounts counts = puzzles_.finish();
    if (is_list_) count_loose_rows();
    counts.rows_without_grid = rows_without_grid_;
    counts.first_without_grid = first_without_grid_;
    if (counts.puzzles == 0) {
      throw Error({file_name(), 1},
                  "there is no grid; write nine rows of nine numbers, 0 for empty");
    }
    const bool is_size = count_ == kSide && counts.puzzles == 1;
    if (count_ && count_ != counts.puzzles && !is_size) {
      throw Error({file_name(), count_line_},
                  fmt::format("this line announces {}, but the file holds {}",
                              counted(*count_, "puzzle"), counts.puzzles));
    }
    return counts;
  }

 private:
  void on_grid(const Grid& grid, int line) override {
    rows_.end();
    titles_ = 0;
    started_ = is_list_ = true;
    count_loose_rows();
    ReadGrid read{grid};
    read.row_lines.fill(line);
    puzzles_.add(read);
  }

  void on_values(std::string_view text, const Values& values, int line) override {
    std::string fault = why_not_cells(values.items);
    if (!std::exchange(started_, true) && !fault.empty() && (count_ = count_in(text))) {
      count_line_ = line;
      if (values.items.size() > 2) rows_.note_bad_row(std::move(fault), line);
      return;
    }
    if (!fault.empty()) throw Error({file_name(), line}, fault);
    titles_ = 0;
    if (values.items.size() == kSide) {
      is_list_ = false;
      loose_rows_.clear();
      return rows_.add(values.items, values.padded, line);
    }
    Grid grid;
    for (int cell = 0; cell < kCells; ++cell) {
      grid[cell] = static_cast<std::uint8_t>(cell_of(values.items[cell]));
    }
    on_grid(grid, line);
  }

  void on_title(std::string_view text, const Values& values, int line) override {
    // Nine values, or words among many cells, are a title until a grid turns out to lack a row.
    const auto is_cell = [](std::string_view item) { return cell_of(item) != kNoCell; };
    const bool like_a_row =
        values.items.size() == kSide || std::ranges::count_if(values.items, is_cell) >= kSide - 3;
    const std::string fault = like_a_row ? why_not_cells(values.items) : "";
    const auto refuse = [&](const std::string& cause) {
      if (!fault.empty()) throw Error({file_name(), line}, fault);
      throw Error({file_name(), line},
                  fmt::format("'{}' is not a row, {}", excerpt(trim(text), 30), cause));
    };
    if (rows_.waiting() > 0) {
      refuse(fmt::format("and the grid above it has {}, not 9", counted(rows_.waiting(), "row")));
    }
    rows_.end();
    rows_.note_bad_row(fault, line);
    puzzles_.label(text);
    const bool is_first = !std::exchange(has_text_, true) && !started_;
    if (is_like_list_row(text) && !(is_first && is_like_header(text))) loose_rows_.push_back(line);
    // Nine such lines may be a grid in a form that is not known here.
    if (!is_statistic(text) && ++titles_ == kSide) {
      refuse("nor are the 8 lines of text above it; start a comment with #");
    }
  }

  void on_key(std::string_view text) override {
    if (rows_.waiting() == 0) rows_.gap();  // A finished grid keeps the label that it had.
    puzzles_.label(text);
  }

  void on_gap() override { rows_.gap(); }
  void on_end() override { rows_.end(); }

  void count_loose_rows() {
    if (rows_without_grid_ == 0 && !loose_rows_.empty()) first_without_grid_ = loose_rows_.front();
    rows_without_grid_ += std::exchange(loose_rows_, {}).size();
  }

  Puzzles puzzles_;
  Rows rows_;
  int titles_ = 0;
  bool started_ = false;
  std::optional<std::size_t> count_;
  int count_line_ = 0;
  bool has_text_ = false;
  bool is_list_ = false;         // Whether the last grid was on one line.
  std::vector<int> loose_rows_;  // Since the last grid. They are titles if nine rows follow.
  std::size_t rows_without_grid_ = 0;
  int first_without_grid_ = 0;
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
  void on_values(std::string_view /*text*/, const Values& values, int line) override {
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

GridCounts stream_grids(const ByteSource& source, const std::string& file_name,
                        const GridSink& take) {
  return reading::GridScanner(file_name, take).read(source);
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
  std::optional<Grid> only;
  try {
    const GridCounts counts = stream_grids(reading::source_of(bytes), file_name,
                                           [&](const ReadGrid& read) { only = read.grid; });
    if (counts.puzzles + counts.passed_over > 1) only.reset();
  } catch (const Error&) {
    only.reset();
  }
  if (only) {
    scanner.on_grid(*only, 1);
  } else {
    scanner.scan(reading::source_of(bytes));
  }
  return std::move(scanner.rows);
}

}  // namespace sudoku
