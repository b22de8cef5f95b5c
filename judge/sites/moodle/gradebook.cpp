#include <algorithm>

#include "sites/gradebook/cells.h"
#include "sites/moodle/moodle.h"

namespace sudoku {
namespace {

// Of the rows below the header that end their first cell with a number, if there are any.
template <typename Test>
bool all_participants(const SheetHeader& header, Test test) {
  bool any = false;
  for (std::size_t index = header.layout.header + 1; index < header.sheet.rows().size(); ++index) {
    const SheetRow& row = header.sheet.rows()[index];
    if (final_digits(row[0]).empty()) continue;
    if (!test(row)) return false;
    any = true;
  }
  return any;
}

// In any language, each row begins "<Participant> 12", and the maximum, with its decimals, is the
// last number that is the same in all rows. The grade stands before it.
std::optional<std::size_t> translated_maximum(const SheetHeader& header) {
  const std::size_t width = header.titles.cells.size();
  const std::size_t below = header.layout.header + 1;
  if (width < 6 || header.titles[1].empty() || below == header.sheet.rows().size())
    return std::nullopt;
  const auto label = [](const SheetRow& row) {
    return row[0].substr(0, row[0].size() - final_digits(row[0]).size());
  };
  const SheetRow& first = header.sheet.rows()[below];
  if (label(first).size() < 4 ||
      !all_participants(header, [&](auto& row) { return label(row) == label(first); })) {
    return std::nullopt;
  }
  const SheetHeader::Columns same = header.where([&](std::size_t column) {
    return column > 2 && column + 2 < width && parse_sheet_number(first[column]) &&
           all_participants(header, [&](auto& row) { return row[column] == first[column]; });
  });
  return same.empty() ? std::nullopt : std::optional(same.back());
}

// With several markers, columns such as "Marker 2 comment" follow that of the comments.
bool is_general(const std::string& title) {
  return !title.empty() && title.find_first_of("0123456789") == std::string::npos;
}

void read_translated_ending(SheetHeader& header) {
  SheetLayout& layout = header.layout;
  // "Grade can be changed" follows the maximum, or the state of a marking workflow after that.
  for (const std::size_t column : {layout.grade + 2, layout.grade + 3}) {
    header.close_rows(
        column, {"no", "nein",  "non",   "não",   "nee", "nej", "nei", "ei", "nie", "ne", "nem",
                 "nu", "hayır", "tidak", "không", "нет", "ні",  "όχι", "לא", "لا",  "否", "いいえ"},
        IssueKind::kLockedRow);
  }
  // The other columns that can come last hold a date or "-" in every row.
  const std::size_t last =
      header.where([&](std::size_t one) { return is_general(header.titles[one]); }).back();
  if (last > layout.grade + 1 &&
      !all_participants(header, [&](auto& row) { return !row[last].empty(); })) {
    layout.comment = last;
  }
}

}  // namespace

bool read_moodle_header(SheetHeader& header) {
  SheetLayout& layout = header.layout;
  layout.is_one_assignment = layout.stops_at_maximum = layout.numbers_participants = true;
  layout.groups_thousands = false;
  layout.site_id = header.first_titled({"identifier"});
  const bool is_translated = !layout.site_id || header.titled({"grade"}).empty();
  const std::optional<std::size_t> maximum =
      is_translated ? translated_maximum(header) : header.first_titled({"maximumgrade"});
  if (is_translated && !maximum) return false;
  if (is_translated) {
    layout.site_id = 0;
    // With anonymous marking there are no names, and the grade follows the status.
    layout.names.assign(maximum > 3U ? 1 : 0, 1);
    layout.ids = header.where([&](std::size_t column) {
      return all_participants(
          header, [&](auto& row) { return row[column].find('@') != std::string::npos; });
    });
  }
  header.find_students();
  if (!header.titled({"scale"}).empty())
    header.refuse("the assignment is graded on a scale, not in points");
  header.choose_grade(is_translated ? SheetHeader::Columns{maximum.value_or(1) - 1}
                                    : header.titled({"grade"}));
  for (const std::size_t index : layout.student_rows) {
    const SheetRow& row = header.sheet.rows()[index];
    if (maximum && !layout.maximum) header.read_maximum(row[*maximum], row.line);
    // The download's names lack their punctuation.
    if (layout.names.size() == 1) layout.facts[index].name = row[layout.names.front()];
  }
  layout.comment = header.first_titled({"feedbackcomments"});
  if (const auto column = header.first_titled({"gradecanbechanged"}))
    header.close_rows(*column, {"no"}, IssueKind::kLockedRow);
  is_translated ? read_translated_ending(header) : read_moodle_hand_ins(header);
  layout.upload_help =
      "When you upload it to Moodle, tick 'Allow updating records that have been modified more "
      "recently in Moodle than in the spreadsheet'. Otherwise Moodle may skip the students who "
      "already have a grade or a feedback file.";
  return true;
}

}  // namespace sudoku
