#include <gmock/gmock.h>

#include <map>
#include <string>

#include "support/errors.h"
#include "support/process.h"
#include "text/strings.h"

namespace sudoku {
namespace {

std::map<std::string, std::string> files_in(const fs::path& folder) {
  std::map<std::string, std::string> files;
  if (!fs::exists(folder)) return files;
  for (const fs::path& file : fs::directory_iterator(folder)) {
    files[file.filename()] = read_file(file, kMiB);
  }
  return files;
}

TEST(Generate, ASeedRepeatsAndNoSeedDoesNot) {
  const std::vector<std::string> seeded = {"generate", "--seed", "9", "--count", "3"};
  const std::string grids = run_judge(seeded).out;
  EXPECT_EQ(run_judge(seeded).out, grids);
  EXPECT_EQ(run_judge({"solve", "--count", "-"}, {.input = grids}).out, "1\n1\n1\n");
  EXPECT_NE(run_judge({"generate"}).out, run_judge({"generate"}).out);
}

TEST(Generate, KeepsToADifficulty) {
  for (const auto& [level, status] : {std::pair("medium", 0), std::pair("hard", 1)}) {
    const std::string line =
        run_judge({"generate", "--seed", "1", "--difficulty", level, "--format", "line"}).out;
    EXPECT_EQ(line.size(), 82);
    EXPECT_EQ(run_judge({"solve", "--no-guess", "-"}, {.input = line}).status, status);
  }
}

class GenerateInto : public testing::Test {
 protected:
  void SetUp() override {
    fs::copy_file(source_root() / "testcases/problem.yaml", suite / "problem.yaml");
  }

  Finished generate(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"generate", "--testcases", suite.path(), "--into"});
    return run_judge(arguments);
  }

  TemporaryFolder suite;
};

TEST_F(GenerateInto, ReproducesTheShippedGroups) {
  const std::vector<std::vector<std::string>> commands = {
      {"sample", "--seed", "1", "--count", "3", "--difficulty", "easy"},
      {"easy", "--seed", "2", "--count", "10"},
      {"medium", "--seed", "3", "--count", "12"},
      {"hard", "--seed", "4", "--count", "10"},
      {"challenge", "--seed", "5", "--count", "5"}};
  for (const std::vector<std::string>& command : commands) {
    EXPECT_EQ(generate(command).status, 0);
    EXPECT_EQ(files_in(suite / command[0]), files_in(source_root() / "testcases" / command[0]));
  }
}

TEST_F(GenerateInto, TheSameSeedAgainNeitherOverwritesNorRepeats) {
  generate({"easy", "--seed", "2"});
  const std::string first = read_file(suite / "easy/01.in", kMiB);
  EXPECT_THAT(generate({"easy", "--seed", "2"}).out, HasSubstr("easy/02.in\n"));
  EXPECT_EQ(read_file(suite / "easy/01.in", kMiB), first);
  EXPECT_NE(read_file(suite / "easy/02.in", kMiB), first);
}

TEST_F(GenerateInto, GivesUpOnRulesThatCannotBeMet) {
  const std::string rules = read_file(suite / "problem.yaml", kMiB);
  write_file(suite / "problem.yaml", replace_all(rules, "placements: 10000", "placements: 1"));
  const Finished run = generate({"hard"});
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.err, HasSubstr("gave up"));
  EXPECT_TRUE(files_in(suite / "hard").empty());
}

TEST_F(GenerateInto, RefusesWhatItCannotAdd) {
  EXPECT_THAT(generate({"easy", "--difficulty", "hard"}).err, HasSubstr("takes only easy"));
  EXPECT_THAT(generate({"easy", "--count", "10001"}).err, HasSubstr("at most 10000"));
  EXPECT_EQ(generate({"../elsewhere"}).status, 2);
  EXPECT_EQ(files_in(suite.path()).size(), 1);
}

TEST_F(GenerateInto, LeavesTheInstalledSuiteAlone) {
  const Finished run = run_judge({"generate", "--into", "easy"}, {.folder = suite.path()});
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.err, HasSubstr("--testcases DIR"));
}

TEST_F(GenerateInto, KeepsADefaultGroupWithoutRulesFair) {
  write_file(suite / "problem.yaml", "format: 1\ngroups:\n  main: {weight: 100}\n");
  EXPECT_EQ(generate({"main", "--count", "20", "--seed", "1"}).status, 0);
  write_file(suite / "problem.yaml",
             "format: 1\ngroups:\n  main: {weight: 0, rules: {max_placements: 10000}}\n");
  EXPECT_EQ(run_judge({"verify", "--grids-only", "--testcases", suite.path()}).out,
            "20 grids checked: no faults\n");
}

}  // namespace
}  // namespace sudoku
