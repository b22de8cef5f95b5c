#include "sites/attempts.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "submission/names.h"

namespace sudoku {
namespace {

bool has_source(const AttemptsByTime::value_type& attempt) {
  return std::ranges::any_of(attempt.second.parts, [](const Part& part) {
    return std::ranges::any_of(part.item->entries, [](const Entry* entry) {
      return is_source_name(entry->path) || is_archive_name(entry->path);
    });
  });
}

Upload last_of(Student student, const AttemptsByTime& attempts) {
  const auto& [time, newest] = *attempts.rbegin();
  student.attempt = time;
  student.hand_in.time = newest.handed_in;
  if (std::any_of(std::next(attempts.rbegin()), attempts.rend(), has_source)) {
    student.issues.emplace_back(has_source(*attempts.rbegin())
                                    ? IssueKind::kEarlierWorkMayBeBetter
                                    : IssueKind::kEarlierAttemptHasSource);
  }
  return {std::move(student), newest.parts};
}

}  // namespace

Upload newest_attempt(Student student, const AttemptsByTime& attempts) {
  if (attempts.size() > 1) {
    student.issues.push_back(Issue(IssueKind::kNewestAttempt, {std::to_string(attempts.size()),
                                                               attempts.rbegin()->second.time}));
  }
  return last_of(std::move(student), attempts);
}

Upload all_attempts(Student student, AttemptsByTime attempts) {
  if (attempts.size() > 1)
    student.issues.push_back(Issue(IssueKind::kUploadsCombined, {std::to_string(attempts.size())}));
  if (std::ranges::any_of(attempts, has_source))
    std::erase_if(attempts, [](const auto& attempt) { return !has_source(attempt); });
  Upload upload = last_of(std::move(student), attempts);
  for (auto attempt = std::next(attempts.rbegin()); attempt != attempts.rend(); ++attempt)
    upload.earlier.push_back(attempt->second.parts);
  return upload;
}

}  // namespace sudoku
