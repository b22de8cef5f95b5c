#pragma once

#include <nlohmann/json.hpp>

#include "generator/generator.h"
#include "support/errors.h"
#include "support/process.h"

namespace sudoku {

// A folder in which `verify` finds ./testcases and ./submissions.
class VerifyWorkspace : public testing::Test {
 protected:
  void write(const std::string& name, const std::string& text) { write_file(folder / name, text); }
  void define(const std::string& groups) {
    write("testcases/problem.yaml", "format: 1\ngroups:\n" + groups);
  }

  Finished verify(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), "verify");
    return run_judge(arguments, {"", folder.path(), environment});
  }

  // Each as "file:line kind".
  static std::vector<std::string> faults_of(const Finished& run) {
    std::vector<std::string> faults;
    const nlohmann::json report = nlohmann::json::parse(run.out);
    for (const nlohmann::json& fault : report.at("faults")) {
      faults.push_back(fault.at("file").get<std::string>() + ":" + fault.at("line").dump() + " " +
                       fault.at("kind").get<std::string>());
    }
    EXPECT_EQ(report.at("ok"), faults.empty());
    EXPECT_EQ(run.status, faults.empty() ? 0 : 1) << run.err;
    return faults;
  }

  TemporaryFolder folder;
  Random random{1};
  // The tests themselves may run under GitHub Actions.
  std::map<std::string, std::string> environment = {{"GITHUB_ACTIONS", ""}};
};

}  // namespace sudoku
