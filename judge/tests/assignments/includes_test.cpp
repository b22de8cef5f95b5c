#include "assignment.h"

namespace sudoku {
namespace {

class Includes : public Assignment {};

TEST_F(Includes, TheCoursesFileReplacesTheStudentsAndARenamedFileIsFound) {
  copy_example("cpp-class");
  write("work/board-2.cpp", read("testcases/submissions/accepted/Board.cpp"));
  write("work/Board.h", "#error the student's copy\n");
  EXPECT_EQ(outcome("work"), "accepted");
}

TEST_F(Includes, AJavaPackageSurvivesCanvas) {
  copy_example("java-interface");
  const std::string right = read("testcases/submissions/accepted/Sudoku.java");
  write("class/adaann_11_501_Sudoku-2.java", right);
  write("class/adaann_11_502_Solver.java", "not Java");
  write("class/beebob_12_503_Sudoku.java", read("testcases/starter/java/sudoku/Sudoku.java"));
  ASSERT_LT(command({"grade", "class", "--out", "out"}).status, 2);
  EXPECT_THAT(read("out/grades.csv"), testing::ContainsRegex("\n11,[^\n]*,100(.00)?,100"));
  EXPECT_THAT(read("out/grades.csv"), HasSubstr("not started"));
  EXPECT_THAT(outcome("Sudoku.java", replace_all(right, "return fill(0);", "return fil(0);")),
              HasSubstr("Sudoku.java:18: error"));
  EXPECT_THAT(outcome("Sudoku.java", replace_all(right, "return fill(0);", "return fill(-1);")),
              HasSubstr("run_time_error"));
  EXPECT_THAT(command({"run", "Sudoku.java"}).out,
              AllOf(HasSubstr("Sudoku.java:26"), Not(HasSubstr("Adapter.java"))));
}

TEST_F(Includes, AnAdapterMayIncludeTheStudentsSource) {
  describe("");
  write("testcases/include/c/adapter.c",
        "#include \"work.c\"\nvoid solveSudoku(int g[9][9]) { solve(g, 0); }\n");
  EXPECT_EQ(outcome("work.c", replace_all(kCSolver, "int solve", "static int solve") +
                                  "int main(void) { return 1; }\n"),
            "accepted");
  EXPECT_THAT(outcome("work.c", "\nint solve(int g[9][9], int c) { return x; }"),
              HasSubstr("work.c:2:"));
}

TEST_F(Includes, WithoutAnAdapterTheyAreALibraryAndData) {
  describe("");
  write("testcases/include/c/library.c", kCSolver);
  write("testcases/include/c/start.txt", "0");
  EXPECT_EQ(outcome("a.c",
                    "int solve(int g[9][9], int c);\nvoid solveSudoku(int g[9][9]) { solve(g, "
                    "fgetc(fopen(\"start.txt\", \"r\")) - '0'); }"),
            "accepted");
}

TEST_F(Includes, EachGridFindsTheDataAsTheCourseWroteIt) {
  describe("");
  write("testcases/open/2.in", read_file(source_root() / "testcases/easy/01.in", kMiB));
  write("testcases/open/3.in", read_file(source_root() / "testcases/easy/02.in", kMiB));
  for (const std::string language : {"c", "java", "python"})
    write("testcases/include/" + language + "/data/start.txt", "0");
  const std::map<std::string, std::string> sources = {
      {"a.c", "#include <stdio.h>\n" + kCSolver +
                  "void solveSudoku(int g[9][9]) { solve(g, fgetc(fopen(\"data/start.txt\", "
                  "\"r\")) - '0');"
                  "fputs(\"9\", fopen(\"data/start.txt\", \"w\")); fflush(NULL); }"},
      {"A.java",
       "import java.nio.file.*; class A {" + kJavaSolver +
           "void solveSudoku(int[][] g) throws Exception { Path data = Path.of(\"data/start.txt\");"
           "solve(g, Files.readAllBytes(data)[0] - '0'); Files.delete(data); } }"},
      {"a.py", python_solver() +
                   "def solveSudoku(grid):\n    assert open('data/start.txt').read() == '0'\n"
                   "    open('data/start.txt', 'a').write('9')\n    solve(grid)\n"}};
  for (const auto& [name, source] : sources) {
    write(name, source);
    EXPECT_EQ(command({"run", name, "--jobs", "1"}).last_line(), "CORRECT SOLUTION") << name;
  }
}

TEST_F(Includes, APythonAdapterImportsTheStudentsModule) {
  describe("");
  write("testcases/include/python/adapter.py",
        "from sudoku import Board\ndef solveSudoku(grid):\n    return Board(grid).solved()\n");
  write("testcases/starter/python/sudoku.py", "class Board:\n    pass\n");
  const std::string right = python_solver() +
                            "class Board:\n    def __init__(self, g):\n        self.g = g\n    def "
                            "solved(self):\n        solve(self.g)\n        return self.g\n";
  EXPECT_EQ(outcome("sudoku-1.py", right), "accepted");
  EXPECT_THAT(outcome("sudoku.py", "x = 1\nclass Board\n"),
              HasSubstr("compile_error: sudoku.py:2: error"));
  write("sudoku.py", replace_all(right, "def solved", "def solution"));
  EXPECT_THAT(
      command({"run", "sudoku.py"}).out,
      AllOf(HasSubstr("The course's code cannot use yours"), HasSubstr("adapter.py, line")));
}

TEST_F(Includes, AMissingMethodIsTheStudentsFaultAndABrokenAdapterTheSuites) {
  describe("");
  write("testcases/include/cpp/adapter.cpp",
        "#include \"Grid.h\"\nvoid solveSudoku(int g[9][9]) { Grid().fill(g); }\n");
  const std::string right = kCSolver + "struct Grid { void fill(int g[9][9]) { solve(g, 0); } };\n";
  write("testcases/submissions/accepted/Grid.h", right);
  EXPECT_EQ(outcome("Grid.h", right), "accepted");
  EXPECT_THAT(outcome("Grid.h", "struct Grid {};"),
              HasSubstr("compile_error: Grid.h: error: the course's code cannot use this file"));
  write("testcases/include/cpp/adapter.cpp",
        "#include \"Grid.h\"\nvoid solveSudoku(int g[9][9]) { Grid().fil(g); }\n");
  EXPECT_THAT(outcome("Grid.h", right), HasSubstr("exit 2: sudoku-judge: the suite is at fault"));
  EXPECT_EQ(command({"verify"}).status, 2);
}

TEST_F(Includes, AChangedAdapterOrFlagRegrades) {
  copy_example("cpp-class");
  write("class/ann/Board.cpp", read("testcases/submissions/compile_error/unused_variable.cpp"));
  const auto grades = [&] {
    EXPECT_LT(command({"grade", "class", "--out", "out"}).status, 2);
    return read("out/grades.csv");
  };
  EXPECT_THAT(grades(), HasSubstr("compile_error"));
  write("testcases/problem.yaml", replace_all(read("testcases/problem.yaml"), ", -Werror", ""));
  EXPECT_THAT(grades(), HasSubstr("accepted"));
  const std::string adapter = "testcases/include/cpp/adapter.cpp";
  write(adapter,
        replace_all(read(adapter), "board.solve()", "board.get(0, 1) == 2 && board.solve()"));
  EXPECT_THAT(grades(), HasSubstr("wrong_answer"));
}

TEST_F(Includes, AnAdapterThatFailsOnlyWhenItRunsGradesNobody) {
  describe("");
  write("testcases/include/python/adapter.py",
        "import sudoku\ndef solveSudoku(grid):\n    sudoku.solve(gird)\n");
  write("class/ann/sudoku.py", python_solver());
  EXPECT_THAT(command({"export", "student-kit", "--out", "first"}).err,
              HasSubstr("nothing shows that include/python works"));
  write("testcases/submissions/accepted/sudoku.py", python_solver());
  for (const auto& arguments : {std::vector<std::string>{"grade", "class", "--out", "out"},
                                {"export", "gradescope", "--out", "out"},
                                {"run", "class/ann"}}) {
    const Finished refused = command(arguments);
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, AllOf(HasSubstr("the suite is at fault"), HasSubstr("gird")));
  }
  EXPECT_FALSE(fs::exists(folder / "out"));
}

TEST_F(Includes, TheTopLevelOfAPythonModuleDoesNoHarmBehindAnAdapter) {
  describe("");
  write("testcases/include/python/adapter.py",
        "import sudoku\ndef solveSudoku(grid):\n    sudoku.solve(grid)\n");
  const std::string solver = python_solver("0", "DIGITS");
  EXPECT_EQ(outcome("sudoku.py", "DIGITS = range(1, 10)\n" + solver +
                                     "while True: print(solve([[1] * 9] * 9))\n"),
            "accepted");
  EXPECT_EQ(
      outcome("sudoku.py", "DIGITS = []\n" + solver +
                               "if __name__ == '__main__':\n    DIGITS.extend(range(1, 10))\n"),
      "accepted");
  EXPECT_EQ(outcome("sudoku.py", solver + "DIGITS = range(solve([], 81), 10)\n"), "accepted");
}

TEST_F(Includes, AStarterOfSeveralFilesIsNotStarted) {
  describe("");
  for (const std::string folder_name : {"testcases/starter/c/", "work/"}) {
    write(folder_name + "main.c", "int main(void) { return 0; }");
    write(folder_name + "sudoku.c", "void show(void) {}");
  }
  EXPECT_THAT(command({"run", "work"}).err, HasSubstr("not started"));
}

}  // namespace
}  // namespace sudoku
