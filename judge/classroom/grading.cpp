#include "classroom/grading.h"

#include <algorithm>
#include <mutex>

#include "classroom/scoring.h"
#include "classroom/secrecy.h"
#include "feedback/diagnose.h"
#include "feedback/mistakes.h"
#include "system/parallel.h"

namespace sudoku {
namespace {

// One program's results, read from the store at once and written back at once. That keeps the
// store's errors, which stop the class, apart from the judge's, which concern one source.
class ProgramMemory : public ResultMemory {
 public:
  explicit ProgramMemory(ProgramResults stored) : stored_(std::move(stored)) {}

  std::optional<Preparation> recall(const std::string& /*key*/) override {
    return stored_.preparation;
  }
  std::optional<Outcome> recall(const std::string& /*key*/, const Grid& puzzle) override {
    const std::scoped_lock lock(mutex_);
    for (const ProgramResults* results : {&stored_, &fresh_}) {
      const auto found = results->outcomes.find(puzzle);
      if (found != results->outcomes.end()) return found->second;
    }
    return std::nullopt;
  }
  void remember(const std::string& /*key*/, const Preparation& preparation) override {
    fresh_.preparation = preparation;
  }
  void remember(const std::string& /*key*/, const Grid& puzzle, const Outcome& outcome) override {
    const std::scoped_lock lock(mutex_);
    fresh_.outcomes[puzzle] = outcome;
  }

  const ProgramResults& fresh() const { return fresh_; }

 private:
  ProgramResults stored_;
  std::mutex mutex_;
  ProgramResults fresh_;
};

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

// A diagnosis holds for as long as the grid that it is about and the pattern in the results do.
std::string basis_of(const Judgement& judgement, const Suite& suite) {
  const CaseResult* first = judgement.first_failure();
  if (first == nullptr) return "";
  const CaseResult* subject = first_visible_failure(judgement, suite);
  return Digest()
      .add(verdict_id(first->outcome.verdict))
      .add(subject != nullptr ? to_line(subject->test.puzzle) : "")
      .add(recognise_mistake(judgement).value_or(Mistake()).id)
      .finish();
}

class Grader {
 public:
  Grader(Store& store, Workshop& workshop, const Suite& suite, int jobs_each)
      : store_(store),
        workshop_(workshop),
        suite_(suite),
        cases_(graded_cases(suite)),
        jobs_each_(jobs_each) {}

  // Whether anything was built or run.
  bool grade(const std::string& source) {
    const Submission submission = store_.source(source);
    Assessment assessment = identify(submission);
    ProgramMemory memory(store_.results(assessment.key));
    if (assessment.fault.empty()) {
      assessment.fault = fault_of([&] {
        assessment.judgement = judge(workshop_, submission, suite_.problem, cases_,
                                     {grading_stop_rule(suite_.problem), jobs_each_, &memory});
      });
    }
    const bool diagnosed = assessment.fault.empty() && advise(submission, assessment);
    const ProgramResults& fresh = memory.fresh();
    store_.save_assessment(source, assessment, fresh);

    const bool worked = fresh.preparation || !fresh.outcomes.empty() || diagnosed;
    const std::scoped_lock lock(effort_mutex_);
    effort_.sources += worked ? 1 : 0;
    effort_.grids += fresh.outcomes.size();
    effort_.diagnoses += diagnosed ? 1 : 0;
    if (const std::string& trouble = assessment.diagnosis.trouble; !trouble.empty()) {
      effort_.troubles.insert(trouble);
    }
    return worked;
  }

  const Effort& effort() const { return effort_; }

 private:
  // A toolchain that does not work is tried once, not once a student.
  Assessment identify(const Submission& submission) {
    Assessment assessment;
    {
      const std::scoped_lock lock(toolchains_mutex_);
      std::string& fault = toolchain_faults_[submission.language];
      if (fault.empty()) {
        fault = fault_of(
            [&] { assessment.toolchain = workshop_.toolchain(*submission.language).version; });
      }
      if (!fault.empty()) return {.fault = fault};
    }
    assessment.key = content_key(workshop_, submission, suite_.problem);
    return assessment;
  }

  // Whether it had to be worked out. Advice that the judge's own trouble cut short is tried again.
  bool advise(const Submission& submission, Assessment& assessment) {
    assessment.basis = basis_of(assessment.judgement, suite_);
    if (assessment.basis.empty()) return false;
    std::optional<Diagnosis> known = store_.diagnosis(assessment.key, assessment.basis);
    if (known && known->trouble.empty()) {
      assessment.diagnosis = std::move(*known);
      return false;
    }
    const auto may_show = [&](const Case& test) { return !suite_.group(test.group).hidden; };
    assessment.diagnosis = diagnose(workshop_, submission, suite_.problem, assessment.judgement,
                                    {.may_show = may_show});
    return true;
  }

  Store& store_;
  Workshop& workshop_;
  const Suite& suite_;
  const std::vector<Case> cases_;
  const int jobs_each_;
  std::mutex toolchains_mutex_;
  std::map<const Language*, std::string> toolchain_faults_;
  std::mutex effort_mutex_;
  Effort effort_;
};

}  // namespace

std::vector<std::string> sources_to_grade(Store& store) {
  const Shard shard = store.sitting().shard;
  std::set<std::string> sources;
  for (const Entrant& entrant : store.roll()) {
    if (!entrant.source.empty() && entrant.belongs_to(shard)) sources.insert(entrant.source);
  }
  // The order of digests mixes languages and skills, which keeps the time left honest.
  return {sources.begin(), sources.end()};
}

Effort grade_sources(Store& store, Workshop& workshop, const Terms& terms,
                     const std::vector<std::string>& sources,
                     const std::function<void(bool)>& on_done) {
  const int jobs = workshop.jobs();
  const int jobs_each = std::max(1, jobs / std::max(1, static_cast<int>(sources.size())));
  Grader grader(store, workshop, terms.suite, jobs_each);
  parallel_for(sources.size(), jobs,
               [&](std::size_t index) { on_done(grader.grade(sources[index])); });
  return grader.effort();
}

}  // namespace sudoku
