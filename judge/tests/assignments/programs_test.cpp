#include "assignment.h"

namespace sudoku {
namespace {

class Programs : public Assignment {};

const std::string kPrintInC =
    "for (int i = 0; i < 81; i++) printf(\"%d%c\", g[i / 9][i % 9], i % 9 == 8 ? '\\n' : ' ');";

std::string c_program(const std::string& ending = kPrintInC) {
  return "#include <stdio.h>\n" + kCSolver +
         "int main(void) { int g[9][9]; printf(\"Enter 9 rows: \");\n"
         "for (int i = 0; i < 81; i++) scanf(\"%d\", &g[i / 9][i % 9]);\n" +
         kPrintInC +
         "if (!solve(g, 0)) { puts(\"NO SOLUTION!\"); return 1; }\nputs(\"Solved:\");\n" + ending +
         "}\n";
}

TEST_F(Programs, MayPassTheirAnswerThroughAFile) {
  describe("program: {}");
  const std::string in_c = c_program(
      "FILE* file = fopen(\"answer\", \"w+\"); fwrite(g, sizeof g, 1, file); rewind(file);"
      "g[0][0] = 0; fread(g, sizeof g, 1, file);" +
      kPrintInC);
  EXPECT_EQ(outcome("a.c", in_c), "accepted");
  EXPECT_EQ(outcome("a.cpp", in_c), "accepted");
  EXPECT_EQ(
      outcome("A.java", "import java.nio.file.*; import java.util.*; class A {" + kJavaSolver + R"(
    public static void main(String[] a) throws Exception {
      Scanner in = new Scanner(System.in);
      int[][] g = new int[9][9];
      for (int i = 0; i < 81; i++) g[i / 9][i % 9] = in.nextInt();
      solve(g, 0);
      Files.writeString(Path.of("answer"), Arrays.deepToString(g).replace("], ", "]\n"));
      System.out.println(Files.readString(Path.of("answer")));
    }})"),
      "accepted");
  EXPECT_EQ(outcome("a.py", python_solver() + R"py(
g = [[int(word) for word in input().split()] for row in range(9)]
solve(g)
print(*g, sep="\n", file=open("answer", "w"))
print(open("answer").read())
)py"),
            "accepted");
}

TEST_F(Programs, StandardInputInEveryLanguage) {
  describe_with_impossible("program: {}");
  EXPECT_EQ(outcome("a.c", c_program()), "accepted");
  EXPECT_EQ(outcome("a.cpp", c_program()), "accepted");
  EXPECT_EQ(outcome("A.java", "import java.util.*;\npublic class A {" + kJavaSolver + R"(
    public static void main(String[] a) {
      Scanner in = new Scanner(System.in);
      int[][] g = new int[9][9];
      for (int i = 0; i < 81; i++) g[i / 9][i % 9] = in.nextInt();
      if (!solve(g, 0)) { System.out.print("No solution"); System.exit(3); }
      new Thread(() -> { for (int[] row : g) System.out.println(Arrays.toString(row)); }).start();
    }})"),
            "accepted");
  EXPECT_EQ(outcome("a.py", python_solver() + R"(
if __name__ == "__main__":
    g = [list(map(int, input("Row: ").split())) for _ in range(9)]
    print(g if solve(g) else "no solution")
    exit()
)"),
            "accepted");
}

TEST_F(Programs, AFileAndAnArgument) {
  const std::string rest =
      "g = [[int(c.replace('_', '0')) for c in text[i:i + 9]] for i in range(0, 81, "
      "9)]\nsolve(g)\nprint(''.join(str(c) for r in g for c in r))\n";
  describe("program: {input: argument, blank: _}");
  EXPECT_EQ(outcome("a.py", python_solver() + "import sys\n_, text = sys.argv\n" + rest),
            "accepted");
  describe("program: {input: arguments}");
  EXPECT_EQ(
      outcome("a.py", python_solver() +
                          "import sys\nassert len(sys.argv) == 10\ntext = ''.join(sys.argv[1:])\n" +
                          rest),
      "accepted");
  describe("program: {input: file, layout: compact}");
  EXPECT_EQ(
      outcome("a.py", python_solver() +
                          "import sys\ntext = ''.join(open(sys.argv[1]).read().split())\n" + rest),
      "accepted");
}

TEST_F(Programs, JavaReadsItsFileInEveryUsualWay) {
  describe("program: {input: file, layout: line}");
  EXPECT_EQ(outcome("A.java",
                    "import java.io.*; import java.nio.file.*; import java.util.*;\n"
                    "public class A {" +
                        kJavaSolver + R"(
    public static void main(String[] a) throws IOException {
      Path path = Paths.get(a[0]);
      Set<String> lines = new HashSet<>(Files.readAllLines(path));
      lines.add(new Scanner(new File(a[0])).next());
      lines.add(new Scanner(path).next());
      lines.add(Files.readString(path).trim());
      lines.add(Files.lines(path).findFirst().get());
      lines.add(Files.newBufferedReader(path).readLine());
      lines.add(new BufferedReader(new FileReader(a[0])).readLine());
      lines.add(new RandomAccessFile(a[0], "r").readLine());
      if (lines.size() != 1 || !Files.isReadable(path) || Files.size(path) < 81) return;
      int[][] g = new int[9][9];
      for (int i = 0; i < 81; i++) g[i / 9][i % 9] = lines.iterator().next().charAt(i) - '0';
      solve(g, 0);
      for (int[] row : g) System.out.println(Arrays.toString(row));
    }})"),
            "accepted");
}

TEST_F(Programs, FailuresSayWhatHappened) {
  describe("program: {}");
  EXPECT_THAT(
      outcome("a.c", "int main(void) { puts(\"Hello\"); }"),
      HasSubstr("no grid was found in its standard output; the judge looks for nine lines"));
  EXPECT_THAT(command({"run", "a.c"}).out, HasSubstr("| Hello"));
  EXPECT_THAT(
      outcome("a.c", c_program("for (int i = 0; i < 20000; i++) puts(\"step\");" + kPrintInC)),
      HasSubstr("printed more than the limit of 64 KiB"));
  EXPECT_THAT(outcome("a.c", c_program("g[0][0] = g[0][1];" + kPrintInC)),
              HasSubstr("wrong_answer"));
  EXPECT_THAT(command({"run", "a.c"}).out, HasSubstr("Givens are overwritten."));
  EXPECT_THAT(outcome("a.c", c_program(kPrintInC + "\n*(volatile int*)0 = 1;")),
              HasSubstr("run_time_error"));
  EXPECT_THAT(command({"run", "a.c"}).out, HasSubstr("a.c:25"));
  EXPECT_THAT(outcome("a.c", kCSolver), HasSubstr("it has no main"));
  EXPECT_THAT(outcome("A.java", "class A {}"), HasSubstr("it has no main"));
}

TEST_F(Programs, TheMainMayBeTheCourses) {
  describe("program: {}");
  write("testcases/include/c/main.c",
        replace_all(c_program(), kCSolver, "int solve(int g[9][9], int cell);\n"));
  EXPECT_EQ(outcome("sudoku.c", kCSolver), "accepted");
}

}  // namespace
}  // namespace sudoku
