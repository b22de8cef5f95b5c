#include "text/decode.h"

#include <array>
#include <bit>
#include <optional>

#include "text/utf8.h"

namespace sudoku {
namespace {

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

char32_t from_windows_1252(unsigned char byte) {
  constexpr std::u16string_view kFrom0x80 =
      u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  return byte < 0xA0 ? kFrom0x80[byte - 0x80U] : byte;
}

}  // namespace

std::string decode_text(std::string_view bytes) {
  std::string converted;
  if (const auto order = utf16_order(bytes)) {
    converted = from_utf16(bytes, *order);
    bytes = converted;
  }
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);

  std::string text;
  text.reserve(bytes.size());
  while (!bytes.empty()) {
    const CodePoint point = first_code_point(bytes);
    if (point.length == 0) {
      append_utf8(text, from_windows_1252(static_cast<unsigned char>(bytes[0])));
    } else if (point.value != '\r') {
      append_utf8(text, point.value);
    } else if (!bytes.starts_with("\r\n") && !bytes.starts_with("\r\r\n")) {
      text += '\n';
    }
    bytes.remove_prefix(point.length == 0 ? 1 : point.length);
  }
  return text;
}

std::string plain_spaces(std::string_view utf8) {
  std::string text;
  text.reserve(utf8.size());
  while (!utf8.empty()) {
    const CodePoint point = first_code_point(utf8);
    const std::size_t length = point.length == 0 ? 1 : point.length;
    if (is_unusual_space(point.value)) {
      text += ' ';
    } else if (!is_invisible(point.value)) {
      text += utf8.substr(0, length);
    }
    utf8.remove_prefix(length);
  }
  return text;
}

}  // namespace sudoku
