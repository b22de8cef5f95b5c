#pragma once

#include <fmt/format.h>

#include <exception>

#include "diagnosis/cells.h"
#include "diagnosis/reruns.h"

namespace sudoku {

// What judging showed of the puzzles, as far as the experiments need it.
struct Failure {
  const CaseResult* first = nullptr;  // It may be hidden, so it is neither run nor quoted.
  const CaseResult* shown = nullptr;  // The first that is not hidden.
  bool in_one_way = true;             // Whether all failures have the same verdict.
  bool is_called = false;             // The grid is the argument of the student's own function.
  std::string signature;
  bool any_ended = false;         // Some run was not stopped for its time.
  bool any_ended_slowly = false;  // Then a trial that times out may only need more time.
  std::chrono::steady_clock::time_point deadline = std::chrono::steady_clock::time_point::max();

  Verdict verdict() const { return first->outcome.verdict; }
};

using Found = std::optional<Finding>;

// A pattern with no puzzle to show for it.
Finding finding(const std::string& kind, const auto&... values) {
  return {.kind = kind, .values = {fmt::to_string(values)...}};
}

// One run of an experiment.
struct Trial {
  Grid puzzle;
  Outcome outcome;
  Grid grid;  // The answer's digits, or the puzzle if there is no answer.
  std::vector<Violation> faults;

  bool solved() const { return outcome.verdict == Verdict::kAccepted; }
  bool timed_out() const { return outcome.verdict == Verdict::kTimeLimitExceeded; }
  bool is_wrong() const { return outcome.verdict == Verdict::kWrongAnswer; }
  const Violation* fault(Violation::Kind kind) const;
  // Whether it answered, and nothing is wrong but that cells are empty.
  bool is_unfinished() const;
  bool is_untouched() const { return is_unfinished() && grid == puzzle; }
  int first_empty_cell() const { return empty_cells_of(puzzle).front(); }
  // "timed_out", "crashed", "gave_up" or "answered_wrongly".
  std::string_view how_it_failed() const;

  // A pattern with this trial as its example.
  Finding shows(const std::string& kind, const auto&... values) const {
    Finding found = finding(kind, values...);
    found.example = {puzzle, outcome};
    return found;
  }
};

// Runs the experiments' grids, each with a time that is ample for a nearly full one.
class Trials {
 public:
  // Thrown when the budget is used up, so that nothing is concluded from a run that was not made.
  struct OutOfBudget : std::exception {};

  Trials(Reruns& reruns, const Failure& failure) : reruns_(reruns), failure_(failure) {}

  const Failure& failure() const { return failure_; }
  const Exercise& exercise() const { return reruns_.exercise(); }
  const std::optional<Trial>& smallest_timeout() const { return smallest_timeout_; }

  // It measures what the submission needs to start, which later runs then get on top.
  Trial run_first(const Grid& puzzle);
  Trial run(const Grid& puzzle);
  void run_ahead(const std::vector<Grid>& puzzles) { reruns_.run_ahead(puzzles); }
  // For a whole puzzle: with a share of the time limit.
  Trial run_longer(const Grid& puzzle);
  Trial run_under(const Exercise& rules, const Grid& puzzle);
  // For a grid that may have no solution: whatever the function returns, its grid is read.
  Trial run_ignoring_result(const Grid& grid);

  // Whether it returns false or null for a grid that has a solution, or prints that it has none.
  bool denies_solution(const Grid& solvable);

 private:
  Trial record(const Grid& puzzle, Outcome outcome);
  Exercise with_unsolvable(bool has_unsolvable) const;

  Reruns& reruns_;
  const Failure& failure_;
  std::chrono::milliseconds brief_{20};
  std::optional<Trial> smallest_timeout_;
};

}  // namespace sudoku
