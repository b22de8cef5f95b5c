#include "suite/suite.h"

#include <fmt/format.h>

#include <algorithm>

#include "suite/case_files.h"
#include "system/installation.h"
#include "text/printable.h"
#include "text/strings.h"

namespace sudoku {

const Group& Suite::group(std::string_view name) const {
  std::vector<std::string> known;
  for (const Group& candidate : groups) {
    if (candidate.name == name) return candidate;
    known.push_back(candidate.name);
  }
  throw Error(fmt::format("there is no group '{}'; {} has {}", excerpt(name, 40),
                          (folder / "problem.yaml").string(), list_in_words(known)));
}

double Suite::max_score() const {
  double total = 0;
  for (const Group& each : groups) total += each.extra_credit ? 0 : each.weight;
  return total;
}

fs::path find_suite(const std::string& chosen) {
  const auto is_suite = [](const fs::path& folder) {
    std::error_code error;
    // One that may not be read still counts, so that it is reported and not passed over.
    return fs::symlink_status(folder / "problem.yaml", error).type() != fs::file_type::not_found;
  };
  if (chosen.empty()) return is_suite("testcases") ? "testcases" : data_path("testcases");
  if (!is_suite(chosen)) {
    throw Error({chosen}, "--testcases needs a folder that holds a problem.yaml");
  }
  return fs::path(chosen).lexically_normal();
}

Suite load_suite(const fs::path& folder) {
  Suite suite = read_suite_definition(folder);
  for (Group& group : suite.groups) {
    const std::vector<fs::path> files = list_group_folder(folder / group.name).cases;
    if (files.empty()) throw no_cases_error(suite, group);
    for (const fs::path& file : files) {
      const ReadGrid read = read_case_file(file);
      const Location where{file.string(), read.line()};
      require_solvable(read.grid, where);
      group.cases.push_back({group.name, file.stem().string(), read.grid, where});
    }
  }
  return suite;
}

std::vector<Case> select_cases(const Suite& suite, const std::vector<std::string>& group_names) {
  std::vector<const Group*> named(group_names.size());
  std::ranges::transform(group_names, named.begin(),
                         [&](auto& name) { return &suite.group(name); });
  std::vector<Case> cases;
  for (const Group& group : suite.groups) {
    if (named.empty() ? group.runs_by_default : std::ranges::count(named, &group) > 0) {
      cases.insert(cases.end(), group.cases.begin(), group.cases.end());
    }
  }
  return cases;
}

}  // namespace sudoku
