#include "engine/build_ahead.h"

#include <map>

#include "engine/built_submission.h"

namespace sudoku {

bool can_build_ahead(const Language& language) {
  return !language.recipes.find(kJudgingRecipe)->second.together_start.empty();
}

void build_ahead(Engine& engine, const std::vector<Submission>& submissions,
                 const Exercise& exercise, std::string_view recipe) {
  std::map<const Language*, std::vector<BuildRequest>> by_language;
  for (const Submission& submission : submissions) {
    by_language[submission.language].push_back(build_request(submission, exercise, recipe));
  }
  for (const auto& entry : by_language) {
    try {
      const Toolchain& toolchain = engine.toolchain(*entry.first);
      engine.sandbox().with_worker(
          [&](Worker& worker) { build_together(toolchain, worker, entry.second); });
    } catch (const std::exception&) {
      continue;
    }
  }
}

}  // namespace sudoku
