#include <pugixml.hpp>

#include "grid/symmetry.h"
#include "text/strings.h"
#include "workspace.h"

namespace sudoku {
namespace {

using testing::ElementsAre;

class VerifyGrids : public VerifyWorkspace {};

TEST_F(VerifyGrids, PassesTheShippedSuiteWithoutACompiler) {
  environment["PATH"] = folder.path();
  const Finished run = verify({"--grids-only"});
  EXPECT_THAT(run.out, testing::MatchesRegex("[0-9]+ grids checked: no faults\n"));
  EXPECT_THAT(run.err, HasSubstr("checking the installed one"));
  EXPECT_THAT(run_judge({"verify", "--grids-only"}).err, Not(HasSubstr("installed")));
  EXPECT_EQ(run.status, 0) << run.err;
}

TEST_F(VerifyGrids, ReportsEveryFaultWithItsFileAndLine) {
  define(
      "  a: {weight: 1, rules: {unique: true, difficulty: easy}}\n"
      "  b: {weight: 1, rules: {max_placements: 10}}\n"
      "  c: {weight: 1, rules: {min_placements: 1000}}\n");
  const Grid good = generate(random, Difficulty::kEasy);
  Grid clash;
  clash[cell_at(4, 0)] = clash[cell_at(4, 8)] = 7;
  write("testcases/a/1.in", "# fine\n" + to_rows(good));
  write("testcases/a/2.in", to_rows(good).substr(0, 18) + "1 2 3\n");
  write("testcases/a/3.in", to_rows(clash));
  write("testcases/a/4.in", "\n12345678.........9" + std::string(63, '.'));
  write("testcases/a/5.in", "1" + std::string(80, '.'));
  write("testcases/a/6.in", to_rows(generate(random, Difficulty::kHard)));
  write("testcases/a/7.in", to_rows(random_symmetry(random).apply(good)));
  write("testcases/a/8.txt", to_rows(good));
  write("testcases/a/.gitkeep", "");
  write("testcases/b/1.in", to_line(good));
  write("testcases/c/1.in", to_rows(random_solution(random)));
  write("testcases/d/1.in", to_rows(good));
  write("testcases/loose.in", to_rows(good));
  write("testcases/README.md", "");

  std::vector<std::string> faults = faults_of(verify({"--grids-only", "--json"}));
  for (std::string& fault : faults) fault = replace_all(fault, "testcases/", "");
  EXPECT_THAT(
      faults,
      ElementsAre("a/1.in:2 duplicate", "a/2.in:2 malformed", "a/3.in:5 clash",
                  "a/4.in:2 no_solution", testing::MatchesRegex("a/5.in:. several_solutions"),
                  "a/6.in:1 difficulty", "a/7.in:1 duplicate", "b/1.in:1 max_placements",
                  "b/1.in:1 duplicate", "c/1.in:1 min_placements", "a/8.txt:1 ignored",
                  "d/1.in:1 ignored", "loose.in:1 ignored"));
  const std::string text = verify({"--grids-only"}).out;
  EXPECT_THAT(text, HasSubstr("testcases/a/7.in:1: this is testcases/a/1.in:2 in disguise\n"));
  EXPECT_THAT(text, HasSubstr("testcases/b/1.in:1: this is a copy of testcases/a/1.in:2\n"));
  EXPECT_THAT(text, HasSubstr("testcases/a/1.in:2: this is testcases/a/7.in:1 in disguise\n"));
  EXPECT_THAT(text, testing::ContainsRegex("wants one: row ., column . can be . or ., and row"));
  EXPECT_THAT(text, testing::EndsWith("\n9 grids checked: 13 faults\n"));
}

TEST_F(VerifyGrids, CannotJudgeABrokenDefinition) {
  environment["GITHUB_ACTIONS"] = "true";
  environment["GITHUB_WORKSPACE"] = folder.path();
  define("  gone: {weight: 1}\n");
  const Finished run = verify({"--grids-only"});
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.err, testing::StartsWith("::error file=testcases/problem.yaml,line=3,"));
  EXPECT_THAT(run.err, HasSubstr("problem.yaml:3: the group 'gone' has no grids"));
  EXPECT_EQ(verify({"--testcases", "elsewhere"}).status, 2);
}

TEST_F(VerifyGrids, NeverTakesTheInstalledSuiteForAHalfFoundOne) {
  const auto refusal = [&] {
    const Finished run = verify({"--grids-only"});
    EXPECT_EQ(run.status, 2);
    return run.err;
  };
  write("testcases/notes.txt", "");
  EXPECT_EQ(verify({"--grids-only"}).status, 0);
  for (const char* grid : {"testcases/1.IN", "testcases/a/1.in"}) {
    write(grid, to_rows(Grid{}));
    EXPECT_THAT(refusal(), HasSubstr("holds .in files but no problem.yaml"));
    fs::remove(folder / grid);
  }
  write("testcases/problem.yml", "");
  EXPECT_THAT(refusal(), HasSubstr("problem.yml: rename this file to problem.yaml"));
  write("problem.yaml", "");
  EXPECT_THAT(refusal(), HasSubstr("pass '--testcases .'"));
}

TEST_F(VerifyGrids, ReportsEachSlipOnce) {
  define("  a: {weight: 1}\n");
  write("testcases/a/1.in", "11" + std::string(79, '.'));
  for (const char* name : {"x.IN", "Hard2/01.txt", "Hard2/02.txt", "old/a/1.in", "new/.gitkeep"}) {
    write_file(folder / "testcases" / name, "");
  }
  EXPECT_THAT(faults_of(verify({"--grids-only", "--json"})),
              ElementsAre("testcases/a/1.in:1 clash", "testcases/Hard2:1 ignored",
                          "testcases/old:1 ignored", "testcases/x.IN:1 ignored"));
}

TEST_F(VerifyGrids, WritesItsReportsWhenItCannotJudge) {
  environment = {{"GITHUB_ACTIONS", "true"}, {"GITHUB_STEP_SUMMARY", folder / "summary.md"}};
  define("  gone: {weight: 1}\n");
  EXPECT_EQ(verify({"--junit", "junit.xml"}).status, 2);
  pugi::xml_document document;
  ASSERT_TRUE(document.load_file((folder / "junit.xml").c_str()));
  EXPECT_EQ(document.select_nodes("//testcase").size(), 1);
  EXPECT_THAT(document.select_node("//failure").node().child_value(),
              HasSubstr("problem.yaml:3: the group 'gone' has no grids"));
  EXPECT_THAT(read_file(folder / "summary.md", kMiB), HasSubstr("has no grids"));
  EXPECT_THAT(verify({"--junit", "junit.xml/below"}).err, HasSubstr("has no grids"));
}

TEST(CommandLine, NamesAMistypedCommand) {
  const Finished run = run_judge({"verfy", "--grids-only"});
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.err, HasSubstr("there is no command 'verfy'; choose board, check, "));
}

class VerifyReports : public VerifyWorkspace {
 protected:
  void SetUp() override {
    define("  a: {weight: 1}\n");
    write("testcases/a/good.in", to_rows(Grid{}));
    write("testcases/a/<b>|50%,\n::notice::##[x]\xFF.in", "1 2 3 4 5 6 7 8 &%");
  }
};

TEST_F(VerifyReports, KeepANameAsTextInJUnit) {
  EXPECT_EQ(verify({"--grids-only", "--junit", "out/junit.xml"}).status, 1);
  pugi::xml_document document;
  ASSERT_TRUE(document.load_file((folder / "out/junit.xml").c_str()));
  const pugi::xml_node suite = document.child("testsuites").child("testsuite");
  EXPECT_EQ(suite.attribute("tests").as_int(), 2);
  EXPECT_EQ(suite.attribute("failures").as_int(), 1);
  EXPECT_THAT(
      suite.child("testcase").child_value("failure"),
      testing::StartsWith("testcases/a/<b>|50%,\\x0a::notice::##\\x5bx]\\xff.in:1: cell 9"));
  EXPECT_STREQ(suite.last_child().attribute("file").value(), "testcases/a/good.in");
  EXPECT_FALSE(suite.last_child().child("failure"));
}

TEST_F(VerifyReports, KeepANameAsTextUnderGitHubActions) {
  EXPECT_EQ(verify({"--grids-only"}).err, "");
  write("summary.md", "Earlier.\n");
  environment = {{"GITHUB_ACTIONS", "true"},
                 {"GITHUB_WORKSPACE", folder.path()},
                 {"GITHUB_STEP_SUMMARY", folder / "summary.md"}};
  const Finished run = verify({"--grids-only", "--testcases", folder / "testcases"});
  EXPECT_THAT(split_lines(run.err),
              ElementsAre(testing::StartsWith(
                  "::error file=testcases/a/<b>|50%25%2C\\x0a%3A%3Anotice%3A%3A##\\x5bx]\\xff.in,"
                  "line=1,title=malformed::cell 9 of this line is '&%25'")));
  EXPECT_THAT(run.out, Not(testing::ContainsRegex("\n *::|##\\[")));
  const std::string summary = read_file(folder / "summary.md", kMiB);
  EXPECT_THAT(summary, testing::StartsWith("Earlier.\n### 2 grids checked: 1 fault\n"));
  EXPECT_THAT(summary, HasSubstr("\\<b\\>\\|50"));
  EXPECT_EQ(faults_of(verify({"--grids-only", "--json"})).size(), 1);
}

}  // namespace
}  // namespace sudoku
