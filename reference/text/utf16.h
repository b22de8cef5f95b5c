#pragma once

#include <bit>
#include <optional>
#include <string>
#include <string_view>

namespace sudoku {

// Nothing, unless a file is UTF-16, with or without a byte-order mark.
std::optional<std::endian> utf16_order(std::string_view bytes);

// Between UTF-16 and UTF-8. What is damaged becomes U+FFFD.
std::string from_utf16(std::string_view bytes, std::endian order);
std::string to_utf16(std::string_view utf8, std::endian order);

}  // namespace sudoku
