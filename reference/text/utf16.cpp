#include "text/utf16.h"

#include <algorithm>
#include <array>

#include "text/utf8.h"

namespace sudoku {

std::optional<std::endian> utf16_order(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return std::endian::little;
  if (bytes.starts_with("\xFE\xFF")) return std::endian::big;
  // Unmarked UTF-16 that is mostly ASCII has a zero in one half of most pairs.
  const std::string_view start = bytes.substr(0, 512);
  std::array<std::size_t, 2> zeros{};
  for (std::size_t i = 0; i < start.size(); ++i) zeros[i % 2] += start[i] == '\0' ? 1 : 0;
  const std::size_t quarter = start.size() / 4;
  if (zeros[1] > quarter && zeros[0] < quarter / 4 + 1) return std::endian::little;
  if (zeros[0] > quarter && zeros[1] < quarter / 4 + 1) return std::endian::big;
  return std::nullopt;
}

std::string from_utf16(std::string_view bytes, std::endian order) {
  const std::size_t high = order == std::endian::big ? 0 : 1;
  const auto unit = [&](std::size_t at) -> char32_t {
    if (at + 1 >= bytes.size()) return 0xFFFD;
    return static_cast<unsigned char>(bytes[at + high]) * 256U +
           static_cast<unsigned char>(bytes[at + 1 - high]);
  };
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 2) {
    char32_t value = unit(at);
    if ((value & 0xFC00U) == 0xD800 && (unit(at + 2) & 0xFC00U) == 0xDC00) {
      at += 2;
      value = 0x10000 + ((value & 0x3FFU) << 10U) + (unit(at) & 0x3FFU);
    } else if ((value & 0xF800U) == 0xD800) {
      value = 0xFFFD;
    }
    append_utf8(text, value);
  }
  return text;
}

std::string to_utf16(std::string_view utf8, std::endian order) {
  std::string bytes;
  const auto put_unit = [&](char32_t unit) {
    const char high = static_cast<char>(unit >> 8U);
    const char low = static_cast<char>(unit & 0xFFU);
    bytes += order == std::endian::big ? std::string{high, low} : std::string{low, high};
  };
  while (!utf8.empty()) {
    const CodePoint point = first_code_point(utf8);
    if (point.value >= 0x10000) {
      put_unit(0xD800 + ((point.value - 0x10000) >> 10U));
      put_unit(0xDC00 + (point.value & 0x3FFU));
    } else {
      put_unit(point.length == 0 ? 0xFFFD : point.value);
    }
    utf8.remove_prefix(std::max<std::size_t>(point.length, 1));
  }
  return bytes;
}

}  // namespace sudoku
