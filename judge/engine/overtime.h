#pragma once

#include <map>
#include <mutex>
#include <optional>

#include "engine/judgement.h"

namespace sudoku {

// Other runs can slow a run down, so a time-out is repeated alone, for which every core waits.
// Overtime spares a run that is nowhere near the limit that: it goes on past the limit, and if it
// is still unfinished then, its time-out stands. One for each submission.
class Overtime {
 public:
  using Duration = std::chrono::microseconds;

  // `limit` is the CPU time that a run may use.
  Overtime(Duration limit, bool is_allowed) : limit_(limit), is_allowed_(is_allowed) {}

  // Ask before each of the suite's runs. True before the second, if the first has not finished.
  bool wants_one_cell_run();
  // Long at first. While every run is quick or stopped, it is short after a long one was used up,
  // and none while no run has finished, not even that on one_cell_puzzle.
  Duration for_run(const Grid& puzzle) const;

  // A run has ended by itself, within the limit or in its overtime.
  void note_finished(Duration cpu);
  // A run was stopped at the end of this much overtime.
  void note_stopped(const Grid& puzzle, Duration overtime, const Outcome& outcome);

  // The time-out on this puzzle, unless it must be repeated. Ask after the other runs have ended.
  std::optional<Outcome> standing_timeout(const Grid& puzzle) const;

 private:
  struct Timeout {
    Duration overtime;
    Outcome outcome;
  };

  Duration long_overtime() const;

  const Duration limit_;
  const bool is_allowed_;
  mutable std::mutex mutex_;
  int runs_begun_ = 0;
  bool has_finished_ = false;
  bool has_finished_slowly_ = false;
  bool has_used_up_long_overtime_ = false;
  std::map<Grid, Timeout> timeouts_;
};

}  // namespace sudoku
