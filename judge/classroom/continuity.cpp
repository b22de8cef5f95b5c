#include "classroom/continuity.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

namespace sudoku {
namespace {

// The stored student for each one in the download, where an origin is one student's in both.
std::map<Student*, const Student*> pair_by_origin(const Roll& stored,
                                                  std::vector<Student>& students) {
  std::map<std::string, std::pair<std::vector<Student*>, std::vector<const Student*>>> by_origin;
  for (Student& student : students) by_origin[student.origin].first.push_back(&student);
  for (const Entrant& old : stored) by_origin[old.student.origin].second.push_back(&old.student);
  std::map<Student*, const Student*> pairs;
  for (const auto& [origin, both] : by_origin) {
    const auto& [now, before] = both;
    if (!origin.empty() && now.size() == 1 && before.size() == 1) pairs[now[0]] = before[0];
  }
  return pairs;
}

}  // namespace

void keep_stored_ids(const Roll& stored, std::vector<Student>& students) {
  const std::map<Student*, const Student*> pairs = pair_by_origin(stored, students);
  std::set<std::string> kept;
  for (const auto& [student, before] : pairs) {
    if (student->id != before->id) {
      if (student->name == student->id) student->name = before->name;
      student->id = before->id;
      student->identifiers = before->identifiers;
    }
    kept.insert(student->id);
  }
  std::set<std::string> used;
  for (const Entrant& old : stored) used.insert(old.student.id);
  for (const Student& student : students) used.insert(student.id);
  for (Student& student : students) {
    if (pairs.contains(&student) || !kept.contains(student.id)) continue;
    const std::string wanted = student.id;
    for (int copy = 2; !used.insert(student.id).second; ++copy) {
      student.id = fmt::format("{}~{}", wanted, copy);
    }
  }
}

std::size_t count_missing(const Roll& stored, const std::vector<Student>& students) {
  std::set<std::string> missing;
  for (const Entrant& old : stored) missing.insert(old.student.id);
  for (const Student& student : students) missing.erase(student.id);
  return missing.size();
}

void keep_stored_source(const Entrant& stored, Entrant& entrant) {
  if (stored.source.empty()) return;
  Student& student = entrant.student;
  entrant.file = stored.file;
  entrant.source = stored.source;
  student.late = stored.student.late;
  student.doubts = stored.student.doubts;
  student.warnings.push_back(fmt::format("{} is kept from an earlier download; in the latest, {}",
                                         stored.file, student.problem));
  student.problem.clear();
}

void record_version(Entrant& entrant) {
  if (entrant.source.empty()) return;
  std::vector<Version>& versions = entrant.versions;
  const Version version{entrant.student.attempt, entrant.source};
  if (std::ranges::count(versions, version) == 0) versions.push_back(version);
  std::ranges::stable_sort(versions, {}, &Version::attempt);
  if (versions.back().source != entrant.source) {
    entrant.student.warnings.emplace_back(
        "this download has older work than one graded before, and the older work is scored");
  }
}

void carry_over(const Roll& stored, Roll& roll) {
  std::set<std::string> present;
  for (const Entrant& entrant : roll) present.insert(entrant.student.id);
  for (const Entrant& old : stored) {
    if (!present.contains(old.student.id)) roll.emplace_back(old).vanished = true;
  }
}

}  // namespace sudoku
