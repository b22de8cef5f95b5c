#include "languages/build.h"

#include <algorithm>
#include <deque>

#include "base/cache.h"
#include "base/packing.h"
#include "languages/build_folder.h"
#include "text/strings.h"

namespace sudoku {
namespace {

// Change this when the same inputs would be built or packed differently.
constexpr std::string_view kProgramFormat = "8";

Cache programs_cache() {
  return {"programs", 256 * kMiB};
}

}  // namespace

std::string BuildRequest::course_digest() const {
  if (flags.empty() && packages.empty() && includes.empty() && !is_program) return "";
  Digest digest;
  add_files(digest.add(join(flags, " ")).add(join(packages, " ")).add(is_program ? "program" : ""),
            includes);
  return digest.finish();
}

std::string BuildRequest::key(const Toolchain& toolchain) const {
  Digest digest;
  for (const CallForm& call : calls) digest.add(call.text() + (call.solves ? "." : ""));
  return digest.add(kProgramFormat)
      .add(source)
      .add(toolchain.key())
      .add(join(toolchain.linker.flags, " "))
      .add(recipe)
      .add(join(entry_names, " "))
      .add(submission.digest())
      .add(course_digest())
      .finish();
}

Build build_afresh(const Toolchain& toolchain, Worker& worker, const BuildRequest& request) {
  BuildFolder folder(toolchain, worker, request, "build");
  return build_in(folder);
}

Build build_program(const Toolchain& toolchain, Worker& worker, const BuildRequest& request) {
  BuildRequest shared = request;
  if (toolchain.language().recipe(request.recipe).shares_program) shared.recipe = kJudgingRecipe;
  const Cache cache = programs_cache();
  const std::optional<std::string> packed = cache.get(shared.key(toolchain));
  Build build = packed ? unpack<Program>(*packed) : build_afresh(toolchain, worker, shared);
  if (auto* program = std::get_if<Program>(&build)) {
    if (!packed) cache.put(program->key, pack(*program));
    program->recipe = request.recipe;
  }
  return build;
}

Build build_starter(const Toolchain& toolchain, Worker& worker, std::string_view recipe,
                    const Words& packages, bool is_program) {
  const Language& language = toolchain.language();
  Submission starter{&language, language.starter};
  if (is_program) starter.source.bytes = language.outlines.at("program");
  const Words names = {is_program ? "main" : kStarterEntry};
  return build_program(toolchain, worker, {starter, names, recipe, {}, packages, {}, is_program});
}

void build_together(const Toolchain& toolchain, Worker& worker,
                    const std::vector<BuildRequest>& requests) {
  const Cache cache = programs_cache();
  const fs::path scratch = worker.fresh_scratch("together");
  const Recipe& recipe = toolchain.language().recipe(requests.front().recipe);
  Words command = toolchain.placeholders(worker).expand(recipe.together_start);
  std::deque<BuildFolder> folders;
  for (const BuildRequest& request : requests) {
    if (cache.get(request.key(toolchain))) continue;
    folders.emplace_back(toolchain, worker, request, "together/" + std::to_string(folders.size()));
    std::ranges::copy(folders.back().known.expand(recipe.together_each),
                      std::back_inserter(command));
  }
  if (folders.size() > 1 && toolchain.compile(worker, command, scratch, scratch).succeeded()) {
    for (BuildFolder& folder : folders) {
      if (!folder.find_entries()) continue;
      folder.collect_output();
      cache.put(folder.program.key, pack(folder.program));
    }
  }
  fs::remove_all(scratch);
}

}  // namespace sudoku
