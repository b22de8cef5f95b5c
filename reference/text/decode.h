#pragma once

#include <string>
#include <string_view>

namespace sudoku {

// A file's bytes as UTF-8 with "\n" line ends and no byte-order mark. Takes UTF-8 and UTF-16 of
// either byte order, marked or not; a byte that is not valid UTF-8 is read as Windows-1252.
std::string decode_text(std::string_view bytes);

// Makes unusual spaces plain and drops invisible characters. Line numbers stay as they were.
std::string plain_spaces(std::string_view utf8);

}  // namespace sudoku
