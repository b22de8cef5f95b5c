#include "diagnosis/experiments/experiments.h"
#include "diagnosis/experiments/probes.h"
#include "engine/one_cell_puzzle.h"
#include "grid/clash.h"
#include "suite/rules.h"

namespace sudoku {
namespace {

Found test_impossible_grids(Trials& trials) {
  const Trial dead = trials.run(dead_cell_probe());
  if (dead.is_wrong()) return dead.shows("never_gives_up", kCentre, "stayed_silent");
  if (dead.timed_out()) return dead.shows("never_gives_up", kCentre, "timed_out");
  if (!dead.solved() || find_clashes(trials.failure().first->test.puzzle).empty())
    return std::nullopt;
  Grid puzzle = one_cell_probe(kCentre);
  puzzle[0] = puzzle[1];
  const Trial clash = trials.run(puzzle);
  if (!clash.is_wrong()) return std::nullopt;
  return clash.shows("givens_not_checked", puzzle[0]);
}

// Each experiment relies on the success of those before it.
Found experiment(Trials& trials) {
  const Trial one = trials.run_first(one_cell_puzzle());
  if (!one.solved()) return explain_first_cell(trials, one);

  trials.run_ahead(small_probes());
  for (const Grid& puzzle : forced_probes()) {
    if (const Trial forced = trials.run(puzzle); !forced.solved())
      return explain_forced_cells(trials, forced);
  }
  if (Found found = test_unfair_grid(trials)) return found;
  if (Found found = test_checks(trials)) return found;
  if (Found found = test_guesses(trials)) return found;

  const CaseResult& first = *trials.failure().first;
  if (!has_solution(first.test.puzzle)) return test_impossible_grids(trials);
  if (first.outcome.verdict == Verdict::kTimeLimitExceeded) return test_speed(trials);
  return test_whole_puzzles(trials);
}

Found experiment_within_budget(Trials& trials) {
  try {
    if (Found found = experiment(trials)) return found;
  } catch (const Trials::OutOfBudget&) {  // What was seen until then still holds.
    return endless_loop(trials);
  }
  return endless_loop(trials);
}

}  // namespace

Found find_pattern(Reruns& reruns, const Failure& failure) {
  Trials trials(reruns, failure);
  Found found = experiment_within_budget(trials);
  if (!found || !found->example) return found;
  Example& example = *found->example;
  // The experiments compare runs, so they would take bad luck for a rule. With more empty cells, a
  // random order of the digits may hide a real mistake.
  if (example.outcome.verdict == Verdict::kWrongAnswer && example.puzzle.empty_count() == 1 &&
      reruns.solves_by_chance(example))
    return Finding{.kind = "depends_on_chance", .example = example};
  if (example.outcome.verdict != Verdict::kTimeLimitExceeded) return found;
  // A brief run only suggests a time-out.
  example.outcome = reruns.run_to_limit(example.puzzle);
  if (example.outcome.verdict == Verdict::kAccepted || example.outcome.verdict == Verdict::kSkipped)
    return std::nullopt;
  // An endless recursion fills the stack in the end, and its line is the better advice.
  if (example.outcome.verdict != Verdict::kTimeLimitExceeded) {
    return found->id() == "endless_loop" ? std::nullopt : found;
  }
  if (reruns.longest_run() < reruns.time_limit()) found->example.reset();
  return found;
}

}  // namespace sudoku
