// A submission cannot pass for a fault of the judge, and a real one is still no verdict.

#include "assignment.h"

namespace sudoku {
namespace {

using testing::StartsWith;

class OwnFault : public Assignment {
 protected:
  OwnFault() { describe(""); }
};

const std::string kRightC = kCSolver + "void solveSudoku(int g[9][9]) { solve(g, 0); }\n";
const std::string kRightPython = python_solver() + "def solveSudoku(grid):\n    solve(grid)\n";
const std::string kBeforeTheDriver =
    "static void early(void) { __builtin_trap(); }\n"
    "__attribute__((used, section(\".preinit_array\"))) static void (*first)(void) = early;\n";

TEST_F(OwnFault, CodeThatRunsBeforeTheDriver) {
  for (const std::string& top : std::vector<std::string>{
           kBeforeTheDriver,
           "static void* choose(void) { __builtin_trap(); }\n"
           "void chosen(void) __attribute__((ifunc(\"choose\")));\n"
           "__attribute__((constructor)) static void use(void) { chosen(); }\n",
           // The driver's first line is spoilt.
           "#include <unistd.h>\nstatic void early(void) { write(3, \"x\", 1); }\n"
           "__attribute__((constructor)) static void later(void) { _exit(0); }\n"
           "__attribute__((used, section(\".preinit_array\"))) static void (*first)(void) = "
           "early;\n"}) {
    EXPECT_THAT(outcome("a.c", top + kRightC), StartsWith("run_time_error")) << top;
  }
  EXPECT_THAT(outcome("a.cpp", kBeforeTheDriver + kRightC),
              AllOf(StartsWith("run_time_error"), HasSubstr("before the judge's code")));
  describe("program: {input: stdin}");
  EXPECT_THAT(outcome("a.c", kBeforeTheDriver + "int main(void) {}"), StartsWith("run_time_error"));
}

// Whether these link depends on the linker.
TEST_F(OwnFault, AProgramThatReplacesTheDriversCodeOrCannotBeLoaded) {
  for (const std::string top :
       {"extern \"C\" void sudoku_judge_note(const char*) { __builtin_trap(); }\n",
        "__attribute__((used, retain, section(\".interp\"))) const char loader[] = "
        "\"/missing\";\n"}) {
    EXPECT_THAT(outcome("a.cpp", top + kCSolver + "void solveSudoku(int g[9][9]) {}"),
                testing::ContainsRegex("^(run_time_error|compile_error|wrong_answer)"))
        << top;
  }
}

TEST_F(OwnFault, AProgramThatBlocksOnItsReplyIsNotTakenForStarved) {
  describe("limits: {time_seconds: 0.25}");
  EXPECT_THAT(
      outcome("a.c",
              "#include <unistd.h>\nvoid solveSudoku(int g[9][9]) { static char block[4096];"
              "for (int i = 0; i < 1000000; i++) write(3, block, sizeof block); }"),
      StartsWith("time_limit_exceeded"));
}

TEST_F(OwnFault, ACompilerThatIsMadeToPrintAFaultOfTheHost) {
  for (const std::string top :
       {"#include \"Killed\"\n", "#line 1 \"as\"\n#error No space left on device\n",
        "#pragma message \"\\nFatal error: No space left on device\"\n#error\n",
        "__asm__(\".print \\\"gcc: fatal error: Killed signal\\\"\\n.err\");\n"}) {
    EXPECT_THAT(outcome("a.c", top + kRightC), StartsWith("compile_error")) << top;
  }
}

TEST_F(OwnFault, AFileThatIsNamedLikeAFault) {
  for (const std::string name : {"OSError", "the package x is not installed"}) {
    write(fs::path(name) / "work" / name / "a.py", "def solveSudoku(grid):\n    (\n");
    write(name + "/work/b.py", "");
    EXPECT_THAT(outcome(name + "/work"), StartsWith("compile_error")) << name;
  }
}

TEST_F(OwnFault, AFolderThatIsNamedLikeAFileOfTheBuild) {
  write("testcases/include/c/course.h", "");
  for (const std::string name : {"judge_glue.c", "__submission__.c", "course.h"}) {
    write("work/" + name + "/a.h", "");
    write("work/a.c", kRightC);
    EXPECT_EQ(outcome("work"), "accepted") << name;
  }
}

TEST_F(OwnFault, AnErrorThatIsPlacedInTheCoursesFile) {
  write("testcases/include/c/course.c", "int unused;\n");
  for (const std::string top : {"#line 1 \"course.c\"\n#error\n", "# 1 \"./course.c\"\n#error\n",
                                "#define NAME \"course.c\"\n%:li\\\nne 1 NAME\n#error\n",
                                "__asm__(\"\\n# 1 \\\"course.c\\\"\\n.err\");\n"}) {
    EXPECT_THAT(outcome("a.c", top + kRightC), StartsWith("compile_error")) << top;
  }
  write("work/course.c:1.h", "#error\n");
  write("work/a.c", "#include \"course.c:1.h\"\n" + kRightC);
  EXPECT_THAT(outcome("work"), StartsWith("compile_error"));
}

TEST_F(OwnFault, NoFileOfTheStudentsIsLoadedBeforeTheDriverStarts) {
  describe("build: {python: {packages: [json]}}");
  for (const std::string name : {"json", "re", "driver", "time", "sitecustomize", "encodings"})
    write("work/" + name + ".py", "import posix\nposix._exit(9)\n");
  write("work/a.py", kRightPython);
  EXPECT_EQ(outcome("work"), "accepted");

  describe("");
  for (const std::string name : {"Driver", "ClassBundle", "SourceCompiler"})
    write("java/" + name + ".java", "class " + name + " { static { System.exit(9); } }");
  write("java/A.java",
        "class A {" + kJavaSolver + "void solveSudoku(int[][] g) { solve(g, 0); } }");
  EXPECT_EQ(outcome("java"), "accepted");
}

TEST_F(OwnFault, APackageThatFailsToLoadIsNoVerdict) {
  describe("build: {python: {packages: [broken]}}");
  const TemporaryFolder home("/tmp");
  const Launch launch{.folder = folder.path(),
                      .environment = {{"HOME", home.path()}, {"PATH", "/usr/bin:/bin"}}};
  const Finished site = Process({"/usr/bin/python3", "-m", "site", "--user-site"}, launch).wait();
  write_file(fs::path(site.last_line()) / "broken.py", "raise ImportError('damaged')\n");
  ASSERT_EQ(Process({"chmod", "-R", "a+rX", home.path()}).wait().status, 0);
  write("a.py", kRightPython);
  const Finished run = run_judge({"run", "a.py"}, launch);
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.err, AllOf(HasSubstr("the driver did not start"), HasSubstr("damaged")));

  describe("build: {python: {packages: [absent]}}");
  EXPECT_THAT(outcome("a.py"), AllOf(StartsWith("exit 2"), HasSubstr("absent is not installed")));
}

}  // namespace
}  // namespace sudoku
