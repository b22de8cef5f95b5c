#include <algorithm>
#include <map>
#include <regex>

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

// "Submitted for grading - 2 days 3 hours late - ...".
std::optional<std::chrono::seconds> late_by(const std::string& status) {
  static const std::regex span(R"((\d{1,4}) (year|day|hour|min|sec))");
  static const std::map<std::string, int> kSeconds = {
      {"year", 365 * 86400}, {"day", 86400}, {"hour", 3600}, {"min", 60}, {"sec", 1}};
  const std::size_t end = status.find(" late");
  if (end == std::string::npos) return std::nullopt;
  std::chrono::seconds total{0};
  for (std::sregex_iterator part(status.begin(), status.begin() + static_cast<std::ptrdiff_t>(end),
                                 span);
       part != std::sregex_iterator(); ++part) {
    total += std::chrono::seconds(std::stoll(part->str(1)) * kSeconds.at(part->str(2)));
  }
  return std::max(total, std::chrono::seconds(1));
}

void read_lateness(SheetHeader& header) {
  const auto status = header.first_titled({"status"});
  const auto time = header.first_titled({"lastmodified(submission)"});
  const auto status_of = [&](std::size_t row) {
    return status ? header.sheet.rows()[row][*status] : "";
  };
  // Without a due date in Moodle, no status says "late", and so none says "on time".
  const bool has_due_date = std::ranges::any_of(header.layout.student_rows, [&](std::size_t row) {
    return late_by(status_of(row)).has_value();
  });
  for (const std::size_t row : header.layout.student_rows) {
    RowFacts& facts = header.layout.facts[row];
    if (time) facts.handed_in = parse_english_time(header.sheet.rows()[row][*time]);
    if (has_due_date || status_of(row).find("Extension granted") != std::string::npos) {
      facts.late_by = late_by(status_of(row)).value_or(std::chrono::seconds(0));
    }
  }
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
  }
  layout.comment = header.first_titled({"feedbackcomments"});
  if (const auto column = header.first_titled({"gradecanbechanged"}))
    header.close_rows(*column, {"no"}, IssueKind::kLockedRow);
  is_translated ? read_translated_ending(header) : read_lateness(header);
  layout.upload_help =
      "When you upload it to Moodle, tick 'Allow updating records that have been modified more "
      "recently in Moodle than in the spreadsheet'. Otherwise Moodle skips each row that was "
      "graded after you downloaded the worksheet.";
  return true;
}

}  // namespace sudoku
