#include "text/decode.h"

#include "text/utf16.h"
#include "text/utf8.h"

namespace sudoku {
namespace {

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
