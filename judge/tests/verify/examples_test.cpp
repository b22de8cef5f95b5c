#include <fmt/format.h>
#include <seccomp.h>
#include <sys/prctl.h>

#include <cerrno>
#include <numeric>

#include "workspace.h"

namespace sudoku {
namespace {

using testing::ElementsAre;

// Right for a grid with one empty cell. It looks at the first `cells` cells, and burns CPU first.
std::string filler(int cells, double seconds = 0) {
  return fmt::format(R"(#include <time.h>
void solveSudoku(int grid[9][9]) {{
  while (clock() < {} * CLOCKS_PER_SEC) continue;
  for (int cell = 0; cell < {}; ++cell) {{
    int *row = grid[cell / 9], missing = 45;
    for (int column = 0; column < 9; ++column) missing -= row[column];
    if (row[cell % 9] == 0) row[cell % 9] = missing;
  }}
}})",
                     seconds, cells);
}

class VerifyExamples : public VerifyWorkspace {
 protected:
  void SetUp() override {
    // Without points, so that the lack of trap grids is no fault.
    define("  a: {weight: 0, disguise: digits}\n");
    add_grid("first", 0);
  }

  void add_grid(const std::string& name, int empty_cell) {
    Grid grid = random_solution(random);
    grid[empty_cell] = 0;
    write("testcases/a/" + name + ".in", to_rows(grid));
    last_grid = grid;
  }

  Finished verify_as_json() { return verify({"--allow-weak-sandbox", "--json"}); }

  Grid last_grid;
};

TEST_F(VerifyExamples, ShowsAGapInTheSuiteAndTheGridThatClosesIt) {
  write("submissions/accepted/right.c", filler(81));
  write("submissions/wrong_answer/project/stops_short.c", filler(80));
  EXPECT_THAT(faults_of(verify_as_json()),
              ElementsAre("submissions/wrong_answer/project/stops_short.c:1 wrong_verdict"));

  add_grid("last", 80);
  const Finished run = verify({"--allow-weak-sandbox"});
  EXPECT_THAT(run.out, testing::ContainsRegex("\nwrong_answer/project +caught by a \\(last\\)\n"));
  EXPECT_EQ(run.last_line(), "2 grids and 2 examples checked: no faults");
  EXPECT_EQ(run.status, 0);
}

TEST_F(VerifyExamples, ReportsEveryFaultAlongWithThoseOfTheGrids) {
  write("testcases/a/bad.in", "1 2 3");
  write("submissions/README.md", "");
  write("submissions/loose.c", filler(81));
  write("submissions/acepted/right.c", filler(81));
  write("submissions/accepted/notes.txt", "");
  write("submissions/accepted/idle.c", filler(0));
  write("submissions/accepted/slow.c", filler(81, 0.55));
  write("submissions/run_time_error/idle.c", filler(0));
  write("submissions/compile_error/broken.c", "void solveSudoku(\n");
  EXPECT_THAT(
      faults_of(verify_as_json()),
      ElementsAre("testcases/a/bad.in:1 malformed", "submissions/accepted/notes.txt:1 ignored",
                  "submissions/acepted:1 ignored", "submissions/loose.c:1 ignored",
                  "submissions/accepted/idle.c:1 wrong_verdict",
                  "submissions/accepted/slow.c:1 slow",
                  "submissions/run_time_error/idle.c:1 wrong_verdict"));
}

TEST_F(VerifyExamples, JudgesOnDisguisedGrids) {
  Grid solution = last_grid;
  solution[0] = static_cast<std::uint8_t>(45 - std::accumulate(&solution[0], &solution[kSide], 0));
  write("submissions/wrong_answer/table.c",
        "void solveSudoku(int grid[9][9]) { for (int i = 0; i < 81; ++i) grid[i / 9][i % 9] = \"" +
            to_line(solution) + "\"[i] - '0'; }");
  const nlohmann::json example = nlohmann::json::parse(verify_as_json().out).at("examples").at(0);
  EXPECT_EQ(example.at("verdict"), "wrong_answer");
  EXPECT_EQ(example.at("caught_by"), nlohmann::json::array({"a/first"}));
}

TEST_F(VerifyExamples, NeedsLeaveToRunThemOnAWeakHost) {
  write("submissions/accepted/right.c", filler(81));
  const Launch weak_host{"", folder.path(), environment, [] {
                           scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
                           for (const char* call : {"seccomp", "landlock_create_ruleset"}) {
                             seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS),
                                              seccomp_syscall_resolve_name(call), 0);
                           }
                           seccomp_rule_add(filter, SCMP_ACT_ERRNO(EINVAL), SCMP_SYS(prctl), 1,
                                            scmp_arg_cmp{0, SCMP_CMP_EQ, PR_SET_SECCOMP});
                           seccomp_load(filter);
                         }};
  const Finished refused = run_judge({"verify"}, weak_host);
  EXPECT_THAT(refused.err, HasSubstr("--allow-weak-sandbox"));
  EXPECT_EQ(refused.status, 2);
  EXPECT_EQ(run_judge({"verify", "--allow-weak-sandbox"}, weak_host).status, 0);
  EXPECT_EQ(run_judge({"verify", "--grids-only"}, weak_host).status, 0);
}

TEST_F(VerifyExamples, SaysWhenItJudgesNone) {
  EXPECT_THAT(verify({}).err,
              testing::ContainsRegex("no example is judged; .* go into .*submissions/accepted"));
  EXPECT_EQ(verify({"--submissions", "missing"}).status, 2);

  define("  a: {weight: 0}\nlanguages: cpp\n");
  write("others/accepted/idle.c", filler(0));
  const Finished run = verify({"--allow-weak-sandbox", "--submissions", "others"});
  EXPECT_THAT(run.err, HasSubstr("no example in others was judged"));
  EXPECT_EQ(run.status, 0);
}

TEST_F(VerifyExamples, BlamesNoExampleForAGridOverItsBudget) {
  define("  a: {weight: 0, disguise: digits, rules: {max_placements: 10}}\n");
  write("testcases/a/long.in", to_rows(generate(random)));
  write("submissions/accepted/right.c", filler(81));
  EXPECT_THAT(faults_of(verify_as_json()), ElementsAre("testcases/a/long.in:1 max_placements"));
}

TEST_F(VerifyExamples, AdvisesNoOptionThatItLacks) {
  write("submissions/accepted/README.md", "Notes");
  EXPECT_THAT(verify({"--allow-weak-sandbox"}).out, HasSubstr("names no language; rename it\n"));
}

}  // namespace
}  // namespace sudoku
