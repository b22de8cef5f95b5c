#include "grading/typed_times.h"

#include <map>

#include "grading/typed_ids.h"
#include "sites/gradebook/table.h"
#include "text/printable.h"

namespace sudoku {

TypedTimes::TypedTimes(const Sheet& sheet) {
  const Table table(sheet, {"id"});
  table.require("time");
  for (const SheetRow* row : table.rows()) {
    const std::string text = table.cell(*row, {"time"});
    if (text.empty()) continue;
    const Location where{sheet.file(), row->line};
    const std::optional<Time> time = parse_time(text);
    if (!time) {
      throw Error(where, "cannot tell what time '" + excerpt(text, 40) +
                             "' is; write it as 2026-09-20 23:59, with the year first");
    }
    rows_.push_back({table.cell(*row, {"id"}), *time, where});
  }
}

Issues TypedTimes::give_to(std::vector<Student>& students) const {
  const TypedIds ids(students);
  Issues issues;
  std::map<std::string, const Row*> by_id;
  for (const Row& row : rows_) {
    const std::string id = ids.find(row.id, row.where);
    if (id.empty()) {
      issues.push_back(Issue(IssueKind::kTimeOfNobody, {},
                             {row.where.text() + " (" + excerpt(row.id, 60) + ")"}));
    } else if (const auto [first, is_new] = by_id.emplace(id, &row); !is_new) {
      throw repeated_id(row.id, row.where, first->second->where.line);
    }
  }
  for (Student& student : students) {
    const auto row = by_id.find(student.id);
    student.typed_time = row == by_id.end() ? std::nullopt : std::optional(row->second->time);
  }
  return issues;
}

}  // namespace sudoku
