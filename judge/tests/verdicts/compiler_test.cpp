#include "engine/engine.h"
#include "languages/build.h"
#include "rig/acts.h"
#include "rig/rig.h"
#include "support/errors.h"

namespace sudoku {
namespace {

using namespace std::chrono_literals;

// What a build says under limits that `lower` has changed; empty if it succeeds.
template <typename Lower>
std::string build_message(const std::string& id, const std::string& top, Lower lower) {
  Language language = language_named(id);
  Engine engine({.trust = Trust::kOwnCode});
  const Toolchain& toolchain = engine.toolchain(language);
  const Sandbox::Lease worker = engine.sandbox().lease();
  // The judge's own parts are made under the usual limits.
  for (const auto& part : language.parts) {
    toolchain.placeholders(*worker).expand(Words{"{" + part.first + "}"});
  }
  lower(language.compiler_limits);
  const Submission submission{&language, {file_name_of(id), source_of(id, {{.top = top}})}};
  const Build build = build_afresh(toolchain, *worker, {submission, {"solveSudoku"}});
  const auto* error = std::get_if<CompileError>(&build);
  return error != nullptr ? error->message : "";
}

class CompilerLimit : public testing::TestWithParam<std::string> {};

TEST_P(CompilerLimit, IsNamedInTheMessage) {
  EXPECT_EQ(build_message(GetParam(), "", [](CompilerLimits& limits) { limits.time = 1ms; }),
            "the compiler went over its time limit of 0.001 s");
  EXPECT_EQ(build_message(GetParam(), "", [](CompilerLimits& limits) { limits.memory = 4 * kMiB; }),
            "the compiler went over its memory limit of 4 MiB");
  EXPECT_EQ(build_message(GetParam(), "", [](CompilerLimits& limits) { limits.output = 200; }),
            "the compiler went over its output limit of 200 bytes");
}

INSTANTIATE_TEST_SUITE_P(Languages, CompilerLimit, testing::ValuesIn(kLanguageIds),
                         [](const auto& language) { return language.param; });

TEST(Compiler, IncludingAnEndlessDeviceMeetsTheMemoryLimit) {
  const auto watched = [](CompilerLimits& limits) { limits.memory = 96 * kMiB; };
  const auto refused = [](CompilerLimits& limits) { limits.address_space = 192 * kMiB; };
  for (const std::string& message : {build_message("c", "#include \"/dev/urandom\"", watched),
                                     build_message("c", "#include \"/dev/urandom\"", refused)}) {
    EXPECT_THAT(message, HasSubstr("went over its memory limit"));
  }
}

// Where the open is not refused, the compiler waits on its own pipe.
TEST(Compiler, ThatBlocksMeetsTheTimeLimit) {
  EXPECT_THAT(build_message("c", "#include \"/dev/stdout\"",
                            [](CompilerLimits& limits) { limits.time = 1s; }),
              testing::AnyOf(HasSubstr("time limit of 1 s"), HasSubstr("/dev/stdout")));
}

TEST(Compiler, OutputJustUnderAndOverTheLimit) {
  const auto lower = [](CompilerLimits& limits) { limits.output = 8 * kMiB; };
  EXPECT_EQ(build_message("c", "char table[7 << 20] = {1};", lower), "");
  EXPECT_THAT(build_message("c", "char table[8 << 20] = {1};", lower),
              HasSubstr("output limit of 8 MiB"));
}

TEST(Compiler, KeepsTheFirstOfManyErrors) {
  std::string errors = "int first = undeclared_first;\n";
  for (int line = 0; line < 300; ++line) errors += "#error " + std::string(2000, 'x') + "\n";
  const Judged judged = Rig().run("many.c", source_of("c", {{.top = errors}}));
  EXPECT_THAT(judged.message, HasSubstr("undeclared_first"));
  EXPECT_LE(judged.compiler_output.size(), 64 * kKiB);
}

// Builds a right source with a compiler that says it was killed whenever `condition` holds.
bool builds_when_killed_if(const std::string& condition) {
  Language language = language_named("c");
  Engine engine({.trust = Trust::kOwnCode});
  const Toolchain& toolchain = engine.toolchain(language);
  Words& compile = language.recipes.at("judge").compile;
  compile.insert(
      compile.begin(),
      {"/bin/sh", "-c",
       "if " + condition + "; then echo gcc: fatal error: Killed signal; exit 1; fi; exec \"$@\"",
       "sh"});
  const Submission submission{&language, {"a.c", source_of("c", {})}};
  return std::holds_alternative<Program>(
      build_afresh(toolchain, *engine.sandbox().lease(), {submission, {"solveSudoku"}}));
}

TEST(Compiler, ARealFaultOfTheHostIsNoCompileError) {
  EXPECT_THAT(error_of([] { builds_when_killed_if("true"); }), HasSubstr("no fault of the source"));
  // It passes before the starter is built.
  EXPECT_TRUE(builds_when_killed_if("grep -q acting __submission__.c && mkdir ../once"));
  // The source cannot send a signal.
  EXPECT_THAT(
      error_of([] { builds_when_killed_if("grep -q acting __submission__.c && kill -9 $$"); }),
      HasSubstr("no fault of the source (signal 9)"));
}

TEST(Source, IsRefusedJustOverOneMebibyte) {
  const Rig rig;
  std::string source = source_of("c", {});
  source.resize(kMiB, '\n');
  EXPECT_EQ(rig.run("long.c", source).verdict, "accepted");
  const Finished over = rig.run("long.c", source + "\n").process;
  EXPECT_EQ(over.status, 2);
  EXPECT_THAT(over.err, HasSubstr("1 MiB"));
}

}  // namespace
}  // namespace sudoku
