#include "sites/gradebook/gradebook.h"

#include <fmt/format.h>

#include <algorithm>

#include "sites/gradebook/cells.h"
#include "sites/gradebook/row_index.h"
#include "sites/plain/plain.h"
#include "sites/site.h"
#include "text/points.h"
#include "text/strings.h"
#include "text/utf8.h"

namespace sudoku {
namespace {

std::string name_and_id(const std::string& name, std::string_view id) {
  if (name.empty() || id.empty() || name == id) return name.empty() ? std::string(id) : name;
  return fmt::format("{} ({})", name, id);
}

std::string label_of(const GradebookEntry& entry) {
  if (entry.identifiers.empty()) return entry.name;
  const std::string& id = entry.identifiers.front();
  return name_and_id(entry.name, std::string_view(id).substr(id.find(':') + 1));
}

// The sites that take comments show them as HTML, which can name any character in any code page.
std::string comment_text(std::string_view comment, const Encoding& encoding) {
  std::string text;
  while (!comment.empty()) {
    const CodePoint point = first_code_point(comment);
    const std::string_view letter = comment.substr(0, std::max<std::size_t>(point.length, 1));
    text += letter == "&"            ? "&amp;"
            : letter == "<"          ? "&lt;"
            : letter == ">"          ? "&gt;"
            : encoding.holds(letter) ? std::string(letter)
                                     : fmt::format("&#{};", static_cast<unsigned>(point.value));
    comment.remove_prefix(letter.size());
  }
  return inert_text(text);
}

// That of the maximum, or else of the sheet's other numbers. Without any, semicolons between the
// cells are there because the comma is taken.
char decimal_mark_of(const Sheet& sheet, const SheetLayout& layout) {
  if (layout.decimal_mark != 0) return layout.decimal_mark;
  for (std::size_t row = layout.header + 1; row < sheet.rows().size(); ++row) {
    const std::vector<SheetCell>& cells = sheet.rows()[row].cells;
    for (std::size_t column = 0; column < cells.size(); ++column) {
      const std::optional<SheetNumber> number = parse_sheet_number(cells[column].text);
      if (number && number->decimal_mark != 0 && !number->is_ambiguous &&
          column != layout.site_id && std::ranges::count(layout.ids, column) == 0) {
        return number->decimal_mark;
      }
    }
  }
  return sheet.delimiter() == ';' ? ',' : '.';
}

// Whether a person filled the cell, with a number or with anything else.
bool holds_grade(const SheetLayout& layout, const std::string& cell) {
  return !cell.empty() && std::ranges::count(layout.statuses, to_lower(cell)) == 0;
}

// Of a group's rows, that of the member who had the least time.
HandIn hand_in_of(const SheetLayout& layout, const std::set<std::size_t>& rows) {
  std::map<std::chrono::seconds, HandIn> by_lateness;
  for (const std::size_t row : rows) {
    const auto facts = layout.facts.find(row);
    if (facts == layout.facts.end() || !facts->second.hand_in.is_known()) continue;
    const HandIn& hand_in = facts->second.hand_in;
    by_lateness.emplace(hand_in.late_by.value_or(std::chrono::seconds::max()), hand_in);
  }
  if (by_lateness.empty()) return {};
  HandIn latest = by_lateness.rbegin()->second;
  latest.deadlines_differ = by_lateness.size() > 1;
  return latest;
}

class Filler {
 public:
  Filler(const Sheet& sheet, const SheetLayout& layout) : sheet_(sheet), layout_(layout) {}

  FilledGradebook fill(const std::vector<GradebookEntry>& entries) {
    const RowIndex index(sheet_, layout_, entries);
    for (const GradebookEntry& entry : entries) claim_rows(entry, index.find(entry));
    for (const std::size_t row : layout_.student_rows) {
      const auto claim = claims_.find(row);
      if (claim == claims_.end()) {
        const bool has_work = hand_in_of(layout_, {row}).is_known();
        warn(row, has_work ? IssueKind::kWorkNotInDownload : IssueKind::kOnlyOnSheet);
      } else if (claim->second.size() == 1) {
        fill_row(row, *claim->second.front());
      } else if (claim->second.size() > 1) {
        warn(row, IssueKind::kSeveralFitRow, {std::to_string(claim->second.size())});
      }
    }
    if (!layout_.maximum && !layout_.site.empty() && result_.filled > 0) {
      warn(sheet_.file(), IssueKind::kSheetWithoutMaximum,
           {points_text(entries.front().max_score)});
    }
    if (layout_.matches_by_name && layout_.names.empty() &&
        has_issue(result_.issues, IssueKind::kNotOnSheet)) {
      warn(sheet_.file(), IssueKind::kSheetWithoutNames, {layout_.site});
    }
    if (may_be_misread())
      result_.issues.insert(result_.issues.begin(),
                            Issue(IssueKind::kUnknownEncoding, {}, {sheet_.file()}));
    result_.bytes = sheet_.edited(edits_, rows_left_out(), layout_.columns_left_out);
    return std::move(result_);
  }

 private:
  // An upload would put back what they held at the download, or erase what was typed since.
  std::set<std::size_t> rows_left_out() const {
    if (layout_.site.empty()) return {};
    std::set<std::size_t> rows(layout_.student_rows.begin(), layout_.student_rows.end());
    for (const auto& [place, text] : edits_) rows.erase(place.first);
    return rows;
  }

  // Whether a row that was not filled has text that another code page would read differently.
  bool may_be_misread() const {
    const auto is_beyond_ascii = [](const SheetCell& cell) {
      return std::ranges::any_of(cell.text, [](unsigned char byte) { return byte >= 0x80; });
    };
    return sheet_.encoding().is_unknown() &&
           std::ranges::any_of(layout_.student_rows, [&](std::size_t row) {
             return !edits_.contains({row, layout_.grade}) &&
                    std::ranges::any_of(sheet_.rows()[row].cells, is_beyond_ascii);
           });
  }

  void claim_rows(const GradebookEntry& entry, const RowIndex::Found& found) {
    std::set<std::string> people;
    for (const std::size_t row : found.rows) people.insert(label_of_row(row));
    if (people.empty()) warn(label_of(entry), IssueKind::kNotOnSheet);
    const bool is_clear = people.size() <= 1 || found.is_group;
    if (!is_clear)
      warn(label_of(entry), IssueKind::kFitsSeveralRows, {people.begin(), people.end()});
    for (const std::size_t row : found.rows) {
      std::vector<const GradebookEntry*>& claim = claims_[row];
      if (found.is_someone_else) {
        warn(row, IssueKind::kRowOfAnother, {entry.name});
        continue;
      }
      if (found.names_differ) warn(row, IssueKind::kRowNameDiffers, {entry.name});
      if (is_clear) claim.push_back(&entry);
    }
  }

  void fill_row(std::size_t row, const GradebookEntry& entry) {
    const std::string& old = sheet_.rows()[row][layout_.grade];
    if (const auto closed = layout_.closed_rows.find(row); closed != layout_.closed_rows.end()) {
      return warn(row, closed->second.kind, closed->second.values);
    }
    const std::optional<SheetNumber> old_number = parse_sheet_number(old);
    if (entry.score) {
      std::string text = points_text(scaled(row, *entry.score, entry.max_score));
      if (holds_grade(layout_, old) && (!old_number || points_text(old_number->value) != text)) {
        warn(row, IssueKind::kGradeReplaced, {old, text});
      }
      std::ranges::replace(text, '.', layout_.decimal_mark);
      edits_[{row, layout_.grade}] = text;
      ++result_.filled;
    } else if (holds_grade(layout_, old)) {
      warn(row, IssueKind::kGradeStays, {old});
      return;
    }
    if (layout_.comment && !entry.comment.empty()) {
      const std::string text = comment_text(entry.comment, sheet_.encoding());
      const std::string& old_comment = sheet_.rows()[row][*layout_.comment];
      if (!old_comment.empty() && old_comment != trim(text)) warn(row, IssueKind::kCommentReplaced);
      edits_[{row, *layout_.comment}] = text;
    }
  }

  double scaled(std::size_t row, double score, double max_score) {
    if (!layout_.maximum || max_score <= 0) return score;
    if (layout_.stops_at_maximum && score > max_score) {
      warn(row, IssueKind::kExtraCreditLeftOut, {layout_.site});
      return *layout_.maximum;
    }
    return score * *layout_.maximum / max_score;
  }

  std::string label_of_row(std::size_t index) const {
    const SheetRow& row = sheet_.rows()[index];
    std::vector<std::string> names;
    for (const std::size_t column : layout_.names) {
      if (!row[column].empty()) names.push_back(row[column]);
    }
    std::string id = layout_.site_id ? row[*layout_.site_id] : "";
    for (const std::size_t column : layout_.ids) {
      if (id.empty()) id = row[column];
    }
    return name_and_id(join(names, ", "), id);
  }

  void warn(const std::string& about, IssueKind kind, const std::vector<std::string>& values = {}) {
    result_.issues.emplace_back(kind, values, Location{about});
  }

  void warn(std::size_t row, IssueKind kind, const std::vector<std::string>& values = {}) {
    warn(label_of_row(row), kind, values);
  }

  const Sheet& sheet_;
  const SheetLayout& layout_;
  std::map<std::size_t, std::vector<const GradebookEntry*>> claims_;
  SheetEdits edits_;
  FilledGradebook result_;
};

}  // namespace

Gradebook::Gradebook(Sheet sheet, const ColumnChoice& column) : sheet_(std::move(sheet)) {
  try {
    layout_ = find_layout(sheet_, column);
    layout_.decimal_mark = decimal_mark_of(sheet_, layout_);
  } catch (const Error& error) {
    if (!sheet_.encoding().is_unknown()) throw;
    throw Error(error.where(), error.cause() +
                                   "\nThe sheet is not UTF-8 or UTF-16, so its titles may be "
                                   "misread; name its code page with --encoding NAME.");
  }
}

const std::string& Gradebook::column_title() const {
  return sheet_.rows()[layout_.header][layout_.grade];
}

bool Gradebook::may_hold_other_grades() const {
  return !layout_.is_one_assignment &&
         std::ranges::any_of(layout_.student_rows, [&](std::size_t row) {
           const std::string& cell = sheet_.rows()[row][layout_.grade];
           return holds_grade(layout_, cell) && !layout_.closed_rows.contains(row);
         });
}

void Gradebook::complete(std::vector<Student>& students) const {
  std::vector<GradebookEntry> entries;
  entries.reserve(students.size());
  for (const Student& student : students) entries.push_back({student.identifiers, student.name});
  const RowIndex index(sheet_, layout_, entries);
  for (std::size_t place = 0; place < students.size(); ++place) {
    const RowIndex::Found found = index.find(entries[place]);
    if (found.rows.empty() || found.is_someone_else || (found.rows.size() > 1 && !found.is_group))
      continue;
    Student& student = students[place];
    const auto facts = layout_.facts.find(*found.rows.begin());
    if (facts != layout_.facts.end() && !found.is_group) student.sheet_name = facts->second.name;
    // The sheet tells of the latest upload, which is not one that was kept from before.
    if (student.vanished || has_issue(student.issues, IssueKind::kKeptSource)) continue;
    if (const HandIn hand_in = hand_in_of(layout_, found.rows); hand_in.is_known())
      student.hand_in = hand_in;
  }
}

FilledGradebook Gradebook::fill(const std::vector<GradebookEntry>& entries) const {
  return Filler(sheet_, layout_).fill(entries);
}

std::string_view final_digits(std::string_view text) {
  return text.substr(text.find_last_not_of("0123456789") + 1);
}

SheetLayout find_layout(const Sheet& sheet, const ColumnChoice& column) {
  constexpr std::size_t kMostTitleRows = 10;  // That a person put above the header.
  for (std::size_t row = 0; row < std::min(sheet.rows().size(), kMostTitleRows + 1); ++row) {
    for (auto site = course_sites().rbegin(); site != course_sites().rend(); ++site) {
      SheetHeader header(sheet, row, column);
      header.layout.site = (*site)->name;
      if ((*site)->read_header != nullptr && (*site)->read_header(header)) return header.layout;
    }
    if (SheetHeader header(sheet, row, column); read_plain_header(header)) return header.layout;
  }
  throw Error({sheet.file()},
              "this is no course site's sheet, and no column is called ID, Username or Email");
}

}  // namespace sudoku
