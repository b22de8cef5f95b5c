#include "gradebook/encoding.h"

#include <algorithm>

#include "text/decode.h"
#include "text/error.h"
#include "text/utf8.h"

namespace sudoku {
namespace {

bool is_valid_utf8(std::string_view text) {
  while (const std::size_t length = text.empty() ? 0 : first_code_point(text).length) {
    text.remove_prefix(length);
  }
  return text.empty();
}

}  // namespace

Encoding::Encoding(std::string_view file) {
  for (const char* mark : {"\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"}) {
    if (file.starts_with(mark)) mark_ = mark;
  }
  const std::size_t zero = mark_.empty() ? file.substr(0, 64).find('\0') : std::string_view::npos;
  if (mark_.size() == 2) {
    kind_ = mark_ == "\xFF\xFE" ? Kind::kUtf16Little : Kind::kUtf16Big;
  } else if (zero != std::string_view::npos) {
    kind_ = zero % 2 == 1 ? Kind::kUtf16Little : Kind::kUtf16Big;
  } else if (!is_valid_utf8(file)) {
    kind_ = Kind::kCodePage;
  }
}

std::string Encoding::narrow(std::string_view file) const {
  file.remove_prefix(mark_.size());
  if (kind_ == Kind::kUtf8 || kind_ == Kind::kCodePage) return std::string(file);
  const std::size_t high = kind_ == Kind::kUtf16Big ? 0 : 1;
  const auto take_unit = [&]() -> char32_t {
    if (file.size() < 2) throw Error("its UTF-16 text is cut short");
    const char32_t unit =
        static_cast<unsigned char>(file[high]) * 256U + static_cast<unsigned char>(file[1 - high]);
    file.remove_prefix(2);
    return unit;
  };
  std::string text;
  while (!file.empty()) {
    char32_t value = take_unit();
    if ((value & 0xF800U) == 0xD800) {
      const char32_t low = take_unit();
      if (value >= 0xDC00 || (low & 0xFC00U) != 0xDC00) throw Error("its UTF-16 text is damaged");
      value = 0x10000 + ((value & 0x3FFU) << 10U) + (low & 0x3FFU);
    }
    append_utf8(text, value);
  }
  return text;
}

std::string Encoding::widen(std::string_view text) const {
  std::string file = mark_;
  if (kind_ == Kind::kUtf8 || kind_ == Kind::kCodePage) return file.append(text);
  const auto put_unit = [&](char32_t unit) {
    const char high = static_cast<char>(unit >> 8U);
    const char low = static_cast<char>(unit & 0xFFU);
    file += kind_ == Kind::kUtf16Big ? std::string{high, low} : std::string{low, high};
  };
  while (!text.empty()) {
    const CodePoint point = first_code_point(text);
    if (point.value >= 0x10000) {
      put_unit(0xD800 + ((point.value - 0x10000) >> 10U));
      put_unit(0xDC00 + (point.value & 0x3FFU));
    } else {
      put_unit(point.value);
    }
    text.remove_prefix(std::max<std::size_t>(point.length, 1));
  }
  return file;
}

std::string Encoding::from_utf8(std::string_view text) const {
  std::string result;
  while (!text.empty()) {
    const std::size_t length = first_code_point(text).length;
    const bool fits = length == 1 || (length > 1 && kind_ != Kind::kCodePage);
    result += fits ? text.substr(0, length) : "?";
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return result;
}

std::string Encoding::to_utf8(std::string_view text) const {
  return plain_spaces(kind_ == Kind::kCodePage ? decode_text(text) : text);
}

}  // namespace sudoku
