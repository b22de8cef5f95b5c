#include <algorithm>

#include "sites/canvas/canvas.h"

namespace sudoku {
namespace {

// "Sudoku" for "Sudoku (123)".
std::string_view canvas_title(std::string_view title) {
  if (!title.ends_with(')')) return title;
  const std::string_view inside = title.substr(0, title.size() - 1);
  const std::string_view rest = inside.substr(0, inside.size() - final_digits(inside).size());
  return rest != inside && rest.ends_with('(') ? trim(rest.substr(0, rest.size() - 1)) : title;
}

// Canvas translates the label, and then it is the last labelled row above the students.
const SheetRow* points_row(const Sheet& sheet, const SheetLayout& layout) {
  const std::size_t label = layout.names.empty() ? 0 : layout.names.front();
  const SheetRow* points = nullptr;
  for (std::size_t index = layout.header + 1; index < sheet.rows().size(); ++index) {
    const SheetRow& row = sheet.rows()[index];
    if (SheetHeader::key_of(row[label]) == "pointspossible") return &row;
    if (index < layout.student_rows.front() && !row[label].empty()) points = &row;
  }
  return points;
}

}  // namespace

bool read_canvas_header(SheetHeader& header) {
  SheetLayout& layout = header.layout;
  layout.site_id = header.first_titled({"id"});
  if (!layout.site_id || header.titled({"student", "sisuserid", "sisloginid"}).empty())
    return false;
  header.find_students();
  const SheetRow* points = points_row(header.sheet, layout);
  const SheetHeader::Columns fixed =
      header.titled({"section", "integrationid", "rootaccount", "notes"});
  const auto takes_grades = [&](std::size_t column) {
    if (canvas_title(header.titles[column]) != header.titles[column]) return true;
    const bool is_total = points != nullptr && (*points)[column].starts_with('(');
    return header.is_free(column) && !is_total && std::ranges::count(fixed, column) == 0;
  };
  header.choose_grade(header.where(takes_grades), canvas_title);
  // Canvas refuses a sheet without Section.
  const SheetHeader::Columns needed = header.titled({"section", "integrationid", "rootaccount"});
  header.keep_only([&](std::size_t column) {
    return !header.is_free(column) || std::ranges::count(needed, column) > 0;
  });
  if (points != nullptr) header.read_maximum((*points)[layout.grade], points->line);
  // The download has the name only in lower case and without spaces.
  for (const std::size_t row : layout.student_rows) {
    if (const auto name = header.first_titled({"student"}))
      layout.facts[row].name = header.sheet.rows()[row][*name];
  }
  header.close_rows(layout.grade, {"ex"}, IssueKind::kExcused);
  header.close_rows(layout.grade, {"n/a"}, IssueKind::kLockedRow);
  return true;
}

}  // namespace sudoku
