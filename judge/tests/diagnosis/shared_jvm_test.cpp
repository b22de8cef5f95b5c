// A diagnosis of Java starts as few JVMs as it can, and says what it would say with one for each.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "base/entropy.h"
#include "diagnosis/diagnose.h"
#include "diagnosis/experiments/probes.h"
#include "diagnosis/reruns.h"
#include "diagnosis/trace/watcher.h"
#include "engine/build_ahead.h"
#include "suite/suite.h"
#include "support/process.h"

namespace sudoku {
namespace {

class FewJvms : public testing::Test {
 protected:
  // The cache has not seen it. It knows how many cells are `empty`.
  Submission solver(const std::string& body) const {
    return {&java_,
            {"Solution.java", fmt::format(R"(
      class Solution {{
        void solveSudoku(int[][] grid) {{
          int empty = 0;
          for (int[] row : grid) for (int cell : row) if (cell == 0) empty++;
          {}
        }}
      }} // {})",
                                          body, unguessable_number())}};
  }

  // On the first of two puzzles that were run ahead. Only its first cell is empty.
  Outcome outcome_after_running_ahead(const Submission& submission) {
    // So that a busy machine does not make it give up sharing.
    exercise_.limits.time = std::chrono::seconds(30);
    Reruns reruns(engine_, submission, exercise_, {});
    reruns.run_ahead({one_cell_probe(0), guess_probes()[0]});
    return reruns.run(one_cell_probe(0), std::chrono::seconds(1));
  }

  Language java_ = language_named("java");
  Exercise exercise_ = read_suite_definition(source_root() / "testcases").exercise;
  Engine engine_{{.trust = Trust::kOwnCode}};
};

TEST_F(FewJvms, APuzzleThatWasRunAheadIsNotRunAgain) {
  // Only a shared JVM has that property.
  const Submission submission = solver(
      R"(if (System.getProperty("sun.reflect.inflationThreshold") != null) grid[0][0] = 9;)");
  EXPECT_EQ(to_grid(outcome_after_running_ahead(submission).answer.value_or(Answer()))[0], 9);
}

TEST_F(FewJvms, AFailureShowsOnlyWhatItsOwnRunPrinted) {
  EXPECT_EQ(outcome_after_running_ahead(solver("System.out.println(empty);")).output, "1\n");
}

TEST_F(FewJvms, CopiesThatAreCompiledTogetherNeedNoCompilerAfterwards) {
  const std::vector<Submission> submissions = {solver("grid[0][0] = 1;"), solver("empty--;")};
  std::vector<Submission> copies;
  for (const Submission& submission : submissions) {
    const Judgement judgement{.preparation = {.compiled = true}};
    copies.push_back(copy_to_watch(engine_, submission, exercise_, judgement).value_or(submission));
  }
  build_ahead(engine_, copies, exercise_, kTracingRecipe);

  java_.compiler_limits.time = std::chrono::milliseconds(1);  // So only the cache can succeed.
  for (const Submission& submission : submissions)
    EXPECT_NE(Watcher::make(engine_, submission, exercise_, ""), nullptr);
}

}  // namespace
}  // namespace sudoku
