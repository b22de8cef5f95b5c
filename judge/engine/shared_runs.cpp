#include "engine/shared_runs.h"

#include <algorithm>

namespace sudoku {

void SharedRuns::add(const Case& test) {
  if (passes_.try_emplace(test.key()).second) cases_.push_back(&test);
}

std::optional<Outcome> SharedRuns::pass(const BuiltSubmission& built, const Case& test) {
  const std::scoped_lock lock(mutex_);
  if (!counts_.has_value()) counts_ = all_pass(built);
  const auto found = *counts_ ? passes_.find(test.key()) : passes_.end();
  return found != passes_.end() ? found->second : std::nullopt;
}

bool SharedRuns::all_pass(const BuiltSubmission& built) {
  constexpr std::size_t kMostInProcess = 200;
  for (auto next = cases_.begin(); next != cases_.end();) {
    const Program* program = built.shared_program(**next);
    std::vector<const Case*> together = {*next};
    for (auto other = next + 1; program != nullptr && other != cases_.end(); ++other) {
      if (together.size() == kMostInProcess || built.shared_program(**other) != program) break;
      together.push_back(*other);
    }
    if (together.size() == 1) {
      ++next;
      continue;
    }
    std::vector<Outcome> outcomes = built.run_together(together, built.limits());
    if (outcomes.empty()) return false;
    for (Outcome& outcome : outcomes) {
      if (outcome.verdict != Verdict::kAccepted) return false;
      outcome.output.clear();
      passes_[(*next++)->key()] = std::move(outcome);
    }
  }
  return !cases_.empty();
}

}  // namespace sudoku
