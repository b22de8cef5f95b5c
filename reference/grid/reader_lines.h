#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "grid/reader.h"

namespace sudoku::reading {

using LineSink = std::function<void(std::string_view text, int number)>;

// Decodes the bytes and cuts them into lines. Only UTF-16 is held in memory as a whole.
void for_each_line(const ByteSource& source, const std::string& file_name, const LineSink& take);

// The line without its comment, and with ASCII in place of typographic and box-drawing characters.
// Throws an Error if it is not text.
std::string plain_line(std::string_view line, const std::string& file_name, int number);

}  // namespace sudoku::reading
