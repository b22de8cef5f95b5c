#include "grading/continuity.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "text/strings.h"

namespace sudoku {
namespace {

using Pairs = std::map<Student*, Student*>;

// The stored student for each one in the download that has the same origin.
Pairs pair_by_origin(std::vector<Student>& stored, std::vector<Student>& students) {
  std::map<std::string, std::pair<std::vector<Student*>, std::vector<Student*>>> by_origin;
  for (Student& student : students) by_origin[student.origin].first.push_back(&student);
  for (Student& old : stored) by_origin[old.origin].second.push_back(&old);
  by_origin.erase("");
  Pairs pairs;
  for (const auto& [origin, both] : by_origin) {
    const auto& [now, before] = both;
    for (std::size_t index = 0; index < std::min(now.size(), before.size()); ++index) {
      pairs[now[index]] = before[index];
    }
  }
  return pairs;
}

// "a" for "a~2".
std::string shared_id(const std::string& id) {
  const std::size_t mark = id.rfind('~');
  const bool is_numbered = mark != std::string::npos && parse_number<int>(id.substr(mark + 1));
  return is_numbered ? id.substr(0, mark) : id;
}

// `id`, or the first of its numbered forms that is not used yet.
std::string claim_id(const std::string& id, std::set<std::string>& used) {
  std::string claimed = id;
  for (int copy = 2; !used.insert(claimed).second; ++copy) {
    claimed = fmt::format("{}~{}", shared_id(id), copy);
  }
  return claimed;
}

// A guess only ever cuts too much from the start of a username, so a longer one is better.
bool corrects_id(const Student& now, const Student& before) {
  return shared_id(now.id) != shared_id(before.id) &&
         (!now.id_is_guess || now.id.size() > before.id.size());
}

// Returns the ids that the stored students then have.
std::set<std::string> settle_paired_ids(const std::vector<Student>& stored, const Pairs& pairs) {
  std::set<std::string> used;
  for (const Student& old : stored) used.insert(old.id);
  for (const auto& [now, before] : pairs) {
    if (corrects_id(*now, *before)) used.erase(before->id);
  }
  for (const auto& [now, before] : pairs) {
    if (corrects_id(*now, *before)) {
      before->id = claim_id(now->id, used);
    } else if (now->id != before->id) {
      if (now->name == now->id) now->name = before->name;
      if (now->id_is_guess) now->identifiers = before->identifiers;
    }
    now->id = before->id;
  }
  return used;
}

// Those that a newcomer may not take over: without namesakes, "a.py" is the author of "a.c".
std::set<std::string> reserved_ids(const std::vector<Student>& stored,
                                   const std::vector<Student>& students, const Pairs& pairs) {
  std::set<std::string> with_namesakes;
  const auto look_at = [&](const std::string& id) {
    if (shared_id(id) != id) with_namesakes.insert(shared_id(id));
  };
  for (const Student& old : stored) look_at(old.id);
  for (const Student& student : students) {
    look_at(student.id);
    if (student.origin_is_person) with_namesakes.insert(student.id);
  }
  std::set<std::string> reserved;
  for (const auto& [now, before] : pairs) reserved.insert(before->id);
  for (const Student& old : stored) {
    if (!old.origin.empty() && with_namesakes.contains(shared_id(old.id))) {
      reserved.insert(old.id);
    }
  }
  return reserved;
}

}  // namespace

void keep_stored_ids(std::vector<Student>& stored, std::vector<Student>& students) {
  const Pairs pairs = pair_by_origin(stored, students);
  std::set<std::string> used = settle_paired_ids(stored, pairs);
  const std::set<std::string> reserved = reserved_ids(stored, students, pairs);
  for (const Student& student : students) used.insert(student.id);
  for (Student& student : students) {
    if (!pairs.contains(&student) && reserved.contains(student.id)) {
      student.id = claim_id(student.id, used);
    }
  }
}

std::size_t count_missing(const std::vector<Student>& stored,
                          const std::vector<Student>& students) {
  std::set<std::string> missing;
  for (const Student& old : stored) missing.insert(old.id);
  for (const Student& student : students) missing.erase(student.id);
  return missing.size();
}

void keep_stored_source(const Student& stored, Student& student) {
  if (stored.source.empty() || has_issue(student.issues, IssueKind::kEarlierAttemptHasSource))
    return;
  student.file = stored.file;
  student.source = stored.source;
  student.late = stored.late;
  student.hand_in = stored.hand_in;
  student.typed_time = stored.typed_time;
  student.source_time = stored.source_time;
  for (Issue& issue : student.issues) issue.severity = std::max(issue.severity, Severity::kWarning);
  student.issues.insert(student.issues.begin(), Issue(IssueKind::kKeptSource, {stored.file}));
  student.issues.emplace_back(IssueKind::kEarlierUploadGraded);
  std::ranges::copy_if(stored.issues, std::back_inserter(student.issues),
                       [](const Issue& issue) { return issue.severity < Severity::kWarning; });
}

void keep_sheet_facts(const Student& stored, Student& student) {
  if (student.sheet_name.empty()) student.sheet_name = stored.sheet_name;
  if (!student.earlier_time) student.earlier_time = stored.earlier_time;
  if (student.source != stored.source) {
    const bool was_told = stored.typed_time || (stored.hand_in.time && !student.hand_in.time);
    if (was_told && !stored.source.empty() && !student.source.empty())
      student.earlier_time = stored.source_time ? stored.source_time : stored.handed_in();
    // Only a sheet can say that a draft has been submitted since.
    if (!student.hand_in.is_known()) student.hand_in.is_draft |= stored.hand_in.is_draft;
    return;
  }
  if (!student.hand_in.is_known()) student.hand_in = stored.hand_in;
  if (!student.typed_time) student.typed_time = stored.typed_time;
  if (!student.source_time) student.source_time = stored.source_time;
}

void note_source_time(Student& student, bool came_with_download) {
  const bool is_told = student.typed_time || student.hand_in.marked_late_by;
  if (is_told && (came_with_download || !student.source_time))
    student.source_time = student.handed_in();
}

void note_replaced_work(const Student& stored, const ReportedById& reported, Student& student) {
  constexpr IssueKind kKind = IssueKind::kEarlierWorkMayBeBetter;
  if (student.source.empty() || has_issue(student.issues, kKind)) return;
  const auto score = reported.find(stored.id);
  const bool had_points = !stored.source.empty() && !has_issue(stored.issues, Severity::kNoScore) &&
                          score != reported.end() && score->second.points != 0;
  if (has_issue(stored.issues, kKind) || (had_points && student.source != stored.source))
    student.issues.emplace_back(kKind);
}

void withhold_source(Student& student) {
  student.withheld_file = std::exchange(student.file, "");
  student.withheld_source = std::exchange(student.source, "");
}

void restore_withheld_source(Student& student) {
  if (student.withheld_source.empty()) return;
  std::erase_if(student.issues,
                [](const Issue& issue) { return issue.severity == Severity::kNoScore; });
  student.file = std::exchange(student.withheld_file, "");
  student.source = std::exchange(student.withheld_source, "");
}

void record_version(Student& student) {
  if (student.source.empty()) return;
  std::vector<Version>& versions = student.versions;
  const Version version{student.attempt, student.source};
  if (std::ranges::count(versions, version) == 0) versions.push_back(version);
  std::ranges::stable_sort(versions, {}, &Version::attempt);
  if (versions.back().source != student.source) {
    student.issues.emplace_back(IssueKind::kOtherWorkGradedBefore);
  }
}

void carry_over(const std::vector<Student>& stored, std::vector<Student>& students) {
  std::set<std::string> present;
  for (const Student& student : students) present.insert(student.id);
  for (const Student& old : stored) {
    if (!present.contains(old.id)) students.emplace_back(old).vanished = true;
  }
}

}  // namespace sudoku
