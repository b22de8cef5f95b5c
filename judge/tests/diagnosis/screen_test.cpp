// A C or C++ copy tries its edits in one process, each as if it had a process of its own.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <numeric>

#include "diagnosis/diagnose.h"
#include "diagnosis/experiments/probes.h"
#include "diagnosis/trace/watcher.h"
#include "engine/judge.h"
#include "suite/suite.h"
#include "support/process.h"

namespace sudoku {
namespace {

class Screen : public testing::Test {
 protected:
  static constexpr int kFaultyLine = 9;

  // It never tries 1. `first` is in a macro, which no edit changes.
  static Submission solver(const std::string& top, const std::string& first) {
    return {&language_named("cpp"),
            {"solution.cpp", fmt::format(R"({}
      #define FIRST {}
      bool fits(int grid[9][9], int row, int col, int digit) {{
        for (int i = 0; i < 9; i++) if (grid[row][i] == digit || grid[i][col] == digit || grid[row / 3 * 3 + i / 3][col / 3 * 3 + i % 3] == digit) return false;
        return true;
      }}
      bool solve(int grid[9][9], int cell) {{
        if (cell == 81 || grid[cell / 9][cell % 9] != 0) return cell == 81 || solve(grid, cell + 1);
        for (int digit = 2; digit <= 9; digit++) {{
          if (!fits(grid, cell / 9, cell % 9, digit)) continue;
          grid[cell / 9][cell % 9] = digit;
          if (solve(grid, cell + 1)) return true;
          grid[cell / 9][cell % 9] = 0;
        }}
        return false;
      }}
      void solveSudoku(int grid[9][9]) {{
        FIRST;
        solve(grid, 0);
      }})",
                                         top, first)}};
  }

  int proved_line(const Submission& submission) {
    const Judgement judgement =
        judge(engine_, submission, suite_.exercise, select_cases(suite_, {"sample"}),
              {{.at_first_failure = true}});
    const Diagnosis diagnosis = diagnose(engine_, submission, suite_.exercise, judgement);
    const auto proof = std::ranges::find(diagnosis.findings, "faulty_line", &Finding::kind);
    return proof != diagnosis.findings.end() ? proof->lines[0].line : 0;
  }

  Suite suite_ = load_suite(source_root() / "testcases");
  Engine engine_{{.trust = Trust::kOwnCode}};
};

TEST_F(Screen, PutsBackVariablesAndTheHeap) {
  EXPECT_EQ(proved_line(solver("int calls, left = 1, *kept = new int(0);",
                               "if (calls++ || !left-- || (*kept)++) __builtin_trap()")),
            kFaultyLine);
}

TEST_F(Screen, PutsBackAThreadsVariables) {
  EXPECT_EQ(proved_line(solver("thread_local int calls;", "if (calls++) __builtin_trap()")),
            kFaultyLine);
}

TEST_F(Screen, TakesBackWhatATryHasAllocated) {
  EXPECT_EQ(proved_line(solver("char* volatile block;",
                               "block = (char*)__builtin_calloc(100 << 20, 1);"
                               "if (!block || block[1 << 20]++) __builtin_trap()")),
            kFaultyLine);
}

TEST_F(Screen, LeavesAProgramThatItCannotPutBackToAProcessForEachTry) {
  for (const std::string top :
       {"char table[8 << 20];", "char* table = (char*)__builtin_calloc(1 << 20, 1);"}) {
    EXPECT_EQ(proved_line(solver(top, "if (table[0]++) __builtin_trap()")), kFaultyLine) << top;
  }
}

TEST_F(Screen, GoesOnAfterACrashAndAnException) {
  for (const std::string first :
       {"*(volatile int*)0 = 1", "throw std::runtime_error(std::string(400, 'x'))"}) {
    const Submission submission = solver("#include <stdexcept>", first);
    const auto watcher = Watcher::make(engine_, submission, suite_.exercise, "");
    ASSERT_NE(watcher, nullptr);
    std::vector<std::size_t> edits(watcher->edits().size());
    std::iota(edits.begin(), edits.end(), 0);
    std::erase_if(edits,
                  [&](std::size_t edit) { return watcher->edits()[edit].needs_own_build(); });
    const Watcher::Screened screened =
        watcher->screen(edits, {dead_cell_probe()}, std::chrono::seconds(20), kStatementsForCell);
    EXPECT_EQ(screened.tried, edits.size()) << first;
    EXPECT_FALSE(watcher->watch(one_cell_probe(0)).lines.empty()) << first;
  }
}

TEST_F(Screen, EndsWhenATryHasDamagedTheWayBack) {
  const Submission submission = solver(
      "#include <pthread.h>", "((volatile long*)pthread_self())[6] ^= 1L << 62; __builtin_trap()");
  const auto watcher = Watcher::make(engine_, submission, suite_.exercise, "");
  ASSERT_NE(watcher, nullptr);
  EXPECT_FALSE(
      watcher->screen({0}, {dead_cell_probe()}, std::chrono::seconds(5), kStatementsForCell)
          .was_cut_short);
}

TEST_F(Screen, KeepsTheEditsWithinAListAndAnArraysSize) {
  const Submission submission{&language_named("cpp"), {"solution.cpp", R"(
      #include <map>
      void solveSudoku(int grid[9][9]) {
        std::map<std::pair<int, int>, int> seen;
        for (int row = 0; row < 9; row++) grid[row][0] = seen[{row / 3, row % 3}];
        grid = new int[9][9];
      })"}};
  const auto watcher = Watcher::make(engine_, submission, suite_.exercise, "");
  ASSERT_NE(watcher, nullptr);
  EXPECT_TRUE(std::ranges::any_of(watcher->edits(), [](const Edit& edit) {
    return edit.lines[0] == 5 && edit.kind == "arithmetic";
  }));
}

}  // namespace
}  // namespace sudoku
