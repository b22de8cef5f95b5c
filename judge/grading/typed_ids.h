#pragma once

#include <map>
#include <string>
#include <vector>

#include "sites/student.h"

namespace sudoku {

// Finds students by their ids as a person types them and a spreadsheet saves them.
class TypedIds {
 public:
  explicit TypedIds(const std::vector<Student>& students);

  // The student's own id, or empty if it is nobody's. Throws an Error about `where` if several fit.
  std::string find(const std::string& typed, const Location& where) const;

 private:
  std::multimap<std::string, std::string> ids_by_key_;
};

// For a student's second row.
Error repeated_id(const std::string& typed, const Location& where, int first_line);

}  // namespace sudoku
