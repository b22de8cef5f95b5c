#include "classroom/enrolment.h"

#include <fmt/format.h>
#include <sys/random.h>

#include <set>

#include "engine/engine.h"
#include "suite/disguise.h"
#include "system/parallel.h"
#include "text/strings.h"

namespace sudoku {
namespace {

std::uint64_t seed_for(Store& store, const EnrolmentOptions& options) {
  if (options.seed) return *options.seed;
  if (store.has_sitting()) return store.terms().seed;
  std::uint64_t seed = 0;
  if (::getentropy(&seed, sizeof seed) != 0) throw errno_error("cannot draw a seed");
  return seed;
}

std::string rules_in_words(const Problem& problem) {
  std::string words = "entry " + join(problem.entry.names, ", ");
  for (const auto& [language, signature] : problem.entry.signatures) {
    words += fmt::format("; {} as {}", language, signature);
  }
  return problem.languages.empty() ? words : words + "; only " + join(problem.languages, ", ");
}

// A disguise can take seconds to find, so each is kept.
Grid kept_disguise(Store& store, const Grid& puzzle, std::uint64_t seed, const Group& group) {
  const std::string key = fmt::format(
      "{} {} {} {}", to_line(puzzle), group.disguise == DisguiseScope::kFull ? "full" : "digits",
      group.rules.min_placements.value_or(0), group.rules.max_placements.value_or(0));
  if (const std::optional<Grid> known = store.disguised(key)) return *known;
  const Grid disguised = disguise(puzzle, seed, group);
  store.save_disguised(key, disguised);
  return disguised;
}

Terms draw_terms(Store& store, Suite suite, std::uint64_t seed, int jobs) {
  std::erase_if(suite.groups, [](const Group& group) { return !group.is_graded(); });
  for (Group& group : suite.groups) {
    parallel_for(group.cases.size(), jobs, [&](std::size_t index) {
      Grid& puzzle = group.cases[index].puzzle;
      puzzle = kept_disguise(store, puzzle, seed, group);
    });
  }
  std::string rules = rules_in_words(suite.problem);
  return {seed, std::move(suite), std::move(rules)};
}

Entrant admit(Store& store, const Intake& intake, const Student& student,
              const SubmissionRules& rules) {
  Entrant entrant{student};
  entrant.student.sources.clear();
  if (!student.problem.empty()) return entrant;
  try {
    const Submission submission = choose_submission(intake.sources_of(student), rules);
    entrant.file = submission.source.path;
    entrant.source = submission.digest();
    store.save_source(entrant.source, submission);
  } catch (const UnusableSubmission& unusable) {
    entrant.student.problem = unusable.what();
  }
  return entrant;
}

void carry_over(std::vector<Entrant> earlier, std::vector<Entrant>& roll) {
  std::set<std::string> present;
  for (const Entrant& entrant : roll) present.insert(entrant.student.id);
  for (Entrant& entrant : earlier) {
    entrant.vanished = true;
    if (!present.contains(entrant.student.id)) roll.push_back(std::move(entrant));
  }
}

std::string shard_in_words(const Shard& shard) {
  return shard.is_whole() ? "a whole class" : "shard " + shard.text();
}

}  // namespace

void require_same_draw(Store& store, std::uint64_t seed, const Shard& shard) {
  if (!store.has_sitting()) return;
  const Location folder{store.folder().string()};
  if (const std::uint64_t stored = store.terms().seed; stored != seed) {
    throw Error(folder, fmt::format("its results are for seed {}, not {}; keep that seed, or "
                                    "choose another --out",
                                    stored, seed));
  }
  if (const Shard stored = store.sitting().shard; stored != shard) {
    throw Error(folder, fmt::format("it holds {}, not {}; choose another --out",
                                    shard_in_words(stored), shard_in_words(shard)));
  }
}

Terms enrol(Store& store, const Intake& intake, const Suite& suite, const Sitting& sitting,
            const EnrolmentOptions& options) {
  const std::uint64_t seed = seed_for(store, options);
  require_same_draw(store, seed, sitting.shard);
  const SubmissionRules rules = submission_rules(suite.problem);
  Terms terms;
  store.all_or_nothing([&] {
    terms = draw_terms(store, suite, seed, options.jobs);
    std::vector<Entrant> roll(intake.students().size());
    parallel_for(roll.size(), options.jobs, [&](std::size_t index) {
      roll[index] = admit(store, intake, intake.students()[index], rules);
    });
    if (!options.drop_missing) carry_over(store.roll(), roll);
    store.begin_sitting(terms, sitting, roll);
  });
  return terms;
}

}  // namespace sudoku
