#include "text/printable.h"

#include <fmt/format.h>

#include <algorithm>

#include "text/strings.h"
#include "text/utf8.h"

namespace sudoku {
namespace {

bool is_control(char32_t value) {
  return value < 0x20 || (value >= 0x7F && value < 0xA0) || value == 0x2028 || value == 0x2029;
}

// GitHub's runner obeys "::" after leading spaces, and "##[" anywhere.
bool starts_runner_command(std::string_view before, std::string_view rest) {
  if (rest.starts_with('[')) return before.ends_with("##");
  return rest.starts_with("::") && std::ranges::all_of(before, [](char byte) {
           return byte == ' ' || static_cast<unsigned char>(byte) >= 0x80;
         });
}

}  // namespace

std::string printable(std::string_view bytes) {
  const auto is_plain = [](char byte) {
    return byte >= ' ' && byte <= '~' && byte != ':' && byte != '[';
  };
  std::string text;
  while (!bytes.empty()) {
    if (const auto plain = std::ranges::find_if_not(bytes, is_plain) - bytes.begin(); plain > 0) {
      text += bytes.substr(0, plain);
      bytes.remove_prefix(plain);
      continue;
    }
    const CodePoint point = first_code_point(bytes);
    if (point.value == '\t') {
      text += "    ";
    } else if (point.length > 1 &&
               (is_control(point.value) || is_stray_invisible(point.value, text))) {
      text += fmt::format("\\u{:04x}", static_cast<unsigned>(point.value));
    } else if (point.length == 0 || is_control(point.value) || starts_runner_command(text, bytes)) {
      text += fmt::format("\\x{:02x}", static_cast<unsigned char>(bytes[0]));
    } else {
      text += bytes.substr(0, point.length);
    }
    bytes.remove_prefix(std::max<std::size_t>(point.length, 1));
  }
  return text;
}

std::string printable_lines(std::string_view bytes) {
  std::vector<std::string> lines;
  for (std::string_view line : split_lines(bytes)) {
    if (line.ends_with('\r')) line.remove_suffix(1);
    lines.push_back(printable(line));
  }
  return join(lines, "\n");
}

std::string excerpt(std::string_view bytes, std::size_t width) {
  constexpr std::string_view kEllipsis = "...";
  constexpr std::size_t kLongestCharacter = 4;
  std::string text = printable(bytes.substr(0, (width + 1) * kLongestCharacter));
  std::size_t cut = 0;
  std::size_t at = 0;
  for (std::size_t count = 0; at < text.size() && count < width; ++count) {
    if (count + kEllipsis.size() <= width) cut = at;
    at += first_code_point(std::string_view(text).substr(at)).length;
  }
  if (at < text.size()) text.replace(cut, std::string::npos, kEllipsis);
  return text;
}

std::string shell_word(std::string_view text) {
  constexpr std::string_view kPlain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./,:@";
  if (!text.empty() && text.find_first_not_of(kPlain) == std::string_view::npos) {
    return std::string(text);
  }
  return "'" + replace_all(text, "'", "'\\''") + "'";
}

}  // namespace sudoku
