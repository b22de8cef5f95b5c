#include <algorithm>
#include <map>
#include <regex>
#include <set>
#include <utility>

#include "sites/canvas/canvas.h"
#include "submission/names.h"
#include "text/strings.h"

namespace sudoku {
namespace {

struct CanvasName {
  std::string student;
  std::string user;
  std::string attachment;  // Empty for a text entry or a link.
  std::string file;
  bool late = false;
  bool is_numbered_group = false;
  std::vector<std::string> possible_users;  // Several if `user` is only the likeliest.
};

// Whether the words from `at` on are an attachment and its file, or stand for a text or a link.
bool is_handed_in_from(const std::vector<std::string>& words, std::size_t at) {
  if (at + 1 == words.size()) return words[at] == "text.html" || words[at] == "link.html";
  return at + 1 < words.size() && is_digits(words[at]);
}

using NameWords = std::vector<std::string>;

// Where the user may stand. A group's name may end in numbers, as "team_1" does, and a file's own
// name may begin with some.
std::vector<std::size_t> places_of_user(const NameWords& words, const KnownIds& ids) {
  const std::size_t anonymous_user = words[0] == "LATE" ? 2 : 1;
  std::vector<std::size_t> places;
  for (std::size_t at = 1; at + 1 < words.size(); ++at) {
    const bool is_anonymous = at == anonymous_user && words[at - 1] == "anon";
    if (words[at].empty() || !is_handed_in_from(words, at + 1)) continue;
    if (is_anonymous || (places.empty() && is_digits(words[at]) && words[at - 1] == "LATE"))
      return {at};
    if (is_digits(words[at])) places.push_back(at);
  }
  const auto is_unknown = [&](std::size_t at) { return !ids.contains(words[at]); };
  if (!std::ranges::all_of(places, is_unknown)) {
    std::erase_if(places, is_unknown);
    return places;
  }
  // Without ids, a word ends the doubt: what follows it is the file's own name.
  std::size_t end = places.empty() ? 0 : places.front();
  while (end < words.size() && (is_digits(words[end]) || words[end] == "LATE")) ++end;
  std::erase_if(places, [&](std::size_t at) { return at >= end; });
  return places;
}

// <lastfirst>[_LATE]_<user>_<attachment>_<file>, or [LATE_]anon_<user>_<attachment>_<file>.
std::optional<CanvasName> parse_canvas_name(std::string_view name, const KnownIds& ids) {
  const std::vector<std::string_view> views = split(name, '_');
  const NameWords words(views.begin(), views.end());
  const std::vector<std::size_t> places = places_of_user(words, ids);
  if (places.empty()) return std::nullopt;
  // Groups are counted from 1, and the ids of all but a site's first users are longer than that.
  const auto is_long = [&](std::size_t place) { return words[place].size() > 2; };
  const auto likeliest = std::ranges::find_if(places, is_long);
  const std::size_t at = likeliest == places.end() ? places.front() : *likeliest;
  const std::string& next = words[at + 1];
  const bool is_typed = at + 2 == words.size();

  const auto user = words.begin() + static_cast<std::ptrdiff_t>(at);
  NameWords student(words.begin(), user);
  const bool late_first = student.front() == "LATE";
  const bool late_last = !late_first && at > 1 && to_lower(student.back()) == "late";
  if (late_first) student.erase(student.begin());
  if (late_last) student.pop_back();
  CanvasName parsed{join(student, "_"),      *user,
                    is_typed ? "" : next,    is_typed ? next : join({user + 2, words.end()}, "_"),
                    late_first || late_last, student.size() > 1 && is_digits(student.back())};
  for (const std::size_t place : places) parsed.possible_users.push_back(words[place]);
  return parsed;
}

// Canvas calls a second upload of "grid.h" "grid-1.h", and from the ninth on it has a UUID there.
// That breaks an include or an import. Gives `file`, and then each name with one such ending less.
std::vector<std::string> names_before_upload(const std::string& file) {
  static const std::regex numbered(R"((.+?)-(?:\d\d?|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}))"
                                   R"(((?:\.[A-Za-z][A-Za-z0-9]*)+))");
  constexpr std::size_t kLongestFile = 500;  // std::regex recurses for each character.
  std::vector<std::string> names = {file};
  for (std::smatch parts;
       file.size() <= kLongestFile && std::regex_match(names.back(), parts, numbered);) {
    names.push_back(parts.str(1) + parts.str(2));
  }
  return names;
}

void restore_names(std::vector<Part>& parts) {
  std::map<std::string, int> uses;
  for (const Part& part : parts) {
    for (const std::string& name : names_before_upload(part.name)) ++uses[name];
  }
  for (Part& part : parts) {
    if (part.item->is_folder || is_archive_name(part.name)) continue;
    for (const std::string& name : names_before_upload(part.name)) {
      if (name != part.name && uses[name] == 1)
        part.numbered.push_back(std::exchange(part.name, name));
    }
  }
}

}  // namespace

std::optional<Uploads> read_canvas_download(const std::vector<Item>& items,
                                            Container& /*container*/, const KnownIds& ids) {
  Uploads found;
  std::map<std::pair<std::string, std::string>, Upload> by_user;
  std::set<std::pair<std::string, std::string>> uploads;
  std::size_t files = 0;
  std::size_t solutions = 0;
  bool has_low_number = false;
  std::set<std::string> solution_names;
  std::set<std::string> names;
  std::size_t rivals = 0;
  for (const Item& item : items) {
    const std::optional<CanvasName> name = parse_canvas_name(item.name, ids);
    if (!name) {
      found.others.push_back(&item);
      if (item.is_folder || may_hold_solution(item.name)) ++rivals;
      continue;
    }
    if (!item.is_folder) {
      ++files;
      if (may_hold_solution(item.name)) {
        ++solutions;
        solution_names.insert(name->file);
        has_low_number |= name->user.size() < 2 || name->attachment.size() < 3;
      }
      uploads.emplace(name->user, name->attachment);
    }
    Upload& upload = by_user[{name->user, name->student}];
    upload.student.id = name->user;
    upload.student.name = name->student == "anon" ? "anon " + name->user : name->student;
    names.insert(upload.student.name);
    upload.student.identifiers = {"canvas:" + name->user};
    upload.student.origin = name->student + "_" + name->user;
    // By the first upload, so that taking a file away never makes the rest look older.
    std::uint64_t& attempt = upload.student.attempt;
    if (const std::uint64_t number = number_in(name->attachment); number != 0) {
      attempt = attempt == 0 ? number : std::min(attempt, number);
    }
    upload.student.late |= name->late;
    std::string upload_name(item.name);
    Issues& issues = upload.student.issues;
    if (name->possible_users.size() > 1) {
      NameWords values = name->possible_users;
      values.insert(values.begin(), upload_name);
      issues = {Issue(IssueKind::kUnclearUser, values)};
    }
    if (name->is_numbered_group) {
      if (!has_issue(issues, IssueKind::kNumberedGroup))
        issues.push_back(Issue(IssueKind::kNumberedGroup, {name->student, name->user}));
      // Canvas's own upload would take the group's number for the user.
      upload_name.replace(0, name->student.size(), replace_all(name->student, "_", ""));
    }
    if (!name->attachment.empty()) upload.student.upload_names.push_back(upload_name);
    upload.parts.push_back({&item, name->file});
  }
  if (by_user.empty()) return std::nullopt;
  // "lab_3_2_a.cpp" has the form too, but Canvas gives each upload a number of its own. Nor need
  // "lab_3_1001_a.cpp" and "lab_3_1002_a.cpp" be the uploads of one student called "lab".
  const bool is_thin = has_low_number || solution_names.size() < solutions || by_user.size() > 1;
  found.is_doubtful = files < rivals || 2 * uploads.size() <= files ||
                      (names.size() == 1 && solutions > by_user.size() && is_thin);
  for (auto& [user, upload] : by_user) {
    restore_names(upload.parts);
    found.students.push_back(std::move(upload));
  }
  return found;
}

}  // namespace sudoku
