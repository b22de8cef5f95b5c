#include "sites/attempts.h"

#include <iterator>
#include <utility>

namespace sudoku {
namespace {

Upload last_of(Student student, const AttemptsByTime& attempts) {
  const auto& [time, newest] = *attempts.rbegin();
  student.attempt = time;
  student.hand_in.time = newest.handed_in;
  Upload upload{std::move(student), newest.parts};
  for (auto one = std::next(attempts.rbegin()); one != attempts.rend(); ++one)
    upload.earlier.push_back({one->first, one->second.handed_in, one->second.parts});
  return upload;
}

}  // namespace

Upload newest_attempt(Student student, const AttemptsByTime& attempts) {
  if (attempts.size() > 1) {
    student.issues.push_back(Issue(IssueKind::kNewestAttempt, {std::to_string(attempts.size()),
                                                               attempts.rbegin()->second.time}));
  }
  return last_of(std::move(student), attempts);
}

Upload all_attempts(Student student, const AttemptsByTime& attempts) {
  if (attempts.size() > 1)
    student.issues.push_back(Issue(IssueKind::kUploadsCombined, {std::to_string(attempts.size())}));
  Upload upload = last_of(std::move(student), attempts);
  upload.adds_to_earlier = true;
  return upload;
}

}  // namespace sudoku
