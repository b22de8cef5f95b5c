#include <gmock/gmock.h>
#include <sys/stat.h>

#include <csignal>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "base/file_set.h"
#include "support/errors.h"
#include "support/process.h"
#include "text/strings.h"

namespace sudoku {
namespace {

class Import : public testing::Test {
 protected:
  Import() {
    write_file(suite / "problem.yaml", R"(format: 1
groups:
  any: {weight: 0}
  easy: {weight: 0, rules: {unique: true, difficulty: easy, max_placements: 10000}}
  impossible: {weight: 0, rules: {solvable: false, clash: false}}
)");
  }

  // A case of the shipped suite, as one line.
  static std::string line_of(const std::string& name) {
    const std::string text = read_file(source_root() / "testcases" / (name + ".in"), kMiB);
    std::string line;
    for (const std::string_view row : split_lines(text)) {
      if (!row.starts_with('#')) line += replace_all(row, " ", "");
    }
    return line;
  }

  std::vector<std::string> command(const std::vector<std::string>& lines,
                                   std::vector<std::string> options) const {
    write_file(folder / "mine.txt", join(lines, "\n") + "\n");
    options.insert(options.begin(), {"import", "mine.txt", "--into"});
    return judge_command(options);
  }

  Finished import(const std::vector<std::string>& lines, const std::vector<std::string>& options,
                  const std::map<std::string, std::string>& environment = {}) const {
    return Process(command(lines, options), {.folder = folder.path(), .environment = environment})
        .wait();
  }

  FileSet files_of(const std::string& group) const {
    return fs::exists(suite / group) ? read_files(suite / group, kMiB) : FileSet();
  }

  std::set<std::string> names_in_suite() const {
    std::set<std::string> names;
    for (const fs::path& path : fs::directory_iterator(suite)) names.insert(path.filename());
    return names;
  }

  TemporaryFolder folder;
  fs::path suite = folder / "testcases";
  std::vector<std::string> easy = {line_of("easy/01"), line_of("easy/02"), line_of("easy/03")};
  std::string clashing = "11" + std::string(79, '.');
  std::string impossible = "12345678.........9" + std::string(63, '.');
};

TEST_F(Import, SaysWhatItLeftOutAndWhy) {
  ASSERT_EQ(import({easy[0]}, {"any"}).status, 0);
  const auto turned = [](const std::string& line) {
    return std::string(line.rbegin(), line.rend());
  };
  const Finished run = import({easy[1], line_of("hard/01"), easy[0], clashing, easy[2],
                               line_of("medium/01"), impossible, easy[1], std::string(81, '.')},
                              {"easy"});
  EXPECT_EQ(run.status, 0);
  EXPECT_THAT(run.out, testing::StartsWith(R"(Added 2 puzzles to testcases/easy, as 01.in to 02.in.
Left out 7 puzzles:
  2 of another difficulty
    such as line 2: the grid is hard, but its group is easy
  1 already in the suite
    line 3: this is a copy of testcases/any/01.in:2
  1 with givens that clash
    line 4: the givens clash: row 1 holds 1 twice, in columns 1 and 2
  1 with no solution
    line 7: the grid has no solution
  1 repeated within the file
    line 8: this is a copy of mine.txt:1
  1 with several solutions
)"));
  EXPECT_THAT(files_of("easy")[1].bytes, testing::StartsWith("# imported from mine.txt:5\n"));

  const std::string hard = line_of("hard/01");
  const std::string disguised = import({turned(easy[1]), hard, turned(hard)}, {"any"}).out;
  EXPECT_THAT(disguised, HasSubstr("line 1: this is testcases/easy/01.in:2 in disguise"));
  EXPECT_THAT(disguised, HasSubstr("line 3: this is mine.txt:2 in disguise"));
}

TEST_F(Import, FillsAGroupOfImpossibleGridsAndVerifyAgrees) {
  const Finished run = import({easy[0], clashing, impossible}, {"impossible"});
  EXPECT_THAT(run.out, HasSubstr("Added 1 puzzle to testcases/impossible, as 01.in."));
  EXPECT_THAT(run.out, HasSubstr("1 with a solution"));
  EXPECT_THAT(run.out, HasSubstr("1 with givens that clash"));
  import({easy[0]}, {"easy"});
  import(easy, {"any"});
  EXPECT_EQ(run_judge({"verify", "--grids-only", "--testcases", suite}).out,
            "4 grids checked: no faults\n");
}

TEST_F(Import, CountsOnlyWhatItAddsAndGoesOnFromThere) {
  easy.insert(easy.begin(), clashing);
  EXPECT_THAT(import(easy, {"easy", "--count", "1"}).out, HasSubstr("stopped 2 puzzles before"));
  EXPECT_EQ(files_of("easy").size(), 1);
  EXPECT_THAT(import(easy, {"easy", "--count", "9"}).out, HasSubstr("as 02.in to 03.in."));
}

TEST_F(Import, FailsOnlyIfNoneOfThePuzzlesIsInTheSuite) {
  EXPECT_EQ(import(easy, {"impossible"}).status, 1);
  EXPECT_THAT(names_in_suite(), testing::ElementsAre("problem.yaml"));
  EXPECT_EQ(import(easy, {"easy"}).status, 0);
  const Finished again = import(easy, {"easy"});
  EXPECT_EQ(again.status, 0);
  EXPECT_THAT(again.out, HasSubstr("Added no puzzle"));
}

TEST_F(Import, WarnsOfUnfairPuzzlesWhereNoRuleKeepsThemOut) {
  const std::string unfair = line_of("challenge/01");
  EXPECT_THAT(import({easy[0]}, {"any"}).out, Not(HasSubstr("Warning")));
  EXPECT_THAT(import({easy[1], unfair}, {"any"}).out,
              HasSubstr("more than 10000 placements on 1 of the added"));
}

TEST_F(Import, GivesUpOnAGridThatIsTooSlowToCheck) {
  const std::string slow =
      ".....51........2........3...8..9.4................4...1234.................1.3..9";
  EXPECT_THAT(import({slow}, {"impossible"}).out, HasSubstr("1 too slow to check"));
}

TEST_F(Import, AddsNothingFromAFileWithABadLine) {
  const Finished run = import({easy[0], easy[1], easy[2].substr(1)}, {"easy"});
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.err, HasSubstr("mine.txt:3: "));
  EXPECT_THAT(names_in_suite(), testing::ElementsAre("problem.yaml"));
}

TEST_F(Import, WritesOnlyIntoASuiteOfTheUsersOwn) {
  make_folders(folder / "elsewhere");
  fs::create_directory_symlink("../elsewhere", suite / "easy");
  EXPECT_THAT(import(easy, {"easy"}).err, HasSubstr("leads out of the suite"));
  EXPECT_TRUE(fs::is_empty(folder / "elsewhere"));
  fs::remove_all(suite);
  // A grid that no group would take, in case this guard fails.
  EXPECT_THAT(import({clashing}, {"easy"}).err, HasSubstr("--testcases DIR"));
}

TEST_F(Import, KeepsTheGroupsOwnFolder) {
  write_file(suite / "easy/notes/todo.txt", "more");
  struct stat before {};
  struct stat after {};
  ::stat((suite / "easy").c_str(), &before);
  ASSERT_EQ(import(easy, {"easy"}).status, 0);
  ::stat((suite / "easy").c_str(), &after);
  EXPECT_EQ(after.st_ino, before.st_ino);
  EXPECT_EQ(files_of("easy").size(), 4);
  EXPECT_THAT(names_in_suite(), testing::ElementsAre("easy", "problem.yaml"));
}

class ImportWithFaults : public Import {
 protected:
  void SetUp() override {
    const std::vector<std::string> build = {
        "gcc", "-shared", "-fPIC", "judge/tests/solve/file_faults.c", "-o", folder / "faults.so"};
    ASSERT_EQ(Process(build).wait().status, 0);
    environment = {{"LD_PRELOAD", folder / "faults.so"},
                   {"ASAN_OPTIONS", "verify_asan_link_order=0"}};
    reset();
    before = files_of("easy");
    ASSERT_EQ(import(easy, {"easy"}, environment).status, 0);
    after = files_of("easy");
    ASSERT_EQ(after.size(), before.size() + easy.size());
  }

  void reset() const {
    fs::remove_all(suite / "easy");
    fs::remove_all(suite / "easy.moved-by-import");
    fs::create_directory(suite / "easy");
    fs::copy_file(source_root() / "testcases/easy/09.in", suite / "easy/09.in");
    write_file(suite / "easy/.notes/todo.txt", "more");
    fs::permissions(suite / "easy", fs::perms::owner_all);
  }

  std::map<std::string, std::string> with_fault(int fault, int change) const {
    std::map<std::string, std::string> faulty = environment;
    faulty.insert({{"FAULT", std::to_string(fault)}, {"FAULT_AT", std::to_string(change)}});
    return faulty;
  }

  Finished import_with_fault(int fault, int change) const {
    reset();
    return import(easy, {"easy"}, with_fault(fault, change));
  }

  void expect_the_next_import_to_finish() const {
    EXPECT_EQ(import(easy, {"easy"}, environment).status, 0);
    EXPECT_EQ(files_of("easy"), after);
    EXPECT_THAT(names_in_suite(), testing::ElementsAre("easy", "problem.yaml"));
  }

  static constexpr int kMostChanges = 24;
  std::map<std::string, std::string> environment;
  FileSet before;
  FileSet after;
};

TEST_F(ImportWithFaults, KilledAtEachChange) {
  std::set<std::size_t> sizes;
  for (int change = 1; import_with_fault(SIGKILL, change).status == 128 + SIGKILL; ++change) {
    SCOPED_TRACE(change);
    EXPECT_THAT(files_of("easy"), testing::AnyOf(before, after));
    EXPECT_EQ(fs::status(suite / "easy").permissions(), fs::perms::owner_all);
    sizes.insert(files_of("easy").size());
    expect_the_next_import_to_finish();
  }
  EXPECT_EQ(sizes.size(), 2);
}

TEST_F(ImportWithFaults, InterruptedItLeavesNothingBehind) {
  EXPECT_EQ(import_with_fault(SIGTERM, 1).status, 128 + SIGTERM);
  EXPECT_EQ(files_of("easy"), before);
  EXPECT_THAT(names_in_suite(), testing::ElementsAre("easy", "problem.yaml"));
}

TEST_F(ImportWithFaults, TheDiskFillsUpAtEachChange) {
  std::set<int> statuses;
  for (int change = 1; change <= kMostChanges; ++change) {
    SCOPED_TRACE(change);
    const Finished run = import_with_fault(0, change);
    statuses.insert(run.status);
    EXPECT_EQ(files_of("easy"), run.status == 0 ? after : before);
    EXPECT_THAT(names_in_suite(), testing::ElementsAre("easy", "problem.yaml"));
    if (run.status == 0) continue;
    EXPECT_THAT(run.err, testing::ContainsRegex("easy: .*o space.*; no puzzle was added"));
  }
  EXPECT_THAT(statuses, testing::ElementsAre(0, 2));
}

TEST_F(ImportWithFaults, KilledOnAFileSystemThatCannotExchangeFolders) {
  environment["NO_EXCHANGE"] = "1";
  int times_missing = 0;
  for (int change = 1; import_with_fault(SIGKILL, change).status == 128 + SIGKILL; ++change) {
    SCOPED_TRACE(change);
    const bool missing = !fs::exists(suite / "easy");
    times_missing += missing ? 1 : 0;
    EXPECT_THAT(files_of(missing ? "easy.moved-by-import" : "easy"), testing::AnyOf(before, after));
    if (!missing && fs::exists(suite / "easy.moved-by-import")) {
      EXPECT_THAT(import(easy, {"easy"}).err,
                  HasSubstr("easy.moved-by-import: an import that was"));
      fs::remove_all(suite / "easy.moved-by-import");
    }
    expect_the_next_import_to_finish();
  }
  EXPECT_GT(times_missing, 0);
  EXPECT_EQ(files_of("easy"), after);
}

TEST_F(ImportWithFaults, OtherWritersWaitForIt) {
  reset();
  Process first(command(easy, {"easy"}),
                {.folder = folder.path(), .environment = with_fault(SIGSTOP, 1)});
  const fs::path status = fs::path("/proc") / std::to_string(first.id()) / "status";
  ASSERT_TRUE(
      eventually([&] { return read_file(status, kMiB).find("(stopped)") != std::string::npos; }));
  Process second(judge_command({"generate", "--into", "easy", "--seed", "1"}),
                 {.folder = folder.path()});
  const std::string waiting = " WRITE " + std::to_string(second.id()) + " ";
  ASSERT_TRUE(eventually([&] {
    return !second.out().empty() ||
           read_file("/proc/locks", 64 * kMiB).find(waiting) != std::string::npos;
  }));
  ::kill(first.id(), SIGCONT);
  EXPECT_EQ(first.wait().status, 0);
  EXPECT_EQ(second.wait().out, "testcases/easy/13.in\n");
}

TEST_F(Import, CountsTheRowsThatHoldNoPuzzle) {
  const Finished run = import({"puzzle,rating", "n/a,n/a", easy[0] + ",1", "#VALUE!,1",
                               "Harder ones", easy[1] + ",2", "unknown,3", "NaN"},
                              {"any"});
  EXPECT_THAT(run.out, HasSubstr("Added 2 puzzles"));
  EXPECT_THAT(run.err,
              HasSubstr("mine.txt:2: this row holds no puzzle, so it is left out (4 such"));
  EXPECT_THAT(import({"#N/A,1", easy[2] + ",1"}, {"any"}).err, HasSubstr("mine.txt:1: this row"));
  EXPECT_EQ(import({"puzzle,rating", easy[2] + ",1", "Grid 2", easy[0]}, {"any"}).err, "");
}

}  // namespace
}  // namespace sudoku
