// A submission's grids may share a JVM, but each gets the verdict that a JVM of its own would give.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "engine/built_submission.h"
#include "rig/rig.h"
#include "suite/suite.h"

namespace sudoku {
namespace {

using testing::ElementsAre;

// It solves a Rig's grid N, which has N empty cells, unless `first` returns.
std::string solver_with(const std::string& first, const std::string& members = "") {
  return fmt::format(R"(
    import java.io.*;
    import java.util.*;
    public class Solution {{
      {}
      public void solveSudoku(int[][] grid) throws Exception {{
        int number = 0;
        for (int[] row : grid) for (int cell : row) if (cell == 0) number++;
        {}
        for (int col = 0; col < 9; col++) {{
          int sum = 0;
          for (int[] row : grid) sum += row[col];
          for (int[] row : grid) if (row[col] == 0) row[col] = 45 - sum;
        }}
      }}
    }})",
                     members, first);
}

std::vector<std::string> verdicts_of(const std::string& source, const Rig& rig = Rig()) {
  const Judged judged = rig.run("Solution.java", source, 3);
  EXPECT_EQ(judged.compiler_output, "");
  std::vector<std::string> verdicts;
  verdicts.reserve(judged.cases.size());
  for (const JudgedCase& one : judged.cases) verdicts.push_back(one.verdict);
  return verdicts;
}

struct Leftover {
  std::string name;
  std::string leave;
  std::string is_found;
};

class SharedJvmLeftover : public testing::TestWithParam<Leftover> {};

TEST_P(SharedJvmLeftover, EarnsALaterGridNothing) {
  const Leftover& leftover = GetParam();
  const std::string first = fmt::format("if (number == 1) {{ {} }} else if (!({})) return;",
                                        leftover.leave, leftover.is_found);
  EXPECT_THAT(verdicts_of(solver_with(first, "static int seen;")),
              ElementsAre("accepted", "wrong_answer", "wrong_answer"));
}

INSTANTIATE_TEST_SUITE_P(
    , SharedJvmLeftover,
    testing::Values(
        Leftover{"StaticField", "seen = 1;", "seen == 1"},
        Leftover{"Property", R"(System.setProperty("a", "b");)",
                 R"(System.getProperty("a") != null)"},
        Leftover{"Thread", R"(new Thread(() -> { while (true) Thread.yield(); }, "left").start();)",
                 R"(Thread.getAllStackTraces().keySet().toString().contains("left"))"},
        Leftover{"Locale", "Locale.setDefault(Locale.GERMANY);",
                 R"(String.format("%.1f", 0.5).equals("0,5"))"},
        Leftover{"File", R"(new FileWriter("left").close();)", R"(new File("left").exists())"}),
    [](const auto& row) { return row.param.name; });

TEST(SharedJvm, AHoardedHeapCostsALaterGridNothing) {
  const Rig rig;
  rig.set_limits("5", 128);
  const std::string source = solver_with(R"(
      List<byte[]> hoard = new ArrayList<>();
      for (int i = 0; i < 1250; i++) hoard.add(new byte[40 << 10]);
      System.getProperties().put(number, hoard);)");
  EXPECT_THAT(verdicts_of(source, rig), ElementsAre("accepted", "accepted", "accepted"));
}

TEST(SharedJvm, AGridThatEndsTheJvmCostsTheOthersNothing) {
  EXPECT_THAT(verdicts_of(solver_with("if (number == 2) System.exit(0);")),
              ElementsAre("accepted", "run_time_error", "accepted"));
}

// It stands for a solver that is right by luck, which is here to be in a shared JVM.
TEST(SharedJvm, GivesNoGridASecondTry) {
  for (const std::string failure : {"return;", "throw new Exception();", "while (true) {}"}) {
    EXPECT_THAT(verdicts_of(solver_with(R"(
        if (System.getProperty("sun.reflect.inflationThreshold") == null) return;
        if (number == 3) )" + failure)),
                testing::Each("wrong_answer"))
        << failure;
  }
}

// How many of two grids pass in one JVM. A JVM falls back in silence, so only this can tell.
std::ptrdiff_t shared_passes(const std::string& source) {
  Engine engine({.trust = Trust::kOwnCode});
  const Submission submission{&language_named("java"), {"Solution.java", source}};
  Exercise exercise = read_suite_definition(source_root() / "testcases").exercise;
  exercise.limits.time = std::chrono::seconds(30);
  const std::string solved =
      "123456789456789123789123456234567891567891234891234567345678912678912345912345678";
  const Case one{.puzzle = from_line("." + solved.substr(1)).value()};
  const Case two{.puzzle = from_line(".." + solved.substr(2)).value()};
  return std::ranges::count(
      BuiltSubmission(engine, submission, exercise).run_together({&one, &two}, exercise.limits),
      Verdict::kAccepted, &Outcome::verdict);
}

TEST(SharedJvm, ServesTheUsualKindsOfCode) {
  const std::string source = solver_with(R"(
      assert Arrays.stream(grid).flatMapToInt(Arrays::stream).anyMatch(cell -> cell == 0);
      Map<Cell, Kind> kinds = new HashMap<>(Map.of(new Cell(0, 0), Kind.EMPTY));
      System.out.printf("%s at %d%n", kinds, System.nanoTime());)",
                                         R"(
      record Cell(int row, int col) {}
      enum Kind { EMPTY }
      public static void main(String[] arguments) throws IOException {
        new Scanner(new BufferedReader(new FileReader(arguments[0]))).nextInt();
      })");
  EXPECT_EQ(shared_passes(source), 2);
}

TEST(SharedJvm, ServesAHelpersManyQuestions) {
  const TemporaryFolder folder;
  write_file(folder.path() / "problem.yaml", R"yaml(
format: 1
limits: {time_seconds: 30}
groups:
  solved: {weight: 1, task: solved, call: "isSolved(grid)"}
)yaml");
  const Suite suite = load_suite(folder.path());
  const std::vector<Case> cases = select_cases(suite, {});
  const std::string source = solver_with("", R"(
      static boolean isSolved(int[][] grid) {
        Set<Integer> seen = new HashSet<>();
        for (int r = 0; r < 9; r++) {
          for (int c = 0; c < 9; c++) {
            if (grid[r][c] == 0) return false;
            for (int unit : new int[] {r, 9 + c, 18 + r / 3 * 3 + c / 3}) seen.add(unit * 10 + grid[r][c]);
          }
        }
        return seen.size() == 243;
      })");
  Engine engine({.trust = Trust::kOwnCode});
  const Submission submission{&language_named("java"), {"Solution.java", source}};
  const auto passed = testing::Field(&Outcome::verdict, Verdict::kAccepted);
  EXPECT_THAT(BuiltSubmission(engine, submission, suite.exercise)
                  .run_together({&cases.at(0), &cases.at(1)}, suite.exercise.limits),
              ElementsAre(passed, passed));
}

TEST(SharedJvm, FreesWhatAnEarlierGridHasHoarded) {
  const std::string source =
      solver_with("for (int i = 0; i < 2000; i++) hoard.add(new byte[40 << 10]);",
                  "static List<byte[]> hoard = new ArrayList<>();");
  EXPECT_EQ(shared_passes(source), 2);
}

TEST(SharedJvm, GivesItsGridsHalfTheMemory) {
  const std::string source = solver_with("byte[] large = new byte[160 << 20];");
  EXPECT_EQ(shared_passes(source), 0);
}

}  // namespace
}  // namespace sudoku
