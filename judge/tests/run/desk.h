#pragma once

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "support/process.h"

namespace sudoku {

using Json = nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

inline const std::string kSolved =
    "123456789456789123789123456234567891567891234891234567345678912678912345912345678";

// kSolved with its first cells empty.
inline std::string with_empty_cells(std::size_t count) {
  return std::string(count, '.') + kSolved.substr(count);
}

inline std::string example(const std::string& name) {
  return source_root() / "submissions" / name;
}

inline const std::string kRight = example("accepted/backtracking.c");
inline const std::string kLastRowLeft = example("wrong_answer/leaves_last_row.c");

// A student's empty folder.
class Desk : public testing::Test {
 protected:
  std::string write(const std::string& name, const std::string& text) {
    write_file(folder / name, text);
    return name;
  }

  // A suite without grids, for its time limit.
  void limit_time(const std::string& seconds) {
    write("testcases/problem.yaml",
          "format: 1\nlimits: {time_seconds: " + seconds + "}\ngroups:\n  a: {weight: 1}\n");
  }

  Finished run(std::vector<std::string> arguments, const std::string& input = "") {
    arguments.insert(arguments.begin(), "run");
    launch.input = input;
    return run_judge(arguments, launch);
  }

  Json run_json(std::vector<std::string> arguments, const std::string& input = "") {
    arguments.emplace_back("--json");
    const Finished finished = run(arguments, input);
    EXPECT_LT(finished.status, 2) << finished.err;
    return Json::parse(finished.out);
  }

  Finished shell(const std::string& command) {
    return Process({"sh", "-c", command}, launch).wait();
  }

  TemporaryFolder folder;
  Launch launch{.folder = folder.path()};
};

// The value of one key in each case.
inline std::vector<std::string> column(const Json& result, const std::string& key) {
  std::vector<std::string> values;
  for (const Json& one : result.at("cases")) values.push_back(one.at(key));
  return values;
}

}  // namespace sudoku
