#include <fmt/format.h>

#include "cli/command.h"
#include "cli/console.h"
#include "feedback/fair_puzzle.h"
#include "generator/challenge.h"
#include "generator/generator.h"
#include "report/solve_text.h"
#include "suite/case_files.h"
#include "suite/known_cases.h"
#include "system/entropy.h"
#include "text/printable.h"
#include "text/strings.h"

namespace sudoku {
namespace {

// Students are graded on a default group, so it is kept fair even if no rule asks for that.
GroupRules rules_for_new_cases(const Suite& suite, const Group& group) {
  GroupRules rules = group.rules;
  if (group.runs_by_default && !rules.max_placements && !rules.min_placements) {
    rules.max_placements = fairness_budget(suite);
  }
  return rules;
}

// Draws puzzles until one keeps a group's rules and is new to the suite.
class CaseMaker {
 public:
  CaseMaker(const Suite& suite, const Group& group, std::uint64_t seed)
      : group_(group), rules_(rules_for_new_cases(suite, group)), known_(suite), random_(seed) {}

  Grid next(std::optional<Difficulty> difficulty) {
    const int attempts = group_.rules.min_placements ? kChallengeAttempts : kAttempts;
    GroupRules rules = rules_;
    if (difficulty) rules.difficulty = difficulty;
    std::string last_fault;
    for (int attempt = 0; attempt < attempts; ++attempt) {
      const Grid puzzle = draw();
      if (const std::vector<Objection> faults = check_rules(puzzle, rules); !faults.empty()) {
        last_fault = faults.front().message;
      } else if (const std::optional<Location> twin = known_.find(puzzle)) {
        last_fault = "it is a disguise of " + twin->file;
      } else {
        known_.add(puzzle, {"a new grid"});
        return puzzle;
      }
    }
    throw Error(group_.where, fmt::format("gave up after {} puzzles that break the rules of group "
                                          "'{}', and added nothing\nthe last one: {}",
                                          attempts, group_.name, last_fault));
  }

 private:
  static constexpr int kAttempts = 20'000;
  static constexpr int kChallengeAttempts = 10;

  // A challenge aims well above its minimum, so that most of its disguises keep the rule too.
  Grid draw() {
    const std::optional<std::uint64_t> least = group_.rules.min_placements;
    if (!least) return generate(random_);
    const std::uint64_t margin = group_.rules.max_placements ? 1 : 10;
    return generate_challenge(random_, margin * *least);
  }

  const Group& group_;
  GroupRules rules_;
  KnownCases known_;
  Random random_;
};

class GenerateCommand : public Command {
 public:
  void declare(Arguments& arguments) override {
    arguments.number("--count N", count_, 1, kMostPuzzles, "How many puzzles (default: 1)");
    arguments.choice("--difficulty D", difficulty_, {"any", "easy", "medium", "hard"}, "Level");
    arguments.seed(seed_, "The same seed gives the same puzzles");
    arguments.choice("--format FORM", format_, {"grid", "line"}, "Layout");
    arguments.text("--into GROUP", group_, "Add them to this group, within its rules");
    arguments.text("--testcases DIR", testcases_, "The suite for --into");
    arguments.exclude("--into", "--format");
  }

  ExitCode execute() override {
    const std::uint64_t seed = seed_ ? *seed_ : unguessable_number();
    if (!group_.empty()) {
      add_to_group(seed);
    } else if (!testcases_.empty()) {
      throw Error("--testcases needs --into GROUP");
    } else {
      print_puzzles(seed);
    }
    return ExitCode::kSuccess;
  }

 private:
  static constexpr int kMostPuzzles = 10'000'000;
  static constexpr int kMostCases = 10'000;

  void print_puzzles(std::uint64_t seed) const {
    Random random(seed);
    const GridFormat format = parse_grid_format(format_);
    for (int i = 0; i < count_; ++i) {
      if (i > 0 && format == GridFormat::kGrid) print("\n");
      print(render_grid(generate(random, parse_difficulty(difficulty_)), format));
    }
  }

  void add_to_group(std::uint64_t seed) const {
    if (count_ > kMostCases) {
      throw Error(fmt::format("--into adds at most {} grids at a time", kMostCases));
    }
    if (testcases_.empty() && !fs::exists("testcases/problem.yaml")) {
      throw Error("there is no ./testcases/problem.yaml; name your suite with --testcases DIR");
    }
    const Suite suite = read_suite_definition(find_suite(testcases_));
    const Group& group = suite.group(group_);
    const std::optional<Difficulty> difficulty = parse_difficulty(difficulty_);
    if (difficulty && group.rules.difficulty && *group.rules.difficulty != *difficulty) {
      throw Error(group.where, fmt::format("group '{}' takes only {} puzzles", group.name,
                                           difficulty_name(*group.rules.difficulty)));
    }

    CaseMaker maker(suite, group, seed);
    std::vector<Grid> puzzles(count_);
    for (Grid& puzzle : puzzles) puzzle = maker.next(difficulty);
    const std::string comment = fmt::format("generate --into {}{} --seed {}", group.name,
                                            difficulty ? " --difficulty " + difficulty_ : "", seed);
    for (const Grid& puzzle : puzzles) {
      print(printable(add_case(suite, group, puzzle, "", comment).string()) + "\n");
    }
  }

  int count_ = 1;
  std::string difficulty_ = "any";
  std::optional<std::uint64_t> seed_;
  std::string format_ = "grid";
  std::string group_;
  std::string testcases_;
};

const Registration kGenerate({"generate", "Make puzzles that have one solution",
                              "generate --into hard --count 10"},
                             std::make_unique<GenerateCommand>());

}  // namespace
}  // namespace sudoku
