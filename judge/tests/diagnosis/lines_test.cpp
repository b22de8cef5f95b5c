#include <gmock/gmock.h>

#include "diagnosis/diagnose.h"
#include "diagnosis/experiments/probes.h"
#include "diagnosis/trace/watcher.h"
#include "engine/judge.h"
#include "submission/selection.h"
#include "suite/suite.h"
#include "support/process.h"
#include "text/strings.h"

namespace sudoku {
namespace {

struct StudentBug {
  std::string file;
  std::string said;  // The finding's kind, the kind of edit if there is one, and its first line.

  friend std::ostream& operator<<(std::ostream& out, const StudentBug& bug) {
    return out << bug.file;
  }
};

Submission submission_from(const fs::path& file, const Suite& suite) {
  return select_source(read_student_files(file), suite.exercise).submission.value_or(Submission());
}

Diagnosis diagnosis_of(const std::string& name) {
  const Suite suite = load_suite(source_root() / "testcases");
  const fs::path file = source_root() / "judge/tests/diagnosis/student_bugs" / name;
  const Submission submission = submission_from(file, suite);
  Engine engine{{.trust = Trust::kOwnCode}};
  const Judgement judgement = judge(engine, submission, suite.exercise, select_cases(suite, {}),
                                    {.stop = {.at_first_failure = true}});
  return diagnose(engine, submission, suite.exercise, judgement);
}

class FaultyLine : public testing::TestWithParam<StudentBug> {};

TEST_P(FaultyLine, IsNamedWithItsCause) {
  const Diagnosis diagnosis = diagnosis_of(GetParam().file);
  Words said;
  for (const Finding& one : diagnosis.findings) {
    if (one.lines.empty() || one.role == Finding::Role::kStep) continue;
    said.push_back((one.kind == "faulty_line" ? one.values[0] : one.kind) + " " +
                   std::to_string(one.lines[0].line));
  }
  EXPECT_THAT(said, testing::Contains(GetParam().said));
  // No edit that passes by accident is taken for a proof.
  if (GetParam().said.starts_with("wrong_step")) {
    EXPECT_THAT(said, testing::Each(testing::Not(testing::StartsWith("edit_"))));
  }
}

const std::vector<StudentBug> kStudentBugs = {
    {"t03.c", "edit_shared_variable 6"}, {"t05.c", "falls_through 21"},
    {"t11.c", "edit_stale 17"},          {"T25.java", "edit_arithmetic 9"},
    {"T27.java", "edit_overwritten 57"}, {"T29.java", "edit_list_of_array 28"},
    {"t43.cpp", "edit_table_size 9"},    {"t50.cpp", "edit_comparison 48"},
    {"t51.cpp", "edit_shadow 20"},       {"t55.cpp", "edit_undo 41"},
    {"t62.py", "edit_misplaced 37"},     {"t66.py", "edit_all_solutions 24"},
    {"t67.py", "edit_default_value 9"},  {"t71.py", "edit_not_called 35"},
    {"t72.py", "edit_used_up 12"},       {"t74.py", "slow:random 34"},
    {"t76.py", "edit_one_test 21"},      {"t78.py", "endless_loop:repeats 34"},
    {"u49.cpp", "edit_order 46"},        {"u80.py", "endless_loop:idle 51"},
    {"v20.c", "edit_undo 50"},           {"v57.cpp", "wrong_step:guess_left 33"},
    {"T34.java", "edit_step_back 22"},   {"U40.java", "wrong_step:guess_left 24"},
};

INSTANTIATE_TEST_SUITE_P(StudentBugs, FaultyLine, testing::ValuesIn(kStudentBugs));

const std::vector<StudentBug> kMoreKinds = {
    {"w07.c", "edit_by_value 9"},
    {"W26.java", "edit_undo 51"},
    {"w51.cpp", "edit_undo 43"},
    {"w56.cpp", "edit_no_elements 7"},
    {"w74.py", "edit_character 19"},
    {"w80.py", "endless_loop:idle 21"},
    {"self_assignment.cpp", "edit_self_assignment 5"},
    {"s06.c", "edit_step_back 47"},
    {"S53.java", "edit_shallow_copy 36"},
    {"s78.py", "edit_shallow_copy 14"},
};

INSTANTIATE_TEST_SUITE_P(MoreKinds, FaultyLine, testing::ValuesIn(kMoreKinds));

// In each, an edit passes that leaves the fault where it is.
const std::vector<StudentBug> kWorkArounds = {
    {"W34.java", "edit_cell_order 25"},
    {"s16.c", "edit_start 14"},
    {"S65.java", "edit_character 38"},
    {"s84.py", "edit_changed_in_loop 11"},
    {"guard_sees_itself.c", "wrong_step:stopped_by_test 14"},
    {"guard_counts_zeros.py", "wrong_step:stopped_by_test 5"},
};

INSTANTIATE_TEST_SUITE_P(WorkArounds, FaultyLine, testing::ValuesIn(kWorkArounds));

TEST(Sentences, ASolverThatGuessesOnACopyIsNotToldToGuess) {
  const Diagnosis diagnosis = diagnosis_of("w52.cpp");
  EXPECT_EQ(diagnosis.find(Finding::Role::kPattern), nullptr);
  const Finding* step = diagnosis.find(Finding::Role::kLocation);
  ASSERT_NE(step, nullptr);
  EXPECT_EQ(step->kind, "wrong_step:success_not_written");
  EXPECT_EQ(step->lines[0].line, 45);
}

TEST(Sentences, ACallWithoutAResultEndsInTheBranchThatRan) {
  const Diagnosis diagnosis = diagnosis_of("w71.py");
  const auto step =
      std::ranges::find(diagnosis.findings, "wrong_step:solution_undone", &Finding::kind);
  ASSERT_NE(step, diagnosis.findings.end());
  EXPECT_EQ(step->values.back(), "20");
}

TEST(Sentences, AGeneratorThatIsLeftEarlyDoesNotTakeItsCallersResult) {
  const Diagnosis diagnosis = diagnosis_of("s81.py");
  const Finding* step = diagnosis.find(Finding::Role::kLocation);
  ASSERT_NE(step, nullptr);
  EXPECT_THAT(step->values, testing::Contains("consistent"));
}

TEST(Sentences, ACallThatReportsSuccessHasNotGivenUp) {
  const Diagnosis diagnosis = diagnosis_of("s14.c");
  EXPECT_THAT(diagnosis.findings, testing::Contains(testing::Field(&Finding::kind, "faulty_line")));
  EXPECT_THAT(diagnosis.findings,
              testing::Each(testing::Field(&Finding::kind, testing::Ne("wrong_step:gave_up"))));
}

TEST(Sentences, AnEndlessLoopThatPlacesOneDigitIsToldSo) {
  const Diagnosis diagnosis = diagnosis_of("s75.py");
  const auto loop = std::ranges::find(diagnosis.findings, "endless_loop:repeats", &Finding::kind);
  ASSERT_NE(loop, diagnosis.findings.end());
  EXPECT_EQ(loop->values.back(), "same_digit");
}

// It fills the grid, so every harmless edit would pass a check that reads only that.
TEST(Edits, MustAlsoMendAResultThatCounts) {
  Suite suite = load_suite(source_root() / "testcases");
  suite.exercise.has_unsolvable = true;
  Engine engine{{.trust = Trust::kOwnCode}};
  const std::map<std::string, std::string> entries = {
      {"backtracking.c",
       "\nbool solveSudoku(int g[9][9]) { int n = 0; for (int i = 0; i < 81; i++) n += !g[i / 9][i "
       "% 9]; fill(g, 0, 0); return n > 1; }"},
      {"Backtracking.java",
       "\nboolean solveSudoku(int[][] g) { int n = 0; for (int[] r : g) for (int c : r) if (c == "
       "0) n++; fill(g); return n > 1; } }"},
      {"backtracking.py",
       "\ndef solveSudoku(g):\n n = sum(r.count(0) for r in g)\n fill(g)\n return n > 1"}};
  for (const auto& [name, entry] : entries) {
    Submission submission = submission_from(source_root() / "submissions/accepted" / name, suite);
    std::string& source = submission.source.bytes;
    if (name.ends_with(".java")) source.erase(source.rfind('}'));
    source = replace_all(source, "solveSudoku", "fill").append(entry);
    const Judgement judgement =
        judge(engine, submission, suite.exercise, {Case{.puzzle = one_cell_probe(0)}}, {});
    const Diagnosis diagnosis = diagnose(engine, submission, suite.exercise, judgement);
    const auto proof = std::ranges::find(diagnosis.findings, "faulty_line", &Finding::kind);
    ASSERT_NE(proof, diagnosis.findings.end()) << name;
    EXPECT_GT(proof->lines[0].line,
              std::ranges::count(source.substr(0, source.find("solveSudoku")), '\n'))
        << name;
  }
}

// An edit that does not compile costs each diagnosis another build.
TEST(Edits, AllCompileInAPlainSolver) {
  const Suite suite = load_suite(source_root() / "testcases");
  Engine engine{{.trust = Trust::kOwnCode}};
  for (const char* name : {"backtracking.c", "backtracking.cpp", "Backtracking.java"}) {
    const Submission submission =
        submission_from(source_root() / "submissions/accepted" / name, suite);
    const auto watcher = Watcher::make(engine, submission, suite.exercise, "");
    ASSERT_NE(watcher, nullptr) << name;
    EXPECT_EQ(watcher->edits().size(),
              Watcher(engine, submission, suite.exercise, "", watcher->syntax()).edits().size())
        << name;
  }
}

}  // namespace
}  // namespace sudoku
