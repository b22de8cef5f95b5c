#pragma once

#include <chrono>
#include <map>
#include <optional>

#include "diagnosis/diagnosis.h"
#include "engine/built_submission.h"

namespace sudoku {

// Runs a submission on further puzzles for as long as a budget lasts. A quick run has a fixed price
// for its language and one that times out costs its limit, so a busy machine gives the same advice.
class Reruns {
 public:
  Reruns(Engine& engine, const Submission& submission, Exercise exercise,
         const Judgement& judgement);

  const Exercise& exercise() const { return exercise_; }
  std::chrono::milliseconds time_limit() const { return exercise_.limits.time; }
  std::chrono::milliseconds allowance() const { return allowance_; }
  void keep_at_most(std::chrono::microseconds budget) { left_ = std::min(left_, budget); }

  // Skipped unless the budget covers `time`. No puzzle is run twice to learn the same.
  Outcome run(const Grid& puzzle, std::chrono::milliseconds time);
  // Where a process is slow to start, runs these in one, so that run() need start none for them.
  void run_ahead(const std::vector<Grid>& puzzles);
  // Like run(), under other rules of the assignment, such as another blank.
  Outcome run_under(const Exercise& rules, const Grid& puzzle, std::chrono::milliseconds time);
  // With the whole time limit, up to a second. The first time-out is not charged for.
  Outcome run_to_limit(const Grid& puzzle);
  std::chrono::milliseconds longest_run() const { return std::min(time_limit(), kLongestRun); }
  // Whether a few more runs solve a puzzle that one has failed on. They are not charged for.
  bool solves_by_chance(const Example& failure) const;
  // Of the puzzles so far that have a solution, the smallest on which it failed. A time-out, which
  // may only have been brief, comes last.
  std::optional<Example> smallest_failure() const;
  // Fills in cells of a failing puzzle for as long as it fails in the same way.
  std::optional<Example> shrink_failure(const CaseResult& failure);

 private:
  static constexpr std::chrono::milliseconds kLongestRun{1000};

  struct Result {
    Outcome outcome;
    std::chrono::milliseconds time{0};
  };

  Outcome charged(const BuiltSubmission& built, const Grid& puzzle, std::chrono::milliseconds time);

  Engine& engine_;
  const Submission& submission_;
  const Exercise exercise_;
  const std::string signature_;
  const BuiltSubmission built_;
  const std::chrono::milliseconds allowance_;
  std::chrono::microseconds left_;
  bool ran_out_once_ = false;
  std::map<Grid, Result> results_;
  std::map<Grid, Outcome> seen_;  // In judging, or ahead. Each is charged for once it is asked for.
};

}  // namespace sudoku
