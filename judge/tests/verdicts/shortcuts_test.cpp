// The ways in which a build is made quicker fall back in silence, so each is shown to be taken.

#include "base/entropy.h"
#include "base/packing.h"
#include "engine/engine.h"
#include "languages/build.h"
#include "languages/working_toolchain.h"
#include "rig/acts.h"
#include "rig/rig.h"
#include "support/errors.h"

namespace sudoku {
namespace {

class Shortcuts : public testing::Test {
 protected:
  Toolchain toolchain_of(const Language& language) {
    return working_toolchain(language, *engine_.sandbox().lease(), [](auto& /*notice*/) {});
  }

  Engine engine_{{.trust = Trust::kOwnCode}};
};

TEST_F(Shortcuts, PrelinkedLibrariesAreUsedUnlessTheyCannotBeMade) {
  Language language = language_named("cpp");
  EXPECT_TRUE(toolchain_of(language).linker.is_prelinked);
  language.digest += " without prelinking";
  language.parts.at(std::string(kPrelinkedPart)) = {{"{tool}", "--no-such-option"}};
  EXPECT_FALSE(toolchain_of(language).linker.is_prelinked);
}

TEST_F(Shortcuts, ANewLibraryOnTheHostIsPrelinkedAgain) {
  const TemporaryFolder folder;
  Language language = language_named("cpp");
  language.copied_files = {folder / "lib*.a"};
  const auto key_with = [&](const std::string& library) {
    write_file(folder / "libc.a", library);
    return Toolchain(language, *engine_.sandbox().lease(), {}).key();
  };
  EXPECT_NE(key_with("old"), key_with("upgraded"));
}

TEST_F(Shortcuts, PrelinkedLibrariesGiveWayToTheSourceAndJoinTheRest) {
  const Act act{.body = R"(
    if (greeting.str() != "early 1.5" || news == 0) abort();
    if (!std::regex_match(std::to_string(81), std::regex("[0-9]+"))) abort();
    if (std::filesystem::path("a/b.txt").extension() != ".txt") abort();
    try {
      std::async(std::launch::async, [] { return std::stoi(own); }).get();
      abort();
    } catch (const std::invalid_argument&) {
    })",
                .top = R"(
    #include <bits/stdc++.h>
    int news;
    void* operator new(std::size_t size) { ++news; return malloc(size); }
    thread_local std::string own = "no number, and long enough for the heap";
    std::ostringstream greeting;
    const bool is_greeted = (greeting << "early " << 1.5) && (std::cout << "early");
)"};
  const Judged judged = Rig().run("libraries.cpp", source_of("cpp", {act}));
  EXPECT_EQ(judged.verdict, "accepted") << judged.message << judged.compiler_output;
}

TEST_F(Shortcuts, PrelinkedCodeDoesNotCountAsGlobalVariables) {
  const auto verdict_with = [](const std::string& mebibytes) {
    const Act act{.body = "table[0] = 1;", .top = "volatile char table[" + mebibytes + " << 20];"};
    const Rig rig;
    rig.set_limits("5", 256);
    return rig.run("table.cpp", source_of("cpp", {act})).verdict;
  };
  EXPECT_EQ(verdict_with("255"), "accepted");
  EXPECT_EQ(verdict_with("256"), "memory_limit_exceeded");
}

TEST_F(Shortcuts, SourcesThatAreCompiledTogetherBecomeTheProgramsThatEachWouldAlone) {
  Language language = language_named("java");
  const Toolchain toolchain = toolchain_of(language);
  const Sandbox::Lease worker = engine_.sandbox().lease();
  const auto unseen = [&](const std::string& body) {
    return Submission{
        &language,
        {"Solution.java", "class Solution { void solveSudoku(int[][] grid) { " + body + " } } // " +
                              std::to_string(unguessable_number())}};
  };
  const std::vector<Submission> submissions = {unseen("grid[0][0] = 1;"), unseen("broken"),
                                               unseen("new ArrayList<Integer>();")};
  const Words names = {"solveSudoku"};
  std::vector<BuildRequest> requests;
  std::vector<Build> alone;
  alone.reserve(submissions.size());
  for (const Submission& submission : submissions) {
    alone.push_back(
        build_afresh(toolchain, *worker, requests.emplace_back(BuildRequest{submission, names})));
  }
  build_together(toolchain, *worker, requests);

  language.compiler_limits.time = std::chrono::milliseconds(1);  // So only the cache can succeed.
  for (const std::size_t index : {0, 2}) {
    Build built = build_program(toolchain, *worker, requests[index]);
    ASSERT_TRUE(std::holds_alternative<Program>(built)) << index;
    EXPECT_EQ(pack(std::get<Program>(built)), pack(std::get<Program>(alone[index])));
  }
  EXPECT_TRUE(std::holds_alternative<CompileError>(build_program(toolchain, *worker, requests[1])));
}

}  // namespace
}  // namespace sudoku
