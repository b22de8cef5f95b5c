#include "engine/judge.h"

#include <algorithm>
#include <mutex>

#include "base/parallel.h"
#include "engine/built_submission.h"
#include "engine/includes_check.h"
#include "engine/one_cell_puzzle.h"
#include "engine/overtime.h"
#include "engine/program_text.h"
#include "engine/schedule.h"
#include "text/strings.h"

namespace sudoku {
namespace {

// Change this when the same inputs could get another verdict, so that stored results are redone.
constexpr std::string_view kJudgingRules = "2";

// One submission's way through its cases.
class CaseRunner {
 public:
  CaseRunner(Engine& engine, const Submission& submission, const Problem& problem,
             const JudgeOptions& options)
      : engine_(engine),
        submission_(submission),
        problem_(problem),
        options_(options),
        overtime_(problem.limits.time + submission.language->allowance.time,
                  options.stop.allows_overtime) {}

  Preparation prepare() {
    if (options_.known != nullptr && options_.known->preparation) {
      signature_ = options_.known->preparation->signature;
      return *options_.known->preparation;
    }
    const Preparation& preparation = built().preparation();
    if (options_.fresh != nullptr) options_.fresh->preparation = preparation;
    return preparation;
  }

  // Runs side by side until a doubtful result would stop things, settles those alone and in order,
  // and goes on if they were cleared.
  std::vector<Outcome> run(const std::vector<Case>& cases) {
    Schedule schedule(cases, options_.stop);
    while (true) {
      schedule.begin_round();
      run_round(schedule, cases);
      const std::optional<std::size_t> doubtful = schedule.first_doubtful();
      if (!doubtful) return schedule.outcomes();
      const Grid& puzzle = cases[*doubtful].puzzle;
      const std::optional<Outcome> timeout = overtime_.standing_timeout(puzzle);
      Outcome outcome = timeout ? *timeout : built().run_alone(puzzle);
      schedule.record(*doubtful, settled(puzzle, std::move(outcome)));
    }
  }

  std::optional<Outcome> one_cell_timeout() const {
    return overtime_.standing_timeout(one_cell_puzzle());
  }

 private:
  void run_round(Schedule& schedule, const std::vector<Case>& cases) {
    const auto run_next = [&] {
      const std::optional<std::size_t> index = schedule.take();
      if (index) schedule.record(*index, first_run(cases[*index].puzzle));
      return index.has_value();
    };
    while (options_.has_spare_jobs != nullptr && !*options_.has_spare_jobs) {
      if (!run_next()) return;
    }
    std::atomic<bool> has_failed = false;
    parallel_for(std::min<std::size_t>(options_.jobs, cases.size()), options_.jobs,
                 [&](std::size_t /*job*/) {
                   try {
                     while (!has_failed && run_next()) {
                     }
                   } catch (...) {
                     has_failed = true;
                     throw;
                   }
                 });
  }

  const BuiltSubmission& built() {
    const std::scoped_lock lock(mutex_);
    if (!built_) {
      require_working_example(engine_, problem_, *submission_.language);
      built_.emplace(engine_, submission_, problem_, signature_);
    }
    if (!signature_.empty() && !built_->preparation().compiled) {
      throw Error("a source that compiled before no longer does: " +
                  submission_.with_own_name(built_->preparation().message));
    }
    return *built_;
  }

  std::optional<Outcome> first_run(const Grid& puzzle) {
    if (options_.known != nullptr && options_.known->outcomes.contains(puzzle)) {
      const Outcome& known = options_.known->outcomes.at(puzzle);
      if (known.verdict != Verdict::kTimeLimitExceeded) overtime_.note_finished(known.cpu);
      return known;
    }
    if (overtime_.wants_one_cell_run()) built().run(one_cell_puzzle(), overtime_);
    std::optional<Outcome> outcome = built().run(puzzle, overtime_);
    if (!outcome) return std::nullopt;
    return settled(puzzle, std::move(*outcome));
  }

  Outcome settled(const Grid& puzzle, Outcome outcome) {
    // Only a failure's output is shown, and a long suite would otherwise hold all of it.
    if (!outcome.failed()) outcome.output.clear();
    if (options_.fresh != nullptr) {
      // A grid that stands twice in a suite has one result, as it has when it is read back.
      const std::scoped_lock lock(mutex_);
      outcome = options_.fresh->outcomes.try_emplace(puzzle, std::move(outcome)).first->second;
    }
    if (options_.on_case) options_.on_case();
    return outcome;
  }

  Engine& engine_;
  const Submission& submission_;
  const Problem& problem_;
  const JudgeOptions& options_;
  Overtime overtime_;
  std::string signature_;
  std::mutex mutex_;
  std::optional<BuiltSubmission> built_;
};

}  // namespace

std::string content_key(Engine& engine, const Submission& submission, const Problem& problem) {
  Digest digest;
  digest.add(kJudgingRules)
      .add(submission.digest())
      .add(submission.language->digest)
      .add(engine.toolchain(*submission.language).version)
      .add(std::to_string(problem.limits.time.count()))
      .add(std::to_string(problem.limits.memory))
      .add(join(problem.entry.names, " "));
  if (const std::string* pinned = problem.entry.signature_for(submission.language->id)) {
    digest.add(*pinned);
  }
  digest.add(build_request(submission, problem).course_digest())
      .add(problem.entry.blank)
      .add(problem.has_unsolvable ? "unsolvable" : "");
  if (const auto& program = problem.program) {
    digest.add(std::to_string(static_cast<int>(program->input)))
        .add(puzzle_text({}, *program))
        .add(program->no_solution);
  }
  return digest.finish();
}

bool has_every_answer(const ProgramResults& known, const std::vector<Case>& cases, StopRule stop) {
  if (!known.preparation) return false;
  if (!known.preparation->compiled) return true;
  Schedule schedule(cases, stop);
  schedule.begin_round();
  while (const std::optional<std::size_t> index = schedule.take()) {
    const auto outcome = known.outcomes.find(cases[*index].puzzle);
    if (outcome == known.outcomes.end()) return false;
    schedule.record(*index, outcome->second);
  }
  return true;
}

Judgement judge(Engine& engine, const Submission& submission, const Problem& problem,
                const std::vector<Case>& cases, const JudgeOptions& options) {
  if (cases.empty()) throw Error("there is no grid to judge on");
  CaseRunner runner(engine, submission, problem, options);
  Judgement judgement{submission.source.path, submission.language->id,
                      engine.sandbox().layers().names(), in_own_name(runner.prepare(), submission)};
  std::vector<Outcome> outcomes =
      judgement.preparation.compiled ? runner.run(cases) : std::vector<Outcome>(cases.size());
  for (std::size_t index = 0; index < cases.size(); ++index) {
    judgement.cases.push_back({cases[index], in_own_name(std::move(outcomes[index]), submission)});
  }
  judgement.one_cell_timeout = runner.one_cell_timeout();
  return judgement;
}

}  // namespace sudoku
