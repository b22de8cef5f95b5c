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

  // Long at first. Short once a run was stopped and the others were quick, and none if one on
  // one_cell_puzzle was stopped too.
  Duration for_next_run() const;
  // True once, when a run on one_cell_puzzle could spare the later ones their overtime.
  bool asks_for_one_cell_run();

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
  bool has_finished_slowly_ = false;
  bool has_asked_ = false;
  std::map<Grid, Timeout> timeouts_;
};

}  // namespace sudoku
