// Fill in a puzzle, or say that it has no solution: as a function, or as a whole program.

#include "base/packing.h"
#include "suite/calls.h"
#include "suite/case_files.h"
#include "suite/disguise.h"
#include "suite/program_text.h"
#include "suite/task.h"
#include "text/printable.h"
#include "text/strings.h"

namespace sudoku {
namespace {

class Solve : public Task {
 public:
  std::vector<Case> cases(const Suite& suite, const Group& group) const override {
    std::vector<Case> cases;
    for (const fs::path& file : list_group_folder(suite.folder / group.name).cases) {
      const Case& test = cases.emplace_back(case_of(group, file, read_case_file(file)));
      require_solvable(test.puzzle, test.where, group.rules);
    }
    if (cases.empty()) throw no_cases_error(suite, group);
    return cases;
  }

  Case disguised(Case test, const Group& group, std::uint64_t seed) const override {
    test.puzzle = disguise(test.puzzle, seed, group);
    return test;
  }

  std::optional<Case> practice() const override {
    return Case{.puzzle = practice_puzzle(), .task = key};
  }

  std::string terms(const Exercise& exercise, const std::string& language) const override {
    const EntryRules rules = entry(exercise);
    const CallForm* call = rules.call_for(language);
    const std::string* pinned = rules.signature_for(language);
    Input sample = input(exercise, {});
    std::string names = join(rules.names, " ");
    for (const CallForm& other : rules.other_calls) names += " " + other.text();
    return join({key, call != nullptr ? call->text() : names, pinned != nullptr ? *pinned : "",
                 exercise.entry.blank, exercise.has_unsolvable ? "unsolvable" : "",
                 pack(sample.standard_input), pack(sample.arguments), pack(sample.files),
                 exercise.program ? exercise.program->no_solution : ""},
                "\n");
  }

 protected:
  // For a puzzle that has a solution. `denial` is how the run said otherwise, if it did.
  static Check check_solution(const Grid& puzzle, std::optional<Answer> answer,
                              const std::string& denial) {
    const auto faults = answer ? check_answer(puzzle, *answer) : std::vector<Violation>();
    Check check{faults.empty() ? "" : faults.front().message, {}, std::move(answer)};
    if (denial.empty()) return check;
    // A wrong answer keeps its grid only if there is a fault to show in it.
    if (faults.empty()) check.answer.reset();
    check.fault = "it " + denial + ", but the grid has a solution";
    check.denies_solution = true;
    return check;
  }
};

class SolveAsFunction : public Solve {
 public:
  SolveAsFunction() = default;
  explicit SolveAsFunction(EntryRules own) : own_(std::move(own)) {}

  EntryRules entry(const Exercise& exercise) const override {
    return own_.value_or(exercise.entry);
  }

  Input input(const Exercise& /*exercise*/, const Case& test) const override {
    return {to_line(test.puzzle)};
  }

  Check check(const Exercise& exercise, const Case& test, Response response) const override {
    using enum Reply::Returned;
    Answer answer{std::move(*response.reply.rows)};
    if (!exercise.has_unsolvable) return check_solution(test.puzzle, std::move(answer), "");
    const Reply::Returned returned = response.reply.returned;
    // A function that returns nothing says "no solution" by leaving the grid unsolved.
    const Grid left = to_grid(answer);
    if (has_solution(test.puzzle)) {
      Check check =
          check_solution(test.puzzle, answer, returned == kNo ? "returned false or null" : "");
      check.denies_solution |= returned == kNothing && left.empty_count() > 0;
      return check;
    }
    if (returned == kYes) return {"the grid has no solution, but it did not return false or null"};
    if (returned == kNo || left.empty_count() > 0 || left == test.puzzle) return {};
    return {"the grid has no solution, but it filled every cell"};
  }

 private:
  std::optional<EntryRules> own_;  // Unless it is the main solver.
};

class SolveAsProgram : public Solve {
 public:
  bool is_program() const override { return true; }

  Input input(const Exercise& exercise, const Case& test) const override {
    using enum ProgramRules::Input;
    const std::string text = puzzle_text(test.puzzle, *exercise.program);
    const std::vector<std::string_view> lines = split_lines(text);
    const std::string file = "given-puzzle.txt";
    const ProgramRules::Input way = exercise.program->input;
    if (way == kStandardInput) return {.standard_input = text};
    if (way == kFile) return {.arguments = {file}, .files = {{file, text}}};
    if (way == kArgument) return {.arguments = {text.substr(0, text.size() - 1)}};
    return {.arguments = {lines.begin(), lines.end()}};
  }

  Check check(const Exercise& exercise, const Case& test, Response response) const override {
    const std::string denial = "printed '" + printable(exercise.program->no_solution) + "'";
    const bool denies =
        exercise.has_unsolvable && reports_no_solution(response.output, *exercise.program);
    if (exercise.has_unsolvable && !has_solution(test.puzzle))
      return {denies ? "" : "the grid has no solution, so it should have " + denial};
    std::optional<Answer> answer = printed_grid(response.output, test.puzzle);
    if (answer || denies)
      return check_solution(test.puzzle, std::move(answer), denies ? denial : "");
    return {
        "no grid was found in its standard output; the judge looks for nine lines of nine digits, "
        "or for 81 digits on one line"};
  }
};

}  // namespace

TaskPointer read_solve_task(const Yaml& node, Group& group, const Suite& suite) {
  allow_group_keys(node, {"call", "disguise", "rules"});
  group.has_grids = true;
  const Yaml* call = node.find("call");
  if (call == nullptr) return nullptr;
  const EntryRules own{.calls = read_calls(*call, suite.exercise)};
  return own.calls == suite.exercise.entry.calls ? nullptr : std::make_shared<SolveAsFunction>(own);
}

const Task& main_solver(const Exercise& exercise) {
  static const SolveAsFunction function;
  static const SolveAsProgram program;
  return exercise.program ? static_cast<const Task&>(program) : function;
}

Grid practice_puzzle() {
  Grid puzzle;
  for (int cell = 0; cell < kCells; ++cell) {
    const int row = row_of(cell);
    const int digit = (row * 3 + row / 3 + column_of(cell)) % kSide + 1;
    if (cell % 7 != 0) puzzle[cell] = static_cast<std::uint8_t>(digit);
  }
  return puzzle;
}

}  // namespace sudoku
