#include <algorithm>

#include "sites/blackboard/blackboard.h"

namespace sudoku {
namespace {

// "Sudoku" for "Sudoku [Total Pts: 10 Score] |123".
std::string_view blackboard_title(std::string_view title) {
  const std::string_view rest = title.substr(0, title.size() - final_digits(title).size());
  if (rest == title || !rest.ends_with('|')) return title;
  return trim(rest.substr(0, std::min(rest.rfind('['), rest.size() - 1)));
}

}  // namespace

bool read_blackboard_header(SheetHeader& header) {
  SheetLayout& layout = header.layout;
  const SheetRow& titles = header.titles;
  SheetHeader::Columns graded = header.where(
      [&](std::size_t column) { return blackboard_title(titles[column]) != titles[column]; });
  if (graded.empty()) return false;
  if (header.titled({"username"}).empty() && graded.front() > 2) {
    // In any language: last name, first name, username.
    layout.names = {0, 1};
    layout.ids.insert(layout.ids.begin(), 2);
  }
  header.find_students();
  // The site offers comments only with a download of one column.
  if (graded.size() == 1)
    layout.comment = header.first_titled({"feedbacktolearner", "feedbacktouser"});
  std::erase_if(graded, [&](std::size_t column) {
    return titles[column].find(": up to ") != std::string::npos;  // Blackboard computes these.
  });
  header.choose_grade(graded, blackboard_title);
  header.keep_only(
      [&](std::size_t column) { return blackboard_title(titles[column]) == titles[column]; });
  const std::string_view title = titles[layout.grade];
  const std::string_view points = title.substr(blackboard_title(title).size());
  const std::string_view inside = points.substr(0, points.rfind(']') + 1);
  if (const std::size_t first = inside.find_first_of("0123456789"); first != std::string::npos) {
    header.read_maximum(inside.substr(first, inside.find_last_of("0123456789") + 1 - first),
                        titles.line);
  }
  layout.statuses = {"needs grading", "in progress"};
  return true;
}

}  // namespace sudoku
