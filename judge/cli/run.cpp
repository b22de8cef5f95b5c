#include <fmt/format.h>
#include <unistd.h>

#include "cli/command.h"
#include "cli/console.h"
#include "cli/grid_input.h"
#include "cli/judging_options.h"
#include "engine/engine.h"
#include "report/run_json.h"
#include "report/run_text.h"
#include "suite/disguise.h"

namespace sudoku {
namespace {

class RunCommand : public Command {
 public:
  void declare(Arguments& arguments) override {
    arguments.text("FILE", file_, "A source file, or a folder that holds one");
    arguments.texts("--grid FILE", grids_, "Judge on this file's grids, not the suite's");
    arguments.texts("--group NAME", groups_, "Judge on this group of the suite");
    arguments.exclude("--grid", "--group");
    arguments.flag("--all", all_, "Do not stop at the first failure");
    arguments.seed(seed_, "Disguise each grid with a random symmetry");
    arguments.text("--entry NAME", entry_, "The function to call");
    arguments.text("--language ID", language_, "The language, whatever the extension");
    arguments.flag("--json", json_, "Print one JSON object");
    options_.declare(arguments);
  }

  ExitCode execute() override {
    const fs::path folder = find_suite(options_.testcases);
    const Suite suite = grids_.empty() ? load_suite(folder) : read_suite_definition(folder);
    std::vector<Case> cases = grids_.empty() ? select_cases(suite, groups_) : cases_from_grids();
    if (seed_) cases = disguise(std::move(cases), *seed_, suite);
    Problem problem = suite.problem;
    if (!entry_.empty()) problem.entry = {{entry_}};
    SubmissionRules rules = submission_rules(problem);
    rules.language = language_;
    const Submission submission = read_submission(file_, rules);

    Workshop workshop(options_.workshop(Trust::kOwnCode));
    const Judgement judgement =
        judge(workshop, submission, problem, cases,
              {.stop = {.at_first_failure = !all_}, .jobs = workshop.jobs()});
    print(json_ ? run_json(judgement, seed_) : run_text(judgement, Style::of(STDOUT_FILENO)));
    return judgement.verdict() == Verdict::kAccepted ? ExitCode::kSuccess : ExitCode::kFault;
  }

 private:
  std::vector<Case> cases_from_grids() const {
    std::vector<Case> cases;
    for (const std::string& argument : grids_) {
      const std::vector<ReadGrid> grids = read_grids(argument);
      const std::string stem = argument == "-" ? "stdin" : fs::path(argument).stem().string();
      for (const ReadGrid& read : grids) {
        const std::string name = grids.size() == 1 ? stem : fmt::format("{}:{}", stem, read.line());
        cases.push_back({"grid", name, read.grid, {input_name(argument), read.line()}});
        require_solvable(read.grid, cases.back().where);
      }
    }
    return cases;
  }

  std::string file_;
  std::vector<std::string> grids_;
  std::vector<std::string> groups_;
  bool all_ = false;
  std::optional<std::uint64_t> seed_;
  std::string entry_;
  std::string language_;
  bool json_ = false;
  JudgingOptions options_;
};

const Registration kRun({"run", "Judge one submission", "run solution.cpp --group hard --all"},
                        std::make_unique<RunCommand>());

}  // namespace
}  // namespace sudoku
