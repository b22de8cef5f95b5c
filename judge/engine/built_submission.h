#pragma once

#include <list>
#include <memory>
#include <optional>
#include <string>

#include "engine/engine.h"
#include "engine/judgement.h"
#include "languages/build_calls.h"
#include "languages/execute.h"
#include "languages/submission.h"
#include "suite/task.h"

namespace sudoku {

// A submission that is ready to be run on any case, from any thread. Each task's function is found
// when it is first needed, and tasks share a build where they can. Its texts use the source's inner
// name; see in_own_name.
class BuiltSubmission {
 public:
  // `signature`, if given, is a choice of the main solver that was made earlier.
  BuiltSubmission(Engine& engine, const Submission& submission, const Exercise& exercise,
                  std::string signature = "", std::string_view recipe = kJudgingRecipe);

  // It counts as compiled if any task can be run. The signature is the main solver's.
  const Preparation& preparation() const { return preparation_; }
  const Program& program() const { return *entry_for(*tasks_of(exercise_).front()).program; }
  const Limits& limits() const { return exercise_.limits; }
  // Empty if its function is missing.
  const std::string& signature_for(const Task& task) const;

  // One run for a verdict; see time_rule.h. Without the margin it is stopped at the limit itself.
  Outcome run(const Case& test, bool with_margin = true) const;
  // The program whose other cases this one may share a process with, if any.
  const Program* shared_program(const Case& test) const;
  // The outcomes of the first so many of one such program's cases, each with what all of them
  // printed. Only a pass may count as a verdict.
  std::vector<Outcome> run_together(const std::vector<const Case*>& cases,
                                    const Limits& limits) const;
  // With the repeats that a run which came close is due.
  Outcome settle(const Case& test, Outcome first) const;
  // One run of the main solver under other limits, never repeated: for advice, and no verdict.
  // A recorder is told what to do by the `environment`, and its lines are in the `reply`.
  Outcome try_once(const Grid& puzzle, const Limits& limits, const Words& environment = {},
                   std::string* reply = nullptr) const;

 private:
  // How one task's cases are run, or why they cannot be.
  struct Entry {
    const Program* program;
    Preparation preparation;
    const BuiltSubmission* reduced = nullptr;  // In which a case may pass all the same.
  };

  struct Reduced {
    std::optional<Submission> submission;
    std::unique_ptr<BuiltSubmission> built;
  };

  const std::string& language() const { return submission_.language->id; }
  const Entry& entry_for(const Task& task) const;
  bool can_run(const Task& task) const;
  Entry unbuilt(const CompileError& error) const;
  Entry build_for(const Task& task) const;
  Entry entry_for_tests(const Task& task) const;
  std::vector<EntryPoint> take_other_calls(Entry& entry) const;
  std::string choose(const Task& task, Entry entry,
                     const std::vector<EntryPoint>& candidates) const;
  std::optional<Outcome> refusal(const Entry& entry) const;
  Call call_for(const Entry& entry, const Case& test, const Limits& limits) const;
  RunResult call(const Entry& entry, const Case& test, const Limits& limits, bool alone = false,
                 std::chrono::microseconds margin = {}, const Words& environment = {}) const;

  Engine& engine_;
  const Submission& submission_;
  const Exercise& exercise_;
  const Toolchain& toolchain_;
  const std::string signature_;
  const std::string_view recipe_;
  mutable std::mutex mutex_;
  mutable std::list<Program> unbuilt_;              // These hold only a failed build's warnings.
  mutable std::list<Program> other_programs_;       // With tests, or for the solver's other calls.
  mutable std::map<std::string, Builds> builds_;    // By BuildRequest::course_digest.
  mutable std::map<std::string, Entry> entries_;    // By Task::key.
  mutable std::map<std::string, Reduced> reduced_;  // By the errors that it leaves out.
  Preparation preparation_;
};

// For the first of the exercise's tasks, unless another is given.
BuildRequest build_request(const Submission& submission, const Exercise& exercise,
                           std::string_view recipe = kJudgingRecipe, const Task* task = nullptr);

// What Builds have a task's build under.
std::string build_name(const Task& task, const Exercise& exercise, const Language& language);

// With the author's own name for the source.
Outcome in_own_name(Outcome outcome, const Submission& submission);
Preparation in_own_name(Preparation preparation, const Submission& submission);

}  // namespace sudoku
