#include "engine/overtime.h"

#include <algorithm>

#include "engine/one_cell_puzzle.h"

namespace sudoku {

// A core that is shared with another thread can run at half its speed, and a virtual machine can
// stall for a moment, however short the limit is.
Overtime::Duration Overtime::long_overtime() const {
  return std::max<Duration>(limit_, std::chrono::milliseconds(300));
}

bool Overtime::wants_one_cell_run() {
  const std::scoped_lock lock(mutex_);
  return is_allowed_ && ++runs_begun_ == 2 && !has_finished_;
}

Overtime::Duration Overtime::for_run(const Grid& puzzle) const {
  if (!is_allowed_) return {};
  const std::scoped_lock lock(mutex_);
  if (has_finished_slowly_) return long_overtime();
  if (timeouts_.contains(one_cell_puzzle()) && !has_finished_) return {};
  const bool is_short = has_used_up_long_overtime_ || puzzle == one_cell_puzzle();
  return is_short ? limit_ * 15 / 100 : long_overtime();
}

void Overtime::note_finished(Duration cpu) {
  const std::scoped_lock lock(mutex_);
  has_finished_ = true;
  if (cpu > limit_ / 4) has_finished_slowly_ = true;
}

void Overtime::note_stopped(const Grid& puzzle, Duration overtime, const Outcome& outcome) {
  const std::scoped_lock lock(mutex_);
  if (overtime == long_overtime()) has_used_up_long_overtime_ = true;
  timeouts_.try_emplace(puzzle, Timeout{overtime, outcome});
}

std::optional<Outcome> Overtime::standing_timeout(const Grid& puzzle) const {
  const std::scoped_lock lock(mutex_);
  const auto found = timeouts_.find(puzzle);
  if (found == timeouts_.end()) return std::nullopt;
  const bool is_quick_or_endless = has_used_up_long_overtime_ && !has_finished_slowly_;
  if (found->second.overtime < long_overtime() && !is_quick_or_endless) return std::nullopt;
  return found->second.outcome;
}

}  // namespace sudoku
