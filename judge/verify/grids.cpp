#include "verify/grids.h"

#include <algorithm>
#include <map>
#include <optional>

#include "grid/canonical.h"
#include "suite/case_files.h"
#include "system/parallel.h"

namespace sudoku {
namespace {

struct GridFile {
  Group* group = nullptr;
  CheckedFile checked;
  std::optional<Case> read;
  Grid canonical;
  bool solvable = false;
};

const char* kind_name(Objection::Kind kind) {
  switch (kind) {
    case Objection::Kind::kClash:
      return "clash";
    case Objection::Kind::kNoSolution:
      return "no_solution";
    case Objection::Kind::kSeveralSolutions:
      return "several_solutions";
    case Objection::Kind::kDifficulty:
      return "difficulty";
    case Objection::Kind::kOverBudget:
      return "max_placements";
    case Objection::Kind::kTooQuick:
      break;
  }
  return "min_placements";
}

void find_strays_beside_groups(const Suite& suite, Verification& found) {
  for (const fs::path& path : list_folder(suite.folder)) {
    if (std::ranges::count(suite.groups, path.filename().string(), &Group::name) > 0) continue;
    std::error_code error;
    if (fs::is_directory(path, error)) {
      for (const fs::path& file : list_group_folder(path).cases) {
        found.add_stray(file, "problem.yaml has no such group");
      }
    } else if (path.extension() == ".in") {
      found.add_stray(path, "a grid belongs in a group's folder");
    }
  }
}

std::vector<GridFile> list_grid_files(Suite& suite, Verification& found) {
  std::vector<GridFile> files;
  for (Group& group : suite.groups) {
    const GroupFolder folder = list_group_folder(suite.folder / group.name);
    if (folder.cases.empty() && folder.ignored.empty()) throw no_cases_error(suite, group);
    for (const fs::path& path : folder.cases) {
      files.push_back({&group, {group.name, path.stem(), path}});
    }
    for (const fs::path& path : folder.ignored) {
      found.add_stray(path, "a group's cases are its files named *.in");
    }
  }
  return files;
}

void check_grid_file(GridFile& file) {
  CheckedFile& checked = file.checked;
  ReadGrid read;
  try {
    read = read_case_file(checked.path);
  } catch (const Error& error) {
    checked.faults.push_back(
        {"malformed", {checked.path, std::max(error.where().line, 1)}, error.cause()});
    return;
  }
  file.read = Case{checked.group, checked.name, read.grid, {checked.path, read.line()}};
  file.canonical = canonical_form(read.grid);
  file.solvable = true;
  for (const Objection& objection : check_rules(read.grid, file.group->rules)) {
    const int line = read.row_lines[objection.cells.empty() ? 0 : row_of(objection.cells[0])];
    checked.faults.push_back({kind_name(objection.kind), {checked.path, line}, objection.message});
    file.solvable = file.solvable && objection.kind != Objection::Kind::kClash &&
                    objection.kind != Objection::Kind::kNoSolution;
  }
}

void find_duplicates(std::vector<GridFile>& files) {
  std::map<Grid, const Case*> first_of_its_kind;
  for (GridFile& file : files) {
    if (!file.read) continue;
    const auto [first, is_new] = first_of_its_kind.emplace(file.canonical, &*file.read);
    if (is_new) continue;
    const Case& twin = *first->second;
    file.checked.faults.push_back({"duplicate", file.read->where,
                                   twin.puzzle == file.read->puzzle
                                       ? "this is a copy of " + twin.where.text()
                                       : "this is " + twin.where.text() + " in disguise"});
  }
}

}  // namespace

void verify_grids(Suite& suite, int jobs, Verification& found) {
  std::vector<GridFile> files = list_grid_files(suite, found);
  find_strays_beside_groups(suite, found);
  parallel_for(files.size(), jobs, [&](std::size_t index) { check_grid_file(files[index]); });
  find_duplicates(files);
  for (GridFile& file : files) {
    if (file.read && file.solvable) file.group->cases.push_back(*file.read);
    found.grids.push_back(std::move(file.checked));
  }
}

}  // namespace sudoku
