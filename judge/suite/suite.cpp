#include "suite/suite.h"

#include <fmt/format.h>

#include <algorithm>

#include <map>
#include "suite/case_files.h"
#include "system/installation.h"
#include "text/printable.h"
#include "text/strings.h"

namespace sudoku {
namespace {

bool is_suite(const fs::path& folder) {
  std::error_code error;
  // One that may not be read still counts, so that it is reported and not passed over.
  return fs::symlink_status(folder / "problem.yaml", error).type() != fs::file_type::not_found;
}

bool holds_grids(const fs::path& folder, int depth) {
  std::error_code error;
  return depth > 0 && fs::is_directory(folder, error) &&
         std::ranges::any_of(list_folder(folder), [&](const fs::path& path) {
           return is_named_like_a_case(path) || holds_grids(path, depth - 1);
         });
}

// Falling back on the installed suite would pass, or grade on, grids that the user did not mean.
void refuse_half_found_suite() {
  if (is_suite(".")) {
    throw Error("this folder holds a problem.yaml; to use it as the suite, pass '--testcases .'");
  }
  if (std::error_code error; fs::exists("testcases/problem.yml", error)) {
    throw Error({"testcases/problem.yml"}, "rename this file to problem.yaml");
  }
  if (holds_grids("testcases", 2)) {
    throw Error({"testcases"},
                fmt::format("this folder holds .in files but no problem.yaml; add one, or name "
                            "another suite with --testcases DIR\nthe installed suite is {}",
                            data_path("testcases").string()));
  }
}

}  // namespace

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
  if (chosen.empty() && !is_suite("testcases")) refuse_half_found_suite();
  return find_any_suite(chosen);
}

fs::path find_any_suite(const std::string& chosen) {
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

void require_hidden_grids_unseen(const Suite& suite) {
  std::map<Grid, const Case*> hidden;
  for (const Group& group : suite.groups) {
    if (!group.hidden) continue;
    for (const Case& test : group.cases) hidden[test.puzzle] = &test;
  }
  for (const Group& group : suite.groups) {
    if (group.hidden) continue;
    for (const Case& test : group.cases) {
      if (const auto twin = hidden.find(test.puzzle); twin != hidden.end()) {
        throw Error(test.where, "this visible grid is also the hidden " + twin->second->where.file);
      }
    }
  }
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
