#include "diagnosis/diagnose.h"

#include <array>
#include <mutex>

#include "base/digest.h"
#include "base/parallel.h"
#include "diagnosis/experiments/experiments.h"
#include "diagnosis/location.h"
#include "diagnosis/source/braces.h"
#include "diagnosis/trace/explain.h"
#include "submission/selection.h"

namespace sudoku {
namespace {

Failure failure_in(const Judgement& judgement, const Limits& limits,
                   const DiagnoseOptions& options) {
  Failure failure{.signature = judgement.preparation.signature};
  for (const CaseResult& result : judgement.cases) {
    const auto& [test, outcome] = result;
    if (!test.task.empty() || outcome.verdict == Verdict::kCompileError) continue;
    failure.any_ended |= outcome.has_ended();
    failure.any_ended_slowly |= outcome.has_ended() && 2 * outcome.cpu > limits.time;
    if (!outcome.failed_when_run()) continue;
    if (failure.first == nullptr) failure.first = &result;
    if (failure.shown == nullptr && (!options.may_show || options.may_show(test)))
      failure.shown = &result;
    failure.in_one_way &= outcome.verdict == failure.first->outcome.verdict;
  }
  return failure;
}

Finding smallest(std::optional<Example> example) {
  return {.role = Finding::Role::kSmallest, .kind = "smallest", .example = std::move(example)};
}

// The pattern, and the smallest failing puzzle unless the pattern has a puzzle of its own.
std::vector<Finding> rerun(Reruns& reruns, const Failure& failure,
                           std::chrono::milliseconds budget) {
  std::vector<Finding> findings;
  if (Found pattern = find_pattern(reruns, failure)) {
    findings.push_back(std::move(*pattern));
    if (findings[0].example || failure.verdict() == Verdict::kTimeLimitExceeded) return findings;
  }
  if (failure.shown == nullptr) return findings;
  reruns.keep_at_most(budget / 2);
  if (auto example = reruns.shrink_failure(*failure.shown)) findings.push_back(smallest(example));
  return findings;
}

// The reruns and the line are found apart, and one may say better what the other only suggests.
void drop_what_is_explained(std::vector<Finding>& of_reruns, std::optional<Finding>& location) {
  if (!location || of_reruns.empty()) return;
  const std::string pattern = of_reruns.front().id();
  if (location->is_refusal()) {
    of_reruns.clear();
  } else if (pattern == "untouched" && location->id() == "out_of_bounds") {
    // That pattern only lists what may be the cause.
    of_reruns = {smallest(of_reruns.front().example)};
  } else if (pattern == "unfair_grid") {
    location.reset();
  }
}

// Where a run happened to be says less than why it was still there, and with the faulty line known,
// warnings on other lines do not bear on the failure.
void add_what_still_counts(std::vector<Finding>& findings, std::optional<Finding> location,
                           const std::vector<Finding>& warnings) {
  constexpr int kNear = 2;
  const bool is_explained = std::ranges::any_of(findings, &Finding::is_from_watching);
  const auto proof = std::ranges::find(findings, "faulty_line", &Finding::kind);
  const std::optional<SourceLine> proved =
      proof != findings.end() ? std::optional(proof->lines[0]) : std::nullopt;
  if (location && (location->id() != "still_running" || !is_explained))
    findings.insert(findings.begin(), *location);
  for (const Finding& warning : warnings) {
    const SourceLine& line = warning.lines[0];
    if ((!location || location->id() != warning.id()) &&
        (!proved || (proved->file == line.file && std::abs(proved->line - line.line) <= kNear)))
      findings.push_back(warning);
  }
}

// A compiler finds a missing brace only far below it.
Diagnosis explain_braces(const Submission& submission) {
  const std::optional<Syntax> syntax = syntax_of(*submission.language);
  if (!syntax || syntax->blocks != Blocks::kBraces) return {};
  FileSet files = submission.helpers;
  files.insert(files.begin(), submission.source);
  for (const File& file : files) {
    const std::optional<BraceFault> fault =
        submission.language->is_code(file.path) ? find_brace_fault(file.bytes) : std::nullopt;
    const std::optional<SourceLine> line =
        fault ? source_line(file, fault->line, "") : std::nullopt;
    if (!fault || !line) continue;
    return {{{.role = Finding::Role::kLocation,
              .kind = fault->lacks_closing ? "missing_brace" : "missing_brace:opening",
              .values = {std::to_string(fault->opened_at)},
              .lines = {*line}}}};
  }
  return {};
}

bool was_refused_by_compiler(const Judgement& judgement) {
  return !judgement.preparation.compiled && !judgement.preparation.details.empty();
}

}  // namespace

std::string diagnosis_basis(const Judgement& judgement, const Limits& limits,
                            const DiagnoseOptions& options) {
  if (was_refused_by_compiler(judgement)) return Digest().add(SUDOKU_DIAGNOSIS_DIGEST).finish();
  const Failure failure = failure_in(judgement, limits, options);
  if (failure.first == nullptr) return "";
  return Digest()
      .add(SUDOKU_DIAGNOSIS_DIGEST)
      .add(edits_catalogue())
      .add(failure.first->test.key())
      .add(failure.shown != nullptr ? failure.shown->test.key() : "")
      .add(fmt::format("{} {} {}", failure.in_one_way, failure.any_ended, failure.any_ended_slowly))
      .finish();
}

std::optional<Submission> copy_to_watch(Engine& engine, const Submission& submission,
                                        const Exercise& exercise, const Judgement& judgement) {
  std::optional<Syntax> syntax = syntax_of(*submission.language);
  if (!syntax || !judgement.preparation.compiled) return std::nullopt;
  return Watcher(engine, submission, exercise, judgement.preparation.signature, std::move(*syntax))
      .first_copy();
}

Diagnosis diagnose(Engine& engine, const Submission& submission, const Exercise& exercise,
                   const Judgement& judgement, const DiagnoseOptions& options) {
  if (was_refused_by_compiler(judgement)) return explain_braces(submission);
  Failure failure = failure_in(judgement, exercise.limits, options);
  if (failure.first == nullptr) return {};
  if (options.is_awaited) {
    using namespace std::chrono_literals;
    // Under 3 s and 6 s by what it takes to make sure of an edit that passes at the last moment.
    const bool starts_slowly = submission.language->allowance.time > 0ms;
    failure.deadline = std::chrono::steady_clock::now() + (starts_slowly ? 5000ms : 2500ms);
  }
  failure.is_called = !exercise.program && !has_adapter(*submission.language, exercise);
  const CaseResult* shown = failure.shown;
  std::optional<Finding> location;
  if (shown != nullptr) location = read_location(shown->outcome, submission);
  if (shown != nullptr && !location) {
    if (Found found = error_in_course_code(shown->outcome, submission, exercise)) return {{*found}};
  }
  Diagnosis diagnosis;
  std::vector<Finding> warnings;
  std::optional<Reruns> reruns;
  std::unique_ptr<Watcher> watcher;
  // A function that sleeps makes even a brief run long.
  const bool sleeps = failure.verdict() == Verdict::kTimeLimitExceeded &&
                      failure.first->outcome.cpu < exercise.limits.time;
  const Outcome& outcome = (shown != nullptr ? shown : failure.first)->outcome;
  // Where a run was stopped matters only if watching explains nothing. One who waits has it ready.
  const bool checks_last = !options.is_awaited && !needs_checked_run(submission);
  const auto check = [&] {
    if (location || !is_worth_checking(outcome, submission)) return;
    const CheckedBuild checked(engine, submission, exercise, failure.signature);
    warnings = checked.warnings(/*has_failed=*/true);
    if (shown != nullptr) location = checked.locate(*shown);
  };
  const auto experiment = [&] {
    if (sleeps) return;
    reruns.emplace(engine, submission, exercise, judgement);
    diagnosis.findings = rerun(*reruns, failure, options.budget);
  };
  const auto build_copy = [&] {
    if (!sleeps) watcher = Watcher::make(engine, submission, exercise, failure.signature);
  };
  std::mutex error_mutex;
  const auto attempt = [&](const std::function<void()>& step) {
    try {
      step();
    } catch (const std::exception& error) {
      const std::scoped_lock lock(error_mutex);
      diagnosis.error = error.what();
    }
  };
  const std::array<std::function<void()>, 3> steps = {build_copy, experiment, check};
  const bool may_run = options.budget.count() > 0 && failure.first->outcome.memory > 0;
  parallel_for(may_run ? steps.size() - (checks_last ? 1 : 0) : 0, options.jobs,
               [&](std::size_t step) { attempt(steps[step]); });
  drop_what_is_explained(diagnosis.findings, location);
  if (watcher && reruns && !(location && location->is_refusal()))
    attempt([&] { explain_by_watching(*watcher, *reruns, failure, location, diagnosis.findings); });
  if (may_run && checks_last &&
      std::ranges::none_of(diagnosis.findings, &Finding::is_from_watching) &&
      (diagnosis.findings.empty() || diagnosis.findings[0].id() != "unfair_grid"))
    attempt(check);
  const auto gives_cause = [](const Finding& one) {
    return one.is_from_watching() && one.kind != "wrong_step:nothing_written";
  };
  if (!diagnosis.findings.empty() && diagnosis.findings[0].kind == "untouched" &&
      std::ranges::none_of(diagnosis.findings, gives_cause) && failure.is_called &&
      submission.language->has_main(submission.source.bytes))
    diagnosis.findings[0].kind = "untouched:has_main";
  add_what_still_counts(diagnosis.findings, location, warnings);
  return diagnosis;
}

}  // namespace sudoku
