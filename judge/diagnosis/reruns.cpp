#include "diagnosis/reruns.h"

#include <algorithm>
#include <utility>

#include "diagnosis/shrink.h"
#include "engine/one_cell_puzzle.h"
#include "solvers/fast.h"

namespace sudoku {

using namespace std::chrono_literals;

namespace {

std::vector<Violation> faults_of(const Grid& puzzle, const Outcome& outcome) {
  return outcome.answer ? check_answer(puzzle, *outcome.answer) : std::vector<Violation>();
}

// What must stay the same while a puzzle shrinks. Cells and numbers may change.
std::string nature_of(const Grid& puzzle, const Outcome& outcome) {
  if (outcome.verdict == Verdict::kTimeLimitExceeded) return "";
  const std::vector<Violation> faults = faults_of(puzzle, outcome);
  if (!faults.empty()) return std::to_string(static_cast<int>(faults.front().kind));
  return outcome.message + outcome.error.substr(0, outcome.error.find(": "));
}

}  // namespace

Reruns::Reruns(Engine& engine, const Submission& submission, Exercise exercise,
               const Judgement& judgement)
    : engine_(engine),
      submission_(submission),
      exercise_(std::move(exercise)),
      signature_(judgement.preparation.signature),
      built_(engine, submission, exercise_, signature_),
      allowance_(submission.language->allowance.time),
      // With one run to the limit and the search for the line, this comes to under 2 s and 5 s.
      left_(allowance_ == 0ms ? 600ms : 3000ms) {
  if (!built_.preparation().compiled) throw Error("it could not be built again");
  if (judgement.one_cell_timeout) seen_[one_cell_puzzle()] = *judgement.one_cell_timeout;
}

Outcome Reruns::charged(const BuiltSubmission& built, const Grid& puzzle,
                        std::chrono::milliseconds time) {
  if (left_ < time + allowance_) return {};
  const auto start = std::chrono::steady_clock::now();
  const bool is_seen = &built == &built_ && seen_.contains(puzzle);
  Outcome outcome = in_own_name(
      is_seen ? seen_.at(puzzle) : built.try_once(puzzle, {time, exercise_.limits.memory}),
      submission_);
  const std::chrono::microseconds price = 1500us + allowance_ / 5;
  if (outcome.verdict != Verdict::kTimeLimitExceeded) {
    left_ -= outcome.cpu > 2 * price + 5ms ? outcome.cpu : price;
  } else if (outcome.cpu >= time) {
    left_ -= time + allowance_;
  } else {  // It slept.
    left_ -= std::chrono::ceil<std::chrono::milliseconds>(std::chrono::steady_clock::now() - start);
  }
  if (!outcome.failed()) outcome.output.clear();
  return outcome;
}

Outcome Reruns::run(const Grid& puzzle, std::chrono::milliseconds time) {
  time = std::min(time, time_limit());
  if (const auto known = results_.find(puzzle); known != results_.end()) {
    const auto& [outcome, allowed] = known->second;
    if (outcome.verdict != Verdict::kTimeLimitExceeded || allowed >= time) return outcome;
  }
  Outcome outcome = charged(built_, puzzle, time);
  if (outcome.verdict != Verdict::kSkipped) results_[puzzle] = {outcome, time};
  return outcome;
}

void Reruns::run_ahead(const std::vector<Grid>& puzzles) {
  if (!submission_.language->recipe(kJudgingRecipe).shares_process) return;
  std::vector<Case> cases;
  std::vector<const Case*> together;
  cases.reserve(puzzles.size());
  together.reserve(puzzles.size());
  for (const Grid& puzzle : puzzles)
    together.push_back(&cases.emplace_back(Case{.puzzle = puzzle}));
  if (built_.shared_program(cases.front()) == nullptr) return;
  std::vector<Outcome> outcomes =
      built_.run_together(together, {time_limit() / 4, exercise_.limits.memory});
  for (std::size_t index = 0; index < outcomes.size(); ++index) {
    // A failure is shown with what it printed, which there cannot be told from the others' text.
    if (!outcomes[index].failed() || outcomes[index].output.empty())
      seen_.try_emplace(puzzles[index], std::move(outcomes[index]));
  }
}

Outcome Reruns::run_under(const Exercise& rules, const Grid& puzzle,
                          std::chrono::milliseconds time) {
  const BuiltSubmission built(engine_, submission_, rules, signature_);
  return built.preparation().compiled ? charged(built, puzzle, std::min(time, time_limit()))
                                      : Outcome();
}

Outcome Reruns::run_to_limit(const Grid& puzzle) {
  if (ran_out_once_) return run(puzzle, longest_run());
  const std::chrono::milliseconds loan = longest_run() + allowance_;
  left_ = std::max(left_, 0us) + loan;
  Outcome outcome = run(puzzle, longest_run());
  ran_out_once_ = outcome.verdict == Verdict::kTimeLimitExceeded;
  if (!ran_out_once_) left_ -= loan;
  return outcome;
}

bool Reruns::solves_by_chance(const Example& failure) const {
  constexpr int kRepeats = 4;
  const std::chrono::milliseconds time = longest_run() / 20;
  if (failure.outcome.cpu >= time + allowance_) return false;
  for (int runs = 0; runs < kRepeats; ++runs) {
    const Outcome outcome = built_.try_once(failure.puzzle, {time, exercise_.limits.memory});
    if (outcome.verdict != failure.outcome.verdict) return outcome.verdict == Verdict::kAccepted;
  }
  return false;
}

std::optional<Example> Reruns::smallest_failure() const {
  std::optional<Example> smallest;
  const auto size = [](const Grid& puzzle, const Outcome& outcome) {
    return std::pair(outcome.verdict == Verdict::kTimeLimitExceeded, puzzle.empty_count());
  };
  for (const auto& [puzzle, result] : results_) {
    if (result.outcome.failed() && count_solutions(puzzle, 1).count > 0 &&
        (!smallest || size(puzzle, result.outcome) < size(smallest->puzzle, smallest->outcome)))
      smallest = {puzzle, result.outcome};
  }
  return smallest;
}

std::optional<Example> Reruns::shrink_failure(const CaseResult& failure) {
  const Grid& puzzle = failure.test.puzzle;
  const Outcome& seen = failure.outcome;
  const Solutions solutions = count_solutions(puzzle, 1);  // Cells are filled in from one.
  const bool is_timeout = seen.verdict == Verdict::kTimeLimitExceeded;
  if (solutions.count == 0 || (is_timeout && longest_run() < time_limit())) return std::nullopt;
  const std::chrono::milliseconds time =
      is_timeout ? time_limit() / 10
                 : std::chrono::ceil<std::chrono::milliseconds>(2 * seen.cpu) + time_limit() / 20;
  const StillFails still_fails = [&](const Grid& smaller) -> std::optional<bool> {
    const Outcome outcome = run(smaller, time);
    if (outcome.verdict == Verdict::kSkipped) return std::nullopt;
    return outcome.verdict == seen.verdict &&
           nature_of(smaller, outcome) == nature_of(puzzle, seen);
  };
  const std::vector<Violation> faults = faults_of(puzzle, seen);
  const bool runs_are_cheap = seen.cpu < 5ms;
  const ShrinkHints hints{faults.empty() ? std::vector<int>() : faults[0].cells,
                          runs_are_cheap ? 2 : 0};
  const Grid smallest = is_timeout ? shrink_from_below(puzzle, solutions.first, still_fails)
                                   : shrink(puzzle, solutions.first, hints, still_fails);
  // A time-out on one that is nearly as large is not worth the wait.
  if (is_timeout ? 2 * smallest.empty_count() > puzzle.empty_count() : smallest == puzzle)
    return std::nullopt;
  // A brief run only suggests a time-out, so one with the whole limit has the last word.
  const Outcome outcome = is_timeout ? run_to_limit(smallest) : run(smallest, time);
  return outcome.verdict == seen.verdict ? std::optional(Example{smallest, outcome}) : std::nullopt;
}

}  // namespace sudoku
