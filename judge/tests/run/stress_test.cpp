#include <algorithm>
#include <csignal>
#include <set>

#include "desk.h"
#include "grid/reader.h"
#include "text/strings.h"

namespace sudoku {
namespace {

using RunStress = Desk;
using RunWatch = Desk;

TEST_F(RunStress, JudgesFreshPuzzlesThatFollowFromTheSeed) {
  const Json result = run_json({kRight, "--stress", "210"});
  EXPECT_EQ(result["message"], "solved 210 grids");
  EXPECT_EQ(column(result, "name").back(), "210");
  const std::vector<std::string> puzzles = column(result, "puzzle");
  EXPECT_EQ(std::set(puzzles.begin(), puzzles.end()).size(), 210U);
  const Json again =
      run_json({kRight, "--stress", "2", "--jobs", "1", "--seed", result["seed"].dump()});
  EXPECT_THAT(column(again, "puzzle"), ElementsAre(puzzles[0], puzzles[1]));
  EXPECT_NE(column(run_json({kRight, "--stress", "1"}), "puzzle")[0], puzzles[0]);
  EXPECT_TRUE(fs::is_empty(folder.path()));
}

TEST_F(RunStress, StopsAtAFailureAndSavesItShrunkenUnderANewName) {
  write("stress-1.in", "mine");
  const Json result = run_json({kLastRowLeft, "--stress", "1000", "--seed", "1"});
  EXPECT_THAT(column(result, "verdict"), ElementsAre("wrong_answer"));
  EXPECT_EQ(result["diagnosis"]["saved"], "stress-2.in");
  EXPECT_EQ(read_file(folder / "stress-1.in", kMiB), "mine");
  const Grid saved = parse_grid(read_file(folder / "stress-2.in", kMiB), "saved").grid;
  EXPECT_EQ(saved.empty_count(), 1);
  EXPECT_EQ(result["diagnosis"]["smallest"]["puzzle"], to_line(saved));

  const Finished text = run({kLastRowLeft, "--stress", "1000", "--seed", "1"});
  EXPECT_THAT(text.out, HasSubstr("--seed 1."));
  EXPECT_THAT(text.out, HasSubstr("--grid stress-3.in\n"));
  EXPECT_EQ(text.status, 1);
}

TEST_F(RunStress, KeepsTheVerdictWhenItCannotSave) {
  launch.folder = "/proc";
  const Finished finished = run({kLastRowLeft, "--stress", "1", "--seed", "1"});
  EXPECT_EQ(finished.status, 1);
  EXPECT_THAT(finished.err, HasSubstr("is not saved"));
}

TEST_F(RunStress, ReportsACompileError) {
  EXPECT_EQ(run_json({example("compile_error/undeclared_variable.c"), "--stress", "9"})["verdict"],
            "compile_error");
}

int rounds_of(const Process& judge) {
  return static_cast<int>(
      std::ranges::count_if(split_lines(judge.err()),
                            [](std::string_view line) { return line.ends_with("Ctrl-C stops"); }));
}

TEST_F(RunWatch, JudgesEachSaveUntilInterrupted) {
  write("a.c", "void solveSudoku(");
  Process judge(judge_command({"run", "a.c", "--watch", "--json"}), launch);
  ASSERT_TRUE(eventually([&] { return rounds_of(judge) == 1; }));
  write("a.c", read_file(kRight, kMiB));
  ASSERT_TRUE(eventually([&] { return rounds_of(judge) == 2; }));
  // As an editor saves that keeps a backup.
  fs::rename(folder / "a.c", folder / "a.c~");
  ::usleep(300'000);
  fs::rename(folder / write("a.c.new", read_file(kLastRowLeft, kMiB)), folder / "a.c");
  ASSERT_TRUE(eventually([&] { return rounds_of(judge) == 3; }));

  ::kill(judge.id(), SIGINT);
  const Finished finished = judge.wait();
  EXPECT_EQ(finished.status, 128 + SIGINT);
  std::vector<std::string> verdicts;
  for (const std::string_view line : split_lines(finished.out))
    verdicts.push_back(Json::parse(line)["verdict"]);
  EXPECT_THAT(verdicts, ElementsAre("compile_error", "accepted", "wrong_answer"));
}

TEST_F(RunWatch, FollowsAFolderAndOutlastsWhatCannotBeJudged) {
  write("work/notes.txt", "");
  Process judge(judge_command({"run", "work", "--watch"}), launch);
  ASSERT_TRUE(eventually([&] { return rounds_of(judge) == 1; }));
  EXPECT_EQ(judge.out(), "");
  write("work/src/a.c", read_file(kRight, kMiB));
  ASSERT_TRUE(eventually([&] { return rounds_of(judge) == 2; }));
  EXPECT_THAT(judge.out(), testing::EndsWith("\nCORRECT SOLUTION\n"));
}

}  // namespace
}  // namespace sudoku
