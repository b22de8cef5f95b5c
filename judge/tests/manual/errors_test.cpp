#include "support/errors.h"
#include "support/process.h"

namespace sudoku {
namespace {

TEST(Errors, AMissingPathReadsTheSameInEveryCommand) {
  const TemporaryFolder out;
  const std::vector<std::vector<std::string>> commands = {
      {"run", "absent"},
      {"run", "absent", "--watch"},
      {"run", "submissions/accepted/backtracking.c", "--grid", "absent"},
      {"check", "absent", "testcases/sample/01.in"},
      {"check", "testcases/sample/01.in", "absent"},
      {"solve", "absent"},
      {"generate", "--into", "easy", "--testcases", "absent"},
      {"verify", "--testcases", "absent"},
      {"verify", "--submissions", "absent"},
      {"grade", "absent", "--out", out / "results"},
      {"report", "absent", "--out", out / "results"},
      {"export", "jplag", "absent", "--out", out / "sources"},
      {"board", "--no-browser", "--submission", "absent"},
  };
  for (const std::vector<std::string>& command : commands) {
    SCOPED_TRACE(testing::PrintToString(command));
    const Finished finished = run_judge(command, {.environment = {{"GITHUB_ACTIONS", ""}}});
    EXPECT_EQ(finished.status, 2);
    EXPECT_EQ(finished.err, "sudoku-judge: absent: No such file or directory\n");
  }
}

}  // namespace
}  // namespace sudoku
