#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sudoku {

std::string_view trim(std::string_view text);
std::string to_lower(std::string_view text);  // ASCII letters only.
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);
std::vector<std::string_view> split(std::string_view text, char separator);
// Like split on '\n', but a final line break starts no further line.
std::vector<std::string_view> split_lines(std::string_view text);
std::string join(const std::vector<std::string>& parts, std::string_view separator);
// "a", "a and b", "a, b and c".
std::string list_in_words(const std::vector<std::string>& parts, std::string_view last = "and");
// "1 grid", "2 grids".
std::string counted(std::uint64_t count, std::string_view noun);

// The whole of `text` as a decimal number that fits the type.
template <typename Number>
std::optional<Number> parse_number(std::string_view text) {
  Number value{};
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc() || stop != end) return std::nullopt;
  return value;
}

}  // namespace sudoku
