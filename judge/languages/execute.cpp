#include "languages/execute.h"

#include "text/strings.h"

namespace sudoku {

RunLimits limits_for(const Language& language, const Call& call) {
  RunLimits limits;
  limits.cpu = call.time + language.allowance.time;
  limits.wall = 2 * limits.cpu + std::chrono::milliseconds(500);  // Enough for half a processor.
  limits.memory = call.memory + language.allowance.memory;
  // A growing array holds its old storage and twice as much again, of which it has touched half.
  limits.address_space = 3 * limits.memory + language.allowance.address_space;
  limits.stack = call.memory;
  return limits;
}

RunResult execute(const Toolchain& toolchain, Worker& worker, const Program& program,
                  const Call& call) {
  const Recipe& recipe = toolchain.language().recipes.at(program.recipe);
  RunSpec spec = toolchain.base_spec(worker);
  spec.folder = worker.shelf("program", program.key,
                             [&](const fs::path& folder) { write_files(folder, program.files); });
  if (!recipe.reads_files) spec.readable.clear();
  spec.readable.push_back(spec.folder);
  spec.readable.insert(spec.readable.end(), recipe.readable.begin(), recipe.readable.end());
  spec.privilege = recipe.reads_files ? Privilege::kReader : Privilege::kSealed;
  spec.limits = limits_for(toolchain.language(), call);
  if (!recipe.limits_address_space) spec.limits.address_space = 0;

  Placeholders known = toolchain.placeholders(worker);
  known.values["program"] = {spec.folder};
  known.values["memory_mib"] = {std::to_string(call.memory / kMiB)};
  known.values["time_ms"] = {std::to_string(call.time.count())};
  spec.command = known.expand(recipe.run);
  for (std::string& variable : known.expand(recipe.environment)) {
    spec.environment.push_back(std::move(variable));
  }
  // Not as arguments, which any user of the machine can see.
  spec.environment.push_back("SUDOKU_JUDGE_ENTRY=" + call.signature);
  spec.environment.push_back("SUDOKU_JUDGE_PUZZLE=" + replace_all(call.puzzle, ".", "0"));
  return worker.run(spec);
}

}  // namespace sudoku
