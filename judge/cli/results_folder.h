#pragma once

#include <string>
#include <string_view>

#include "grading/class_results.h"

// Care for the files in the --out folder of `grade` and `report`, where the user may keep others.
namespace sudoku {

// A new folder is private. Throws an Error if files of the user's own would be replaced. `sheet`
// is the gradebook that is to be read, if any.
void prepare_results_folder(const fs::path& folder, const fs::path& sheet);

Error in_the_way(const fs::path& file);
void write_if_changed(const fs::path& file, const std::string& bytes);
std::string digest_of_bytes(std::string_view bytes);
std::string digest_of_file(const fs::path& file);
// Throws an Error if grades.csv is not as the judge wrote it.
void refuse_edited_grades(Store& store);
void write_grades(Store& store, const std::string& bytes);
// Renames a sheet to a name that no site takes, and says why.
void set_aside(const fs::path& sheet, const std::string& why);
// The pages of students who are gone, and what a crash left half written.
void remove_stale_files(const fs::path& folder, const ClassResults& results);

}  // namespace sudoku
