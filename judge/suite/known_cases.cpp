#include "suite/known_cases.h"

#include "grid/canonical.h"
#include "suite/case_files.h"

namespace sudoku {

KnownCases::KnownCases(const Suite& suite) {
  for (const Group& group : suite.groups) {
    for (const fs::path& file : list_group_folder(suite.folder / group.name).cases) {
      try {
        const ReadGrid read = read_case_file(file);
        add(read.grid, {file.string(), read.line()});
      } catch (const Error&) {
        continue;  // For `verify` to report.
      }
    }
  }
}

std::optional<Location> KnownCases::find(const Grid& puzzle) const {
  const auto found = by_canonical_form_.find(canonical_form(puzzle));
  return found == by_canonical_form_.end() ? std::nullopt : std::optional(found->second);
}

void KnownCases::add(const Grid& puzzle, const Location& where) {
  by_canonical_form_.emplace(canonical_form(puzzle), where);
}

}  // namespace sudoku
