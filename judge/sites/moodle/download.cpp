#include <map>

#include "sites/moodle/moodle.h"
#include "submission/names.h"
#include "text/strings.h"

namespace sudoku {

// <Full Name>_<participant>_assignsubmission_<plugin>[_[<file>]], a folder unless <file> is one.
// A group has its own name and number there, and the default group has no number.
std::optional<Uploads> read_moodle_download(const std::vector<Item>& items,
                                            Container& /*container*/, const KnownIds& /*ids*/) {
  constexpr std::string_view kMark = "_assignsubmission_";
  Uploads found;
  std::map<std::string_view, Upload> by_owner;
  for (const Item& item : items) {
    const std::size_t mark = item.name.find(kMark);
    if (mark == std::string_view::npos) {
      found.others.push_back(&item);
      continue;
    }
    const std::string_view owner = item.name.substr(0, mark);
    const std::size_t gap = owner.rfind('_');
    const bool has_number = gap != std::string_view::npos && is_digits(owner.substr(gap + 1));
    Upload& upload = by_owner[owner];
    upload.student.id = has_number ? owner.substr(gap + 1) : owner;
    upload.student.name = has_number ? owner.substr(0, gap) : owner;
    upload.student.origin = owner;
    upload.student.hand_in.awaits_sheet = true;
    if (!has_number) upload.student.issues = {Issue(IssueKind::kDefaultGroup)};
    upload.student.identifiers = {"moodle:" + upload.student.id};

    const std::string_view plugin = item.name.substr(mark + kMark.size());
    const std::size_t end = plugin.find('_');
    std::string name(end == std::string_view::npos ? "" : plugin.substr(end + 1));
    if (name.empty() && !item.is_folder) name = plugin;
    upload.parts.push_back({&item, name});
    // Moodle's import takes the name up to the first "_". Before 4.1 the folder ended in one.
    if (has_number) {
      upload.student.upload_names = {replace_all(upload.student.name, "_", " ") + "_" +
                                     upload.student.id + "_assignsubmission_file" +
                                     (end == std::string_view::npos ? "/" : "_/")};
    }
  }
  if (by_owner.empty()) return std::nullopt;
  for (auto& [owner, upload] : by_owner) found.students.push_back(std::move(upload));
  return found;
}

}  // namespace sudoku
