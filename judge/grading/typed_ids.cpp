#include "grading/typed_ids.h"

#include <fmt/format.h>

#include "sites/gradebook/cells.h"
#include "text/printable.h"
#include "text/strings.h"

namespace sudoku {

TypedIds::TypedIds(const std::vector<Student>& students) {
  for (const Student& student : students) ids_by_key_.emplace(id_key(student.id), student.id);
}

std::string TypedIds::find(const std::string& typed, const Location& where) const {
  if (typed.empty()) throw Error(where, "this row has no id");
  std::vector<std::string> ids;
  for (auto [one, end] = ids_by_key_.equal_range(id_key(typed)); one != end; ++one) {
    if (one->second == typed) return typed;
    ids.push_back(one->second);
  }
  if (ids.size() > 1)
    throw Error(where, "the id '" + excerpt(typed, 60) + "' could be " + list_in_words(ids, "or"));
  return ids.empty() ? "" : ids.front();
}

Error repeated_id(const std::string& typed, const Location& where, int first_line) {
  return {where, fmt::format("the id '{}' is also on line {}; give each student one row",
                             excerpt(typed, 60), first_line)};
}

}  // namespace sudoku
