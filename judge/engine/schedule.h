#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <vector>

#include "engine/judge.h"

namespace sudoku {

// Which of a submission's cases still have to run under a StopRule. Threads may share it.
class Schedule {
 public:
  Schedule(const std::vector<Case>& cases, StopRule rule);

  // The next case's index, or nothing if the rest may depend on the cases that are running.
  std::optional<std::size_t> take();
  void record(std::size_t index, Outcome outcome);

  // A case that the rule leaves out is skipped, even if a job had already run it.
  std::vector<Outcome> outcomes();

 private:
  bool is_needed(std::size_t turn) const;
  bool may_be_skipped(std::size_t turn) const;
  const std::string& group_at(std::size_t turn) const { return cases_[order_[turn]].group; }

  const std::vector<Case>& cases_;
  StopRule rule_;
  std::vector<std::size_t> order_;  // The index of the case at each turn.
  std::mutex mutex_;
  std::vector<Outcome> outcomes_;
  std::map<std::size_t, std::size_t> running_;  // Turns, by index.
  // These hold turns.
  std::set<std::size_t> waiting_;
  std::set<std::size_t> failures_;
  std::map<std::string, std::set<std::size_t>> timeouts_;  // By group.
};

}  // namespace sudoku
