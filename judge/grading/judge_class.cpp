#include "grading/judge_class.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <span>
#include <utility>

#include "base/parallel.h"
#include "diagnosis/diagnose.h"
#include "engine/build_ahead.h"
#include "engine/one_cell_puzzle.h"
#include "grading/scoring.h"

namespace sudoku {
namespace {

// Why `work` failed, or nothing.
template <typename Work>
std::string fault_of(Work work) {
  try {
    work();
    return "";
  } catch (const std::exception& error) {
    return *error.what() != '\0' ? error.what() : "the judge failed";
  }
}

class Grader {
 public:
  Grader(Store& store, Engine& engine, const Suite& suite, int jobs_each,
         const std::function<void(bool)>& on_done)
      : store_(store),
        engine_(engine),
        suite_(suite),
        cases_(graded_cases(suite)),
        jobs_each_(jobs_each),
        on_done_(on_done) {}

  void forget(const std::string& source) {
    store_.forget_results(identify(store_.source(source)).key);
  }

  // If `may_defer`, runs that came close wait in `close_runs` for a second call. Otherwise that is
  // left empty.
  void grade(const std::string& source, std::map<std::string, Outcome>& close_runs,
             bool may_defer) {
    Judged judged{source, store_.source(source)};
    SourceResult& source_result = judged.result = identify(judged.submission);
    // Read at once and written back at once. That keeps the store's errors, which stop the class,
    // apart from the judge's, which concern one source.
    ProgramResults known = store_.results(source_result.key);
    for (const auto& [key, outcome] : close_runs) known.outcomes[key] = outcome;
    ProgramResults& fresh = judged.fresh;
    const JudgeOptions options{
        grading_stop_rule(suite_.exercise), jobs_each_, &known, &fresh, {}, &all_begun_, may_defer};
    if (source_result.fault.empty()) {
      source_result.fault = fault_of([&] {
        source_result.judgement =
            judge(engine_, judged.submission, suite_.exercise, cases_, options);
      });
    }
    std::size_t grids = 0;
    for (const auto& [key, outcome] : fresh.outcomes) {
      if (outcome.came_close) {
        close_runs[key] = outcome;
      } else if (!outcome.is_presumed() && !key.ends_with(to_line(one_cell_puzzle()))) {
        ++grids;
      }
    }
    judged.has_worked = fresh.preparation || grids > 0;
    {
      const std::scoped_lock lock(work_done_mutex_);
      work_done_.grids += grids;
    }
    if (may_defer && !close_runs.empty() && source_result.fault.empty())
      return store_.save_results(source_result.key, fresh);
    close_runs.clear();
    judged.lacks_advice = source_result.fault.empty() && !find_advice(source_result);
    if (!judged.lacks_advice || !can_build_ahead(*judged.submission.language))
      return finish(judged);
    store_.save_results(source_result.key, std::exchange(fresh, {}));
    finish_together(wait_for_others(std::move(judged)));
  }

  void build_ahead(std::span<const std::string> sources) {
    std::vector<Submission> unbuilt;
    for (const std::string& source : sources) {
      Submission submission = store_.source(source);
      if (!can_build_ahead(*submission.language)) continue;
      const SourceResult identity = identify(submission);
      if (identity.fault.empty() && !has_every_answer(store_.results(identity.key), cases_,
                                                      grading_stop_rule(suite_.exercise))) {
        unbuilt.push_back(std::move(submission));
      }
    }
    sudoku::build_ahead(engine_, unbuilt, suite_.exercise);
  }

  // From here on jobs fall free, and the sources that are left share them.
  void note_all_begun() { all_begun_ = true; }

  // From here on no source waits for others.
  void finish_waiting() {
    std::unique_lock lock(waiting_mutex_);
    may_wait_ = false;
    std::vector<Judged> rest = std::exchange(waiting_, {});
    lock.unlock();
    finish_together(std::move(rest));
  }

  const WorkDone& work_done() const { return work_done_; }

 private:
  struct Judged {
    std::string source;
    Submission submission;
    SourceResult result;
    ProgramResults fresh;  // Not yet stored.
    bool has_worked = false;
    bool lacks_advice = false;
  };

  // A toolchain that does not work is tried once, not once a student.
  SourceResult identify(const Submission& submission) {
    SourceResult source_result;
    {
      const std::scoped_lock lock(toolchains_mutex_);
      std::string& fault = toolchain_faults_[submission.language];
      if (fault.empty()) {
        fault = fault_of(
            [&] { source_result.toolchain = engine_.toolchain(*submission.language).version; });
      }
      if (!fault.empty()) return {.fault = fault};
    }
    source_result.key = content_key(engine_, submission, suite_.exercise);
    return source_result;
  }

  DiagnoseOptions diagnose_options() const {
    return {.may_show = [this](const Case& test) { return !suite_.group(test.group).hidden; },
            .jobs = all_begun_ ? jobs_each_ : 1};
  }

  // False if it has to be worked out. Advice that the judge's own trouble cut short is tried again.
  bool find_advice(SourceResult& result) {
    result.basis = diagnosis_basis(result.judgement, suite_.exercise.limits, diagnose_options());
    if (result.basis.empty()) return true;
    std::optional<Diagnosis> known = store_.diagnosis(result.key, result.basis);
    if (!known || !known->error.empty()) return false;
    result.diagnosis = std::move(*known);
    return true;
  }

  // Gives all that wait, once they are enough to share a compiler or no others will come.
  std::vector<Judged> wait_for_others(Judged judged) {
    constexpr std::size_t kEnough = 16;
    const std::scoped_lock lock(waiting_mutex_);
    waiting_.push_back(std::move(judged));
    return !may_wait_ || waiting_.size() == kEnough ? std::exchange(waiting_, {})
                                                    : std::vector<Judged>();
  }

  void finish_together(std::vector<Judged> all) {
    std::vector<Submission> copies;
    for (const Judged& one : all) {
      // A fault shows again in the diagnosis.
      fault_of([&] {
        if (auto copy =
                copy_to_watch(engine_, one.submission, suite_.exercise, one.result.judgement))
          copies.push_back(std::move(*copy));
      });
    }
    sudoku::build_ahead(engine_, copies, suite_.exercise, kTracingRecipe);
    parallel_for(all.size(), engine_.jobs(), [&](std::size_t index) { finish(all[index]); });
  }

  void finish(Judged& judged) {
    SourceResult& result = judged.result;
    if (judged.lacks_advice) {
      result.diagnosis = diagnose(engine_, judged.submission, suite_.exercise, result.judgement,
                                  diagnose_options());
    }
    store_.save_source_result(judged.source, result, judged.fresh);
    const bool has_worked = judged.has_worked || judged.lacks_advice;
    {
      const std::scoped_lock lock(work_done_mutex_);
      work_done_.sources += has_worked ? 1 : 0;
      work_done_.diagnoses += judged.lacks_advice ? 1 : 0;
      if (!result.diagnosis.error.empty()) work_done_.errors.insert(result.diagnosis.error);
    }
    on_done_(has_worked);
  }

  Store& store_;
  Engine& engine_;
  const Suite& suite_;
  const std::vector<Case> cases_;
  const int jobs_each_;
  const std::function<void(bool)>& on_done_;
  std::atomic<bool> all_begun_ = false;
  std::mutex waiting_mutex_;
  std::vector<Judged> waiting_;  // For advice.
  bool may_wait_ = true;
  std::mutex toolchains_mutex_;
  std::map<const Language*, std::string> toolchain_faults_;
  std::mutex work_done_mutex_;
  WorkDone work_done_;
};

}  // namespace

WorkDone grade_sources(Store& store, Engine& engine, const GradedSuite& graded_suite,
                       const std::vector<std::string>& sources,
                       const std::set<std::string>& rejudged,
                       const std::function<void(bool)>& on_done) {
  const int jobs = engine.jobs();
  // Each is a thread, which mostly waits for the sandbox.
  constexpr int kMostJobsEach = 10;
  // Few enough that the cache of programs still holds the last when its turn comes.
  constexpr std::size_t kBuiltAhead = 100;
  const int share = jobs / std::max(1, static_cast<int>(sources.size()));
  Grader grader(store, engine, graded_suite.suite, std::max(share, std::min(jobs, kMostJobsEach)),
                on_done);
  for (const std::string& source : sources) {
    if (rejudged.contains(source)) grader.forget(source);
  }
  std::vector<std::map<std::string, Outcome>> close_runs(sources.size());
  parallel_for(sources.size() + 1, jobs, [&](std::size_t index) {
    if (index == sources.size()) return grader.finish_waiting();
    // The other jobs have begun the sources in between.
    if (const std::size_t first = index + jobs;
        index % kBuiltAhead == 0 && first < sources.size()) {
      grader.build_ahead(
          std::span(sources).subspan(first, std::min(kBuiltAhead, sources.size() - first)));
    }
    if (index + 1 == sources.size()) grader.note_all_begun();
    grader.grade(sources[index], close_runs[index], /*may_defer=*/true);
  });
  // The load that may have slowed these runs has passed by now.
  parallel_for(sources.size(), jobs, [&](std::size_t index) {
    if (!close_runs[index].empty())
      grader.grade(sources[index], close_runs[index], /*may_defer=*/false);
  });
  return grader.work_done();
}

}  // namespace sudoku
