#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/files.h"
#include "languages/language.h"

namespace sudoku {

// A path as valid UTF-8, with accents composed. A name that is not UTF-8 is read as DOS or Windows
// would have written it.
std::string decode_name(std::string_view bytes);

std::string_view last_component(std::string_view path);
// "a" for "a.cpp" and for "a.tar.gz".
std::string_view without_extension(std::string_view name);
bool is_digits(std::string_view text);
// The digits of `text` as one number; 0 if there are none, or too many.
std::uint64_t number_in(std::string_view text);

bool is_archive_name(std::string_view path);
// A source file that is not a header, or an archive.
bool may_hold_solution(std::string_view path);
// What a file manager or git leaves in any folder.
bool is_litter(std::string_view name);
// A folder whose content is never needed.
bool is_clutter_folder(std::string_view name);

// A hidden file, or one in such a folder.
bool is_clutter(const fs::path& relative_path);
// Whether some language compiles or includes a file of this name.
bool is_source_name(const fs::path& path);
// The first language that compiles a file of this name, or null.
const Language* language_of_source(const fs::path& path);

}  // namespace sudoku
