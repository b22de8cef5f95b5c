#include "assignment.h"

namespace sudoku {
namespace {

class Impossible : public Assignment {};

TEST_F(Impossible, WhatIsReturnedCountsInEveryLanguage) {
  describe_with_impossible();
  const auto sources = [](const std::string& result, const std::string& python) {
    return std::map<std::string, std::string>{
        {"a.c", kCSolver + "bool solveSudoku(int g[9][9]) { bool ok = solve(g, 0); return " +
                    result + "; }"},
        {"a.cpp", kCSolver + "bool solveSudoku(int g[9][9]) { bool ok = solve(g, 0); return " +
                      result + "; }"},
        {"A.java", "class A {" + kJavaSolver +
                       "boolean solveSudoku(int[][] g) { boolean ok = solve(g, 0); return " +
                       result + "; }}"},
        {"a.py",
         python_solver() + "def solveSudoku(g):\n    ok = solve(g)\n    return " + python + "\n"}};
  };
  for (const auto& [file, text] : sources("ok", "g if ok else None"))
    EXPECT_EQ(outcome(file, text), "accepted") << file;
  for (const auto& [file, text] : sources("true", "True"))
    EXPECT_THAT(outcome(file, text), HasSubstr("has no solution, but it did not return false"))
        << file;
  for (const auto& [file, text] : sources("false", "False"))
    EXPECT_THAT(outcome(file, text), HasSubstr("but the grid has a solution")) << file;
}

TEST_F(Impossible, AFunctionWithoutAResultMustLeaveTheGridUnsolved) {
  describe_with_impossible();
  EXPECT_EQ(outcome("a.py", python_solver() + "def solveSudoku(g):\n    solve(g)\n"), "accepted");
  EXPECT_EQ(outcome("a.c", kCSolver + "void solveSudoku(int g[9][9]) { solve(g, 0); }"),
            "accepted");
  EXPECT_THAT(outcome("a.c", kCSolver + "void solveSudoku(int g[9][9]) { if (!solve(g, 0)) for "
                                        "(int i = 0; i < 81; i++) g[i / 9][i % 9] = 1; }"),
              HasSubstr("it filled every cell"));
}

TEST_F(Impossible, ASuiteWithoutSuchGridsIgnoresWhatIsReturned) {
  describe("");
  EXPECT_EQ(outcome("a.c", kCSolver + "int solveSudoku(int g[9][9]) { solve(g, 0); return 0; }"),
            "accepted");
}

TEST_F(Impossible, GivingUpOnEverythingEarnsNothing) {
  describe_with_impossible();
  write("class/quits.c", "int solveSudoku(int g[9][9]) { return 0; }");
  write("class/right.c", kCSolver + "int solveSudoku(int g[9][9]) { return solve(g, 0); }");
  ASSERT_EQ(command({"grade", "class", "--out", "out"}).status, 0);
  EXPECT_THAT(read("out/grades.csv"), testing::ContainsRegex("quits,[^\n]*,0(.00)?,100"));
  EXPECT_THAT(read("out/grades.csv"), testing::ContainsRegex("right,[^\n]*,100(.00)?,100"));
  EXPECT_THAT(command({"show", "out", "quits"}).out, HasSubstr("count only once a grid"));
  EXPECT_THAT(read("out/feedback/quits.html"), HasSubstr("count only once a grid"));
}

TEST_F(Impossible, EachKindIsMadeFairAndVerifyTellsThemApart) {
  for (const std::string clash : {"true", "false"}) {
    fs::remove_all(folder / "testcases");
    describe_with_impossible("", clash);
    write("testcases/problem.yaml",
          read("testcases/problem.yaml") + "  edge: {weight: 1, disguise: digits}\n");
    fs::copy(source_root() / "testcases/edge", folder / "testcases/edge");  // The trap grids.
    ASSERT_EQ(command({"generate", "--into", "none", "--count", "6", "--seed", "2"}).status, 0);
    EXPECT_EQ(command({"verify", "--grids-only"}).status, 0);
    write("a.py", python_solver() + "def solveSudoku(g):\n    return solve(g)\n");
    EXPECT_EQ(command({"run", "a.py", "--seed", "3"}).last_line(), "CORRECT SOLUTION");
    write("testcases/problem.yaml", replace_all(read("testcases/problem.yaml"), clash + "}}",
                                                clash == "true" ? "false}}" : "true}}"));
    EXPECT_THAT(command({"verify", "--grids-only"}).out, HasSubstr("but its group has 'clash: "));
  }
}

TEST_F(Impossible, ASolvableGridInSuchAGroupJudgesNobody) {
  describe_with_impossible();
  write("testcases/none/2.in", std::string(81, '.'));
  EXPECT_THAT(outcome("a.c", "int solveSudoku(int g[9][9]) { return 0; }"),
              HasSubstr("2.in:1: the grid has a solution"));
}

TEST_F(Impossible, TheKitJudgesWhatIsReturnedThoughThoseGridsAreHidden) {
  describe_with_impossible();
  ASSERT_EQ(command({"export", "student-kit", "--out", "kit"}).status, 0);
  write("a.c", kCSolver + "int solveSudoku(int g[9][9]) { solve(g, 0); return 0; }");
  EXPECT_EQ(command({"run", "a.c", "--testcases", "kit/testcases"}).status, 1);
}

TEST_F(Impossible, FeedbackSuggestsNoStressTestForThem) {
  describe_with_impossible();
  write("class/yes.c", kCSolver + "int solveSudoku(int g[9][9]) { solve(g, 0); return 1; }");
  ASSERT_EQ(command({"grade", "class", "--out", "out"}).status, 0);
  EXPECT_THAT(read("out/feedback/yes.html"), HasSubstr("grids that have no solution"));
  EXPECT_THAT(read("out/feedback/yes.html"), Not(HasSubstr("--stress")));
}

}  // namespace
}  // namespace sudoku
