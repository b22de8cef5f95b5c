#include "engine/overtime.h"

#include <algorithm>
#include <utility>

#include "engine/one_cell_puzzle.h"

namespace sudoku {

// A core that is shared with another thread can run at half its speed, and a virtual machine can
// stall for a moment, however short the limit is.
Overtime::Duration Overtime::long_overtime() const {
  return std::max<Duration>(limit_, std::chrono::milliseconds(300));
}

Overtime::Duration Overtime::for_next_run() const {
  if (!is_allowed_) return {};
  const std::scoped_lock lock(mutex_);
  if (timeouts_.empty() || has_finished_slowly_) return long_overtime();
  return timeouts_.contains(one_cell_puzzle()) ? Duration() : limit_ * 15 / 100;
}

bool Overtime::asks_for_one_cell_run() {
  const std::scoped_lock lock(mutex_);
  return !timeouts_.empty() && !has_finished_slowly_ && !std::exchange(has_asked_, true);
}

void Overtime::note_finished(Duration cpu) {
  const std::scoped_lock lock(mutex_);
  if (cpu > limit_ / 4) has_finished_slowly_ = true;
}

void Overtime::note_stopped(const Grid& puzzle, Duration overtime, const Outcome& outcome) {
  if (!is_allowed_) return;
  const std::scoped_lock lock(mutex_);
  timeouts_.try_emplace(puzzle, Timeout{overtime, outcome});
}

std::optional<Outcome> Overtime::standing_timeout(const Grid& puzzle) const {
  const std::scoped_lock lock(mutex_);
  const auto found = timeouts_.find(puzzle);
  if (found == timeouts_.end()) return std::nullopt;
  if (has_finished_slowly_ && found->second.overtime < long_overtime()) return std::nullopt;
  return found->second.outcome;
}

}  // namespace sudoku
