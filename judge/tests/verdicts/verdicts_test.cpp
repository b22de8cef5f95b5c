#include "rig/acts.h"
#include "rig/rig.h"
#include "support/errors.h"

namespace sudoku {
namespace {

class Verdicts : public testing::TestWithParam<std::string> {
 protected:
  Judged judge(const std::vector<Act>& acts) const {
    return rig.run(file_name_of(GetParam()), source_of(GetParam(), acts), acts.size());
  }

  void expect_table(const std::string& table) const {
    std::vector<Act> acts = load_acts("verdicts/" + table, GetParam());
    const Judged judged = judge(acts);
    ASSERT_EQ(judged.cases.size(), acts.size()) << judged.process.err;
    ASSERT_NE(judged.verdict, "compile_error") << judged.compiler_output;
    for (std::size_t index = 0; index < acts.size(); ++index) {
      SCOPED_TRACE(acts[index].name);
      const auto expected = [&, &row = acts[index].expected](const std::string& key) {
        return row.contains(GetParam() + "_" + key) ? row[GetParam() + "_" + key] : row[key];
      };
      const JudgedCase& result = judged.cases[index];
      EXPECT_EQ(result.verdict, expected("verdict")) << result.message;
      EXPECT_THAT(result.message, HasSubstr(expected("says")));
      EXPECT_THAT(result.output, HasSubstr(expected("prints")));
      EXPECT_LE(result.output.size(), 64 * kKiB);
      EXPECT_FALSE(result.repeated);  // None of them comes close to its limit.
    }
  }

  Rig rig;
};

TEST_P(Verdicts, WithTimeToSpare) {
  expect_table("with_time_to_spare.yaml");
}

TEST_P(Verdicts, OutOfTime) {
  rig.set_limits("0.1", 64);
  expect_table("out_of_time.yaml");
}

// There the launcher traces the program, and so hears of its signals and threads.
TEST_P(Verdicts, AreTheSameOnAnOldKernel) {
  rig.kernel = Kernel::kLinux414;
  expect_table("with_time_to_spare.yaml");
  rig.set_limits("0.1", 64);
  expect_table("out_of_time.yaml");
}

TEST_P(Verdicts, AHugeGlobalIsOverTheMemoryLimit) {
  const std::map<std::string, std::vector<Act>> globals = {
      {"c",
       {{.body = "table[number] = 1;", .top = "volatile char table[65 << 20];"},
        {.body = "a[number] = b[number];", .top = "volatile char a[3UL << 30], b[3UL << 30];"}}},
      {"java", {{.body = "table[0] = 1;", .top = "static long[] table = new long[1 << 29];"}}},
      {"python", {{.body = "table[0] = 1", .top = "table = [0] * (1 << 29)"}}}};
  for (const Act& act : globals.at(GetParam() == "cpp" ? "c" : GetParam())) {
    const Judged judged = judge({act});
    EXPECT_EQ(judged.verdict, "memory_limit_exceeded") << act.top << judged.process.err;
    EXPECT_THAT(judged.message, HasSubstr("64 MiB"));
  }
}

TEST_P(Verdicts, ErrorsAreInEnglishAndUnderTheAuthorsFileName) {
  rig.extra.environment = {
      {"LC_ALL", "de_DE.UTF-8"}, {"LANGUAGE", "de"}, {"JAVA_TOOL_OPTIONS", "-Duser.language=ja"}};
  const std::string name = "Lösung 数独 " + file_name_of(GetParam());
  const Judged judged = rig.run(name, source_of(GetParam(), {{.body = "number = = 1;"}}));
  EXPECT_EQ(judged.verdict, "compile_error") << judged.process.err;
  EXPECT_THAT(judged.message, testing::StartsWith(name + ":"));
  EXPECT_THAT(judged.message, HasSubstr("error: "));
}

INSTANTIATE_TEST_SUITE_P(Languages, Verdicts, testing::ValuesIn(kLanguageIds),
                         [](const auto& language) { return language.param; });

}  // namespace
}  // namespace sudoku
