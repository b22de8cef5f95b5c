#include <regex>

#include "support/errors.h"
#include "support/process.h"
#include "text/strings.h"

namespace sudoku {
namespace {

struct Shown {
  std::string command;
  std::vector<std::string> output;  // "..." stands for any lines.
};

// The lines of `sh` blocks, and those after "$ " in `console` blocks with what follows them.
std::vector<Shown> readme_commands() {
  const std::string readme = read_file(source_root() / "README.md", kMiB);
  std::vector<Shown> shown;
  std::string_view block;
  for (const std::string_view line : split_lines(readme)) {
    if (line.starts_with("```")) {
      block = line.substr(3);
    } else if (block == "sh" && !line.empty() && !line.starts_with('#')) {
      shown.push_back({std::string(line), {"..."}});
    } else if (block == "console" && line.starts_with("$ ")) {
      shown.push_back({std::string(line.substr(2))});
    } else if (block == "console") {
      shown.back().output.emplace_back(line);
    }
  }
  return shown;
}

std::string without_times(const std::string& text) {
  return std::regex_replace(text, std::regex("[0-9.]+ ms"), "ms");
}

TEST(Readme, ItsCommandsWorkAndPrintWhatItShows) {
  // A checkout whose scripts/judge is the program that is already built.
  const TemporaryFolder checkout;
  for (const char* folder : {"testcases", "submissions"}) {
    fs::copy(source_root() / folder, checkout / folder, fs::copy_options::recursive);
  }
  make_folders(checkout / "scripts");
  fs::create_symlink(build_root() / "sudoku-judge", checkout / "scripts/judge");

  const std::vector<Shown> commands = readme_commands();
  ASSERT_GE(commands.size(), 7U);
  for (const auto& [command, output] : commands) {
    if (command == "scripts/test") continue;  // It is what runs this.
    SCOPED_TRACE(command);
    const Finished run = Process({"bash", "-c", command}, {.folder = checkout.path()}).wait();
    EXPECT_EQ(run.status, output.back() == "INCORRECT SOLUTION" ? 1 : 0) << run.err;
    EXPECT_THAT(run.err, Not(HasSubstr("--help")));
    const std::string excerpts = replace_all(join(output, "\n") + "\n", "...\n", "\f");
    for (const std::string_view excerpt : split(excerpts, '\f')) {
      EXPECT_THAT(without_times(run.out), HasSubstr(without_times(std::string(excerpt))));
    }
  }
}

}  // namespace
}  // namespace sudoku
