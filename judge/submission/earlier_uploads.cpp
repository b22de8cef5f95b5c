#include "submission/earlier_uploads.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <set>

#include "languages/source_file.h"
#include "submission/bounds.h"
#include "submission/collector.h"
#include "submission/names.h"
#include "submission/selection.h"

namespace sudoku {

void add_earlier_upload(StudentFiles& files, const StudentFiles& earlier, std::size_t age) {
  std::set<std::string> names;
  for (const File& file : files.sources) names.emplace(last_component(file.path));
  for (const File& file : earlier.sources) {
    if (names.contains(std::string(last_component(file.path)))) continue;
    files.sources.push_back(file);
    files.ages[file.path] = age;
  }
  std::size_t bytes = 0;
  for (const File& file : files.sources) bytes += file.bytes.size();
  if (bytes > kLargestSubmission || files.sources.size() > kMostSourceFiles)
    files = {.issues = {submission_too_large()}};
  settle_paths(files.sources);
}

FileSet without_replaced_solvers(const StudentFiles& files, const Problem& problem) {
  FileSet sources = files.sources;
  if (files.ages.empty()) return sources;
  std::map<std::string, std::size_t> solver_ages;
  std::size_t least = SIZE_MAX;
  for (const File& file : sources) {
    const Language* language = language_of_source(file.path);
    // Behind an adapter any file may be a part of the work.
    if (language == nullptr || has_adapter(*language, problem) ||
        !has_entry_point({language, {file.path, source_text(*language, file.bytes)}}, problem)) {
      continue;
    }
    const std::size_t age = files.ages.contains(file.path) ? files.ages.at(file.path) : 0;
    solver_ages[file.path] = age;
    least = std::min(least, age);
  }
  std::erase_if(sources, [&](const File& file) {
    return solver_ages.contains(file.path) && solver_ages.at(file.path) > least;
  });
  return sources;
}

}  // namespace sudoku
