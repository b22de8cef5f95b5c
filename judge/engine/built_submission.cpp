#include "engine/built_submission.h"

#include "engine/decide.h"
#include "engine/entry_choice.h"
#include "engine/includes_check.h"
#include "engine/missing_entry.h"
#include "engine/solver_search.h"
#include "engine/time_rule.h"
#include "engine/unit_tests.h"
#include "languages/notebook.h"
#include "languages/reduced_submission.h"
#include "languages/solver_ways.h"
#include "submission/selection.h"
#include "suite/calls.h"
#include "text/printable.h"

namespace sudoku {

BuiltSubmission::BuiltSubmission(Engine& engine, const Submission& submission,
                                 const Exercise& exercise, std::string signature,
                                 std::string_view recipe)
    : engine_(engine),
      submission_(submission),
      exercise_(exercise),
      toolchain_(engine.toolchain(*submission.language)),
      signature_(std::move(signature)),
      recipe_(recipe) {
  const std::vector<const Task*> tasks = tasks_of(exercise);
  preparation_ = entry_for(*tasks.front()).preparation;
  if (!preparation_.compiled &&
      std::ranges::any_of(tasks, [&](const Task* task) { return can_run(*task); }))
    preparation_ = {.compiled = true, .other_entry = preparation_.other_entry};
}

bool BuiltSubmission::can_run(const Task& task) const {
  const Entry& entry = entry_for(task);
  return entry.preparation.compiled || (entry.reduced != nullptr && entry.reduced->can_run(task));
}

BuiltSubmission::Entry BuiltSubmission::unbuilt(const CompileError& error) const {
  Entry entry{&unbuilt_.emplace_back(Program{.warnings = error.warnings}),
              {.message = error.message, .details = error.details}};
  const Language& source_language = *submission_.language;
  if (exercise_.tasks.empty() && !exercise_.program && !error.is_in_course_file &&
      !source_language.missing_package(error.message, error.details).empty()) {
    // After the line that names it, since a screen shows only the first lines.
    std::string& details = entry.preparation.details;
    details.insert(std::min(details.find('\n'), details.size()),
                   " If it is a library, " + without_library(source_language, exercise_));
  }
  if (exercise_.tasks.empty() || recipe_ != kJudgingRecipe) return entry;
  const auto [place, is_new] = reduced_.try_emplace(error.details);
  Reduced& reduced = place->second;
  if (is_new) reduced.submission = reduced_submission(submission_, error.details);
  if (reduced.submission && !reduced.built)
    reduced.built = std::make_unique<BuiltSubmission>(engine_, *reduced.submission, exercise_);
  entry.reduced = reduced.built.get();
  return entry;
}

BuiltSubmission::Entry BuiltSubmission::build_for(const Task& task) const {
  const BuildRequest request = build_request(submission_, exercise_, recipe_, &task);
  Builds& builds = builds_[request.course_digest()];
  if (builds.empty()) {
    builds = engine_.sandbox().with_worker(
        [&](Worker& worker) { return build_for_each_call(toolchain_, worker, request); });
  }
  const Build& build = *builds.at(build_name(task, exercise_, *submission_.language));
  if (const auto* program = std::get_if<Program>(&build)) return {program, {.compiled = true}};
  const auto& error = std::get<CompileError>(build);
  if (recipe_ == kJudgingRecipe && !error.is_in_call && !submission_.is_reduced)
    require_sound_includes(engine_, exercise_, *submission_.language, task, error);
  return unbuilt(error);
}

BuiltSubmission::Entry BuiltSubmission::entry_for_tests(const Task& task) const {
  const BuildRequest request = build_request(submission_, exercise_, kJudgingRecipe, &task);
  Build build = build_with_tests(engine_, request, task, exercise_.limits);
  if (const auto* error = std::get_if<CompileError>(&build)) return unbuilt(*error);
  return {&other_programs_.emplace_back(std::get<Program>(std::move(build))), {.compiled = true}};
}

const BuiltSubmission::Entry& BuiltSubmission::entry_for(const Task& task) const {
  const std::scoped_lock lock(mutex_);
  if (entries_.contains(task.key)) return entries_.at(task.key);
  if (task.tests() != nullptr) return entries_[task.key] = entry_for_tests(task);
  Entry entry = build_for(task);
  if (!entry.preparation.compiled) return entries_[task.key] = entry;
  const Program& program = *entry.program;
  auto candidates = entry_candidates(program, *submission_.language, task.entry(exercise_));
  if (candidates.empty() && task.key.empty() && !task.is_program())
    candidates = take_other_calls(entry);
  if (candidates.empty() && task.is_program()) {
    entry.preparation = {.message = "this assignment is a whole program, but it has no main"};
  } else if (candidates.empty()) {
    entry.preparation = without_entry(engine_, submission_, exercise_, program);
  } else {
    const bool is_chosen = task.key.empty() && !signature_.empty();
    entry.preparation.signature = is_chosen ? signature_ : choose(task, entry, candidates);
  }
  return entries_[task.key] = entry;
}

// The entry gets the program that makes them, if there are any.
std::vector<EntryPoint> BuiltSubmission::take_other_calls(Entry& entry) const {
  BuildRequest request = build_request(submission_, exercise_, recipe_, &main_solver(exercise_));
  request.entry_names.clear();
  request.calls = other_calls(submission_, exercise_.entry);
  if (request.calls.empty()) return {};
  Build build = engine_.sandbox().with_worker(
      [&](Worker& worker) { return build_program(toolchain_, worker, request); });
  auto* program = std::get_if<Program>(&build);
  std::vector<EntryPoint> candidates;
  for (const CallForm& call : program != nullptr ? request.calls : std::vector<CallForm>()) {
    std::ranges::copy(entry_candidates(*program, *submission_.language, {.calls = {{"", call}}}),
                      std::back_inserter(candidates));
  }
  if (!candidates.empty()) entry.program = &other_programs_.emplace_back(std::move(*program));
  return candidates;
}

// The first that passes the practice case, or else the first that was still at it or, of the ways
// to make a call, that wrote into the grid; or else the likeliest.
std::string BuiltSubmission::choose(const Task& task, Entry entry,
                                    const std::vector<EntryPoint>& candidates) const {
  constexpr std::size_t kMostTried = 16;
  const std::optional<Case> practice = candidates.size() > 1 ? task.practice() : std::nullopt;
  if (!practice || refusal(entry)) return candidates.front().signature;
  // The case is trivial, and a function that never returns must not cost the full limit each time.
  const Limits brief{exercise_.limits.time / 4, exercise_.limits.memory};
  std::string unfinished;
  for (std::size_t index = 0; index < std::min(candidates.size(), kMostTried); ++index) {
    const std::string& signature = entry.preparation.signature = candidates[index].signature;
    const RunResult result = call(entry, *practice, brief);
    const Outcome outcome = decide(result, *practice, brief, exercise_, language());
    const Verdict verdict = outcome.verdict;
    if (verdict == Verdict::kAccepted) {
      // Filling the wrong one of a solver's variables may do for so easy a puzzle.
      const Case harder{.puzzle = guessing_puzzle(), .task = practice->task};
      if (candidates[index].parameters != kOwnGridRank || !candidates[index].name.ends_with(')') ||
          passes(call(entry, harder, exercise_.limits), harder, exercise_, language()))
        return signature;
    }
    const bool has_written = candidates[index].name.ends_with(')') && outcome.answer &&
                             to_grid(*outcome.answer) != practice->puzzle;
    if ((verdict == Verdict::kTimeLimitExceeded || has_written) && unfinished.empty())
      unfinished = signature;
    if (result.ending == Ending::kWallLimit) break;
  }
  return unfinished.empty() ? candidates.front().signature : unfinished;
}

// The outcome of every case, if none can be run.
std::optional<Outcome> BuiltSubmission::refusal(const Entry& entry) const {
  const Preparation& preparation = entry.preparation;
  if (!preparation.compiled) {
    return Outcome{
        Verdict::kCompileError, printable(preparation.message), {}, {}, preparation.details};
  }
  if (entry.program->static_size <= exercise_.limits.memory) return std::nullopt;
  return too_large_to_load(exercise_.limits);
}

Call BuiltSubmission::call_for(const Entry& entry, const Case& test, const Limits& limits) const {
  const LanguageRules& rules = exercise_.rules_for(language());
  const Task& task = task_of(exercise_, test.task);
  return {.signature = entry.preparation.signature,
          .input = task.input(exercise_, test),
          .time = limits.time,
          .memory = limits.memory,
          .blank = exercise_.entry.blank,
          .reads_files = !rules.includes.empty(),
          .loads_packages = !rules.packages.empty(),
          .is_program = task.is_program()};
}

RunResult BuiltSubmission::call(const Entry& entry, const Case& test, const Limits& limits,
                                bool alone, std::chrono::microseconds margin,
                                const Words& environment) const {
  const Task& task = task_of(exercise_, test.task);
  Call call = call_for(entry, test, limits);
  call.overtime = margin;
  call.environment = environment;
  if (task.tests() != nullptr)
    return run_test(engine_, *entry.program, *task.tests(), test.input, call, alone);
  if (!call.input.read_back.empty() && !engine_.sandbox().layers().lets_write)
    throw Error("on this host the sandbox cannot let a program write the file that 'writes' names");
  const auto run = [&](Worker& worker) {
    RunResult result = execute(toolchain_, worker, *entry.program, call);
    // A right answer needs no check, nor a recorder's run, of which hundreds fail as they should.
    if (environment.empty() && !passes(result, test, exercise_, language()))
      toolchain_.require_intact(worker);
    return result;
  };
  return engine_.sandbox().with_worker(run, alone);
}

Outcome BuiltSubmission::run(const Case& test, bool with_margin) const {
  const Entry& entry = entry_for(task_of(exercise_, test.task));
  // A failure there may come from what was left out, so the compiler's error explains it better.
  if (entry.reduced != nullptr) {
    Outcome outcome = entry.reduced->settle(test, entry.reduced->run(test, with_margin));
    if (outcome.verdict == Verdict::kAccepted) return outcome;
  }
  if (const auto outcome = refusal(entry)) return *outcome;
  if (const auto outcome = unbuilt_test(*entry.program, test)) return *outcome;
  const Limits& limits = exercise_.limits;
  const auto limit = limits.time + toolchain_.language().allowance.time;
  const auto margin = with_margin ? margin_past(limit) : std::chrono::microseconds(0);
  RunResult result = call(entry, test, limits, /*alone=*/false, margin);
  if (is_doubtful(result)) result = call(entry, test, limits, /*alone=*/true, margin);
  const bool came_close =
      result.cpu > limit && result.ending != Ending::kCpuLimit && result.ending != Ending::kStarved;
  if (came_close) result.ending = Ending::kCpuLimit;
  Outcome outcome = decide(result, test, limits, exercise_, language());
  outcome.came_close = came_close;
  return outcome;
}

const Program* BuiltSubmission::shared_program(const Case& test) const {
  const Task& task = task_of(exercise_, test.task);
  // A process that may read its own memory's file would find the other cases there.
  const Layers& layers = engine_.sandbox().layers();
  if (task.is_program() || task.tests() != nullptr || !layers.confines_files() ||
      layers.relies_on_permissions())
    return nullptr;
  const Entry& entry = entry_for(task);
  return entry.preparation.compiled ? entry.program : nullptr;
}

std::vector<Outcome> BuiltSubmission::run_together(const std::vector<const Case*>& cases,
                                                   const Limits& limits) const {
  std::vector<Call> calls;
  calls.reserve(cases.size());
  for (const Case* test : cases)
    calls.push_back(call_for(entry_for(task_of(exercise_, test->task)), *test, limits));
  const Program& program = *shared_program(*cases.front());
  std::vector<RunResult> results = engine_.sandbox().with_worker(
      [&](Worker& worker) { return execute_together(toolchain_, worker, program, calls); });
  std::vector<Outcome> outcomes(std::min(results.size(), cases.size()));
  for (std::size_t index = 0; index < outcomes.size(); ++index)
    outcomes[index] = decide(results[index], *cases[index], limits, exercise_, language());
  return outcomes;
}

const std::string& BuiltSubmission::signature_for(const Task& task) const {
  return entry_for(task).preparation.signature;
}

Outcome BuiltSubmission::settle(const Case& test, Outcome first) const {
  if (!first.came_close) return first;
  return best_of_three(std::move(first), [&] { return run(test); });
}

Outcome BuiltSubmission::try_once(const Grid& puzzle, const Limits& limits,
                                  const Words& environment, std::string* reply) const {
  const Entry& entry = entry_for(main_solver(exercise_));
  if (const auto outcome = refusal(entry)) return *outcome;
  const Case test{.puzzle = puzzle};
  const RunResult result = call(entry, test, limits, /*alone=*/false, {}, environment);
  if (reply != nullptr) *reply = result.reply;
  return decide(result, test, limits, exercise_, language());
}

BuildRequest build_request(const Submission& submission, const Exercise& exercise,
                           std::string_view recipe, const Task* task) {
  const LanguageRules& rules = exercise.rules_for(submission.language->id);
  const bool is_program = (task != nullptr ? task : tasks_of(exercise).front())->is_program();
  const Needs needs = needs_of(exercise, submission.language->id);
  BuildRequest request{submission,     needs.entry_names, recipe,      rules.flags, rules.packages,
                       rules.includes, is_program,        rules.where, needs.calls};
  if (is_program) {
    request.entry_names = {"main"};
    request.calls.clear();
    if (!needs.entry_names.empty() || !needs.calls.empty())
      request.source = file_with_main(submission, rules);
  }
  return request;
}

std::string build_name(const Task& task, const Exercise& exercise, const Language& language) {
  const EntryRules rules = task.entry(exercise);
  const CallForm* call = rules.call_for(language.id);
  return call != nullptr && !task.is_program() ? call->text() : "";
}

Outcome in_own_name(Outcome outcome, const Submission& submission) {
  outcome.message = submission.with_own_name(outcome.message);
  outcome.evidence.actual = submission.with_own_name(outcome.evidence.actual);
  outcome.error = submission.with_own_name(outcome.error);
  outcome.output = submission.with_own_name(outcome.output);
  for (std::string& frame : outcome.frames) frame = submission.with_own_name(frame);
  return outcome;
}

Preparation in_own_name(Preparation preparation, const Submission& submission) {
  for (std::string* text : {&preparation.message, &preparation.details}) {
    *text = with_cell_lines(submission.with_own_name(*text), submission.source);
  }
  return preparation;
}

}  // namespace sudoku
