#include "report/run_json.h"

#include <nlohmann/json.hpp>

#include "report/terminal.h"
#include "text/printable.h"

namespace sudoku {
namespace {

nlohmann::ordered_json case_json(const CaseResult& result) {
  const auto& [test, outcome] = result;
  nlohmann::ordered_json json = {
      {"group", printable(test.group)},
      {"name", printable(test.name)},
      {"verdict", verdict_id(outcome.verdict)},
      {"cpu_ms", static_cast<double>(outcome.cpu.count()) / 1000},
      {"memory_kib", outcome.memory / kKiB},
      {"puzzle", to_line(test.puzzle)},
      {"message", outcome.summary()},
  };
  if (outcome.repeated) json["repeated"] = true;
  if (!outcome.output.empty()) {
    json["output"] = printable_lines(outcome.output);
    json["output_cut"] = outcome.output_cut;
  }
  return json;
}

}  // namespace

std::string run_json(const Judgement& judgement, std::optional<std::uint64_t> seed) {
  const Verdict verdict = judgement.verdict();
  nlohmann::ordered_json json = {
      {"format", 1},
      {"result", result_words(verdict == Verdict::kAccepted)},
      {"verdict", verdict_id(verdict)},
      {"language", judgement.language},
      {"message", judgement.summary()},
      {"file", printable(judgement.file)},
      {"signature", printable(judgement.preparation.signature)},
      {"compiler_output", printable_lines(judgement.preparation.details)},
      {"sandbox", judgement.layers},
  };
  if (seed) json["seed"] = *seed;
  auto& cases = json["cases"] = nlohmann::ordered_json::array();
  for (const CaseResult& result : judgement.cases) cases.push_back(case_json(result));
  return json.dump() + "\n";
}

}  // namespace sudoku
