#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace sudoku {

struct CodePoint {
  char32_t value = 0;
  std::size_t length = 0;  // In bytes; 0 where the bytes are not valid UTF-8.
};

CodePoint first_code_point(std::string_view text);
bool is_valid_utf8(std::string_view text);
void append_utf8(std::string& text, char32_t value);

// The no-break and typographic spaces that come with text copied from a web page.
bool is_unusual_space(char32_t value);
// Zero-width spaces and joiners, direction marks and a stray byte-order mark.
bool is_invisible(char32_t value);

}  // namespace sudoku
