#include "feedback/diagnose.h"

#include <exception>
#include <mutex>

#include "feedback/culprit.h"
#include "feedback/inquiry.h"
#include "feedback/mistakes.h"
#include "system/parallel.h"

namespace sudoku {
namespace {

bool may_show(const DiagnoseOptions& options, const Case& test) {
  return !options.may_show || options.may_show(test);
}

std::optional<std::size_t> first_shown_failure(const Judgement& judgement,
                                               const DiagnoseOptions& options) {
  for (std::size_t index = 0; index < judgement.cases.size(); ++index) {
    const auto& [test, outcome] = judgement.cases[index];
    if (outcome.failed() && may_show(options, test)) return index;
  }
  return std::nullopt;
}

std::vector<Grid> unrun_puzzles(const Judgement& judgement, const DiagnoseOptions& options) {
  std::vector<Grid> puzzles;
  for (const auto& [test, outcome] : judgement.cases) {
    if (outcome.verdict == Verdict::kSkipped && may_show(options, test))
      puzzles.push_back(test.puzzle);
  }
  return puzzles;
}

}  // namespace

Diagnosis diagnose(Workshop& workshop, const Submission& submission, const Problem& problem,
                   const Judgement& judgement, const DiagnoseOptions& options) {
  Diagnosis diagnosis{recognise_mistake(judgement), first_shown_failure(judgement, options)};
  if (!diagnosis.subject) return diagnosis;
  const CaseResult& failure = judgement.cases[*diagnosis.subject];
  diagnosis.culprit = read_culprit(failure.outcome, submission);
  const bool was_loaded = failure.outcome.memory > 0;
  if (options.budget.count() <= 0 || !was_loaded) return diagnosis;

  const std::string& signature = judgement.preparation.signature;
  const bool traces = !diagnosis.culprit && is_worth_tracing(failure.outcome, *submission.language);
  const auto trace = [&] {
    if (traces)
      diagnosis.culprit = trace_culprit(workshop, submission, problem, signature, failure);
  };
  const auto rerun = [&] {
    const Contestant contestant(workshop, submission, problem, signature);
    if (!contestant.preparation().compiled) throw Error("it could not be built again");
    const bool shares_budget = traces && options.jobs == 1;
    Reruns reruns(submission, contestant, problem.limits,
                  shares_budget ? options.budget / 2 : options.budget);
    diagnosis.shrunken = inquire(reruns, failure, unrun_puzzles(judgement, options));
    diagnosis.mistake = recognise_mistake(judgement, reruns.results());
  };

  const std::array<std::function<void()>, 2> steps = {trace, rerun};
  std::mutex trouble_mutex;
  parallel_for(steps.size(), options.jobs, [&](std::size_t step) {
    try {
      steps[step]();
    } catch (const std::exception& error) {
      const std::scoped_lock lock(trouble_mutex);
      diagnosis.trouble = error.what();
    }
  });
  return diagnosis;
}

}  // namespace sudoku
