#include "grid/reader_lines.h"

#include <algorithm>

#include "text/decode.h"
#include "text/error.h"
#include "text/utf8.h"

namespace sudoku::reading {
namespace {

constexpr std::size_t kBytesToTellEncoding = 512;

// Takes "\n", "\r\n", "\r\r\n" and "\r" as line ends, wherever the chunks happen to end.
class LineCutter {
 public:
  explicit LineCutter(const LineSink& take) : take_(take) {}

  void add(std::string_view chunk) {
    std::size_t feed = chunk.find('\n');
    for (std::size_t at = 0; at < chunk.size();) {
      if (feed < at) feed = chunk.find('\n', at);
      const std::string_view rest = chunk.substr(at, feed - at);
      const std::string_view text = rest.substr(0, rest.find('\r'));
      if (!text.empty()) settle_returns();
      at += text.size();
      if (at == chunk.size()) {
        partial_ += text;
      } else {
        end_line(text, chunk[at++]);
      }
    }
  }

  void finish() {
    if (!partial_.empty()) end_line("", '\n');
  }

 private:
  void end_line(std::string_view text, char end) {
    if (returns_ == 0) {
      take_(partial_.empty() ? text : partial_.append(text), ++number_);
      partial_.clear();
    }
    returns_ = end == '\r' ? returns_ + 1 : 0;
  }

  // Carriage returns that no line feed followed each ended a line.
  void settle_returns() {
    for (; returns_ > 1; --returns_) take_("", ++number_);
    returns_ = 0;
  }

  const LineSink& take_;
  std::string partial_;
  int returns_ = 0;
  int number_ = 0;
};

std::string_view ascii_for(char32_t value) {
  const auto among = [value](std::u32string_view set) { return set.find(value) != set.npos; };
  if (among(U"│┃║┆┊╎｜¦")) return "|";
  if (value >= U'─' && value <= U'╿') return "+";
  if (among(U"·•∙□")) return ".";
  if (among(U"‐‑–—−")) return "-";
  if (among(U"‘’“”")) return "\"";
  if (value >= U'０' && value <= U'９') return {&"0123456789"[value - U'０'], 1};
  if (value == U'，') return ",";
  return value == U'…' ? "..." : "";
}

std::string simplify_characters(std::string_view line) {
  const std::string decoded = plain_spaces(decode_text(line));
  std::string text;
  for (std::string_view rest = decoded; !rest.empty();) {
    const CodePoint point = first_code_point(rest);
    const std::string_view ascii = ascii_for(point.value);
    text += ascii.empty() ? rest.substr(0, point.length) : ascii;
    rest.remove_prefix(std::max<std::size_t>(point.length, 1));
  }
  return text;
}

// What a spreadsheet writes in a cell whose formula failed is a bad cell, not a comment.
std::size_t comment_start(std::string_view line) {
  std::size_t hash = line.find('#');
  for (const char* failure :
       {"#N/A", "#REF!", "#VALUE!", "#NAME?", "#NUM!", "#DIV/0!", "#NULL!", "#SPILL!", "#ERROR!"}) {
    if (hash != line.npos && line.substr(hash).starts_with(failure)) hash = line.npos;
  }
  return std::min(hash, line.find("//"));
}

}  // namespace

void for_each_line(const ByteSource& source, const std::string& file_name, const LineSink& take) {
  std::size_t total = 0;
  bool ended = false;
  const auto next = [&] {
    const std::string_view chunk = ended ? std::string_view() : source();
    ended = chunk.empty();
    total += chunk.size();
    if (total > kLargestGridInput) throw Error({file_name}, "the file is over the limit of 64 MiB");
    return chunk;
  };

  std::string start;
  while (!ended && start.size() < kBytesToTellEncoding) start += next();
  if (!utf16_of(start).empty()) {
    while (!ended) start += next();
    start = decode_text(start);
  }
  LineCutter cutter(take);
  cutter.add(start);
  while (!ended) cutter.add(next());
  cutter.finish();
}

std::string plain_line(std::string_view line, const std::string& file_name, int number) {
  std::string text(line.substr(0, comment_start(line)));
  bool ascii = true;
  for (char& character : text) {
    const auto byte = static_cast<unsigned char>(character);
    constexpr char kDosEndOfFile = '\x1A';
    if (character == '\f' || character == '\v' || character == kDosEndOfFile) {
      character = ' ';
    } else if (byte < ' ' && character != '\t') {
      throw Error({file_name, number}, "this is not plain text; save the grid as text or as CSV");
    }
    ascii = ascii && byte < 0x80;
  }
  return ascii ? text : simplify_characters(text);
}

}  // namespace sudoku::reading
