#include <algorithm>
#include <map>
#include <regex>

#include "sites/moodle/moodle.h"

namespace sudoku {
namespace {

// "Submitted for grading - 2 days 3 hours late - ...". Moodle counts from the start of the
// deadline's minute, so the first minute is on time.
std::chrono::seconds lateness_in(const std::string& status) {
  static const std::regex span(R"((\d{1,4}) (year|day|hour|min))");
  static const std::map<std::string, int> kSeconds = {
      {"year", 365 * 86400}, {"day", 86400}, {"hour", 3600}, {"min", 60}};
  const std::size_t end = status.find(" late");
  const std::string words = status.substr(0, end == std::string::npos ? 0 : end);
  std::chrono::seconds total{0};
  for (std::sregex_iterator part(words.begin(), words.end(), span); part != std::sregex_iterator();
       ++part) {
    total += std::chrono::seconds(std::stoll(part->str(1)) * kSeconds.at(part->str(2)));
  }
  return total;
}

// `row_due` may be an override or the class's deadline: the row does not say which.
HandIn hand_in_with(const std::string& status, const std::string& time,
                    const std::optional<Time>& row_due) {
  constexpr std::string_view kExtension = "Extension granted until:";
  HandIn hand_in{.time = parse_time(time),
                 .marked_late_by = lateness_in(status),
                 .is_draft = status.starts_with("Draft") || status.starts_with("Reopened")};
  const std::size_t extension = status.find(kExtension);
  if (extension == std::string::npos && !row_due) return hand_in;
  const std::optional<Time> own_due =
      extension == std::string::npos ? row_due
                                     : parse_deadline(status.substr(extension + kExtension.size()));
  hand_in.late_by = own_due && hand_in.time
                        ? std::max(*hand_in.time - *own_due, std::chrono::seconds(0))
                        : hand_in.marked_late_by;
  return hand_in;
}

}  // namespace

void read_moodle_hand_ins(SheetHeader& header) {
  const auto cell = [&](std::size_t row, std::optional<std::size_t> column) {
    return column ? header.sheet.rows()[row][*column] : "";
  };
  const auto status = header.first_titled({"status"});
  const auto time = header.first_titled({"lastmodified(submission)"});
  // This column is there once anybody has an override, and gives the rest the class's deadline.
  const auto due = header.first_titled({"duedate"});
  for (const std::size_t row : header.layout.student_rows) {
    if (cell(row, status).empty() || cell(row, status).starts_with("No submission")) continue;
    header.layout.facts[row].hand_in =
        hand_in_with(cell(row, status), cell(row, time), parse_deadline(cell(row, due)));
  }
}

}  // namespace sudoku
