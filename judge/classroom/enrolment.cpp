#include "classroom/enrolment.h"

#include <fmt/format.h>
#include <sys/random.h>

#include <algorithm>
#include <map>
#include <set>

#include "classroom/scoring.h"
#include "classroom/scrutiny.h"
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
    const FileSet files = intake.sources_of(student);
    const Submission submission = choose_submission(files, rules);
    scrutinise(entrant.student, files, submission, rules);
    entrant.file = submission.source.path;
    entrant.source = submission.digest();
    store.save_source(entrant.source, submission);
  } catch (const UnusableSubmission& unusable) {
    entrant.student.problem = unusable.what();
  }
  return entrant;
}

// Ids are worked out from the whole download, so in a part of it they may be other people's.
void require_whole_class(Store& store, const Intake& intake, const Sitting& sitting) {
  if (!store.has_sitting()) return;
  const Location folder{store.folder().string()};
  const std::string advice =
      "grade the whole download, choose another --out, or pass --drop-missing to forget those who "
      "are not in it";
  if (const std::string site = store.sitting().site; site != sitting.site) {
    throw Error(folder, fmt::format("its class came from {}, and this one is from {}; {}", site,
                                    sitting.site, advice));
  }
  std::set<std::string> missing;
  for (const Entrant& entrant : store.roll()) missing.insert(entrant.student.id);
  const std::size_t stored = missing.size();
  // Newcomers without a source can change nobody's score.
  bool is_harmless = true;
  for (const Student& student : intake.students()) {
    if (missing.erase(student.id) > 0 || !student.sources.empty()) is_harmless = false;
  }
  if (!is_harmless && 2 * missing.size() > stored) {
    throw Error(folder, fmt::format("this download lacks {} of its {}; {}", missing.size(),
                                    counted(stored, "student"), advice));
  }
}

// A site may offer only the latest upload, such as a report that followed the program.
void keep_stored_sources(const std::vector<Entrant>& earlier, const Intake& intake,
                         std::vector<Entrant>& roll) {
  std::map<std::string, const Entrant*> stored;
  for (const Entrant& entrant : earlier) {
    if (!entrant.source.empty()) stored[entrant.student.id] = &entrant;
  }
  for (std::size_t index = 0; index < roll.size(); ++index) {
    Student& student = roll[index].student;
    const auto old = stored.find(student.id);
    if (old == stored.end() || !intake.students()[index].sources.empty()) continue;
    roll[index].file = old->second->file;
    roll[index].source = old->second->source;
    student.late = old->second->student.late;
    student.doubts = old->second->student.doubts;
    student.warnings.push_back(fmt::format("{} is kept from an earlier download; in the latest, {}",
                                           old->second->file, student.problem));
    student.problem.clear();
  }
}

// A stored source was chosen under the rules of its day.
void check_stored_language(Store& store, const SubmissionRules& rules, Entrant& entrant) {
  if (entrant.source.empty() || rules.allowed_languages.empty()) return;
  const Language* language = store.source(entrant.source).language;
  const auto is_it = [&](const std::string& name) { return &language_named(name) == language; };
  if (std::ranges::any_of(rules.allowed_languages, is_it)) return;
  entrant.student.problem = fmt::format("{}: this problem takes {}, not {}", entrant.file,
                                        list_in_words(rules.allowed_languages, "or"), language->id);
  entrant.file.clear();
  entrant.source.clear();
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

void require_gradable(const Suite& suite) {
  std::map<Grid, const Case*> hidden;
  for (const Group& group : suite.groups) {
    if (!group.hidden) continue;
    for (const Case& test : group.cases) hidden[test.puzzle] = &test;
  }
  for (const Group& group : suite.groups) {
    if (group.hidden) continue;
    for (const Case& test : group.cases) {
      if (const auto twin = hidden.find(test.puzzle); twin != hidden.end()) {
        throw Error(test.where, "this visible grid is also the hidden " + twin->second->where.file);
      }
    }
  }
  if (max_points(suite) <= 0) {
    throw Error({suite.folder.string()},
                "the maximum score is 0; give a weight to a group that is not extra credit");
  }
}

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
  if (!options.drop_missing) require_whole_class(store, intake, sitting);
  const SubmissionRules rules = submission_rules(suite.problem);
  Terms terms;
  store.all_or_nothing([&] {
    terms = draw_terms(store, suite, seed, options.jobs);
    std::vector<Entrant> roll(intake.students().size());
    parallel_for(roll.size(), options.jobs, [&](std::size_t index) {
      roll[index] = admit(store, intake, intake.students()[index], rules);
    });
    if (store.setting("site") == sitting.site) keep_stored_sources(store.roll(), intake, roll);
    if (!options.drop_missing) carry_over(store.roll(), roll);
    for (Entrant& entrant : roll) check_stored_language(store, rules, entrant);
    store.begin_sitting(terms, sitting, roll);
    store.set("written_by", "grade");
  });
  return terms;
}

}  // namespace sudoku
