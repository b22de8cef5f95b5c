#include <map>
#include <regex>

#include "sites/attempts.h"
#include "sites/brightspace/brightspace.h"
#include "submission/names.h"
#include "text/decode.h"
#include "text/strings.h"

namespace sudoku {
namespace {

// Some sites put the username before the name, as a part of its own or as the first word.
Student brightspace_student(const std::string& user, const std::string& who) {
  Student student{.id = user, .name = who, .identifiers = {"brightspace:" + user}, .origin = user};
  static const std::regex with_username(
      R"((\S+) - (.+)|([^ ]*[0-9][^ ]*|[a-z][a-z._-]+) ([^a-z].* .+))");
  if (std::smatch parts; std::regex_match(who, parts, with_username)) {
    const int first = parts[1].matched ? 1 : 3;
    student.identifiers.push_back(parts[first]);
    student.name = parts[first + 1];
  }
  return student;
}

}  // namespace

// <user>-<folder> - <First Last> - <date and time>, as a folder or before " - <file>".
std::optional<Uploads> read_brightspace_download(const std::vector<Item>& items,
                                                 Container& /*container*/,
                                                 const KnownIds& /*ids*/) {
  static const std::regex shape(
      R"((\d+)-\d+ - (.+?) - ((?:(?! - ).)*\b20\d\d\b(?:(?! - ).)*)(?: - (.+))?)");
  constexpr std::size_t kLongestItem = 500;  // std::regex recurses for each character.
  struct Owner {
    std::string who;
    std::map<std::string, std::vector<Part>> by_time;
  };
  Uploads found;
  std::map<std::string, Owner> by_user;
  for (const Item& item : items) {
    const std::string name(item.name);
    if (std::smatch parts; name.size() <= kLongestItem && std::regex_match(name, parts, shape) &&
                           (item.is_folder || parts[4].matched)) {
      by_user[parts[1]].who = parts[2];
      by_user[parts[1]].by_time[plain_spaces(parts.str(3))].push_back({&item, parts[4]});
    } else if (name != "index.html") {  // The site's own list of the download.
      found.others.push_back(&item);
    }
  }
  if (by_user.empty()) return std::nullopt;
  for (const auto& [user, owner] : by_user) {
    Student student = brightspace_student(user, owner.who);
    AttemptsByTime attempts;
    for (const auto& [text, parts] : owner.by_time) {
      const std::optional<Time> time = parse_time(text);
      if (!time && owner.by_time.size() > 1) {
        student.issues = {
            Issue(IssueKind::kUnreadableTime, {text, std::to_string(owner.by_time.size())})};
      }
      attempts[time ? number_in(time_text(*time)) : 0] = {text, time, parts};
    }
    const Part& part = attempts.rbegin()->second.parts.front();
    const std::string_view name = part.item->name;
    // What stands before a file's own name.
    student.upload_names = {std::string(name.substr(0, name.size() - part.name.size())) +
                            (part.name.empty() ? "/" : "")};
    found.students.push_back(all_attempts(std::move(student), attempts));
  }
  return found;
}

}  // namespace sudoku
