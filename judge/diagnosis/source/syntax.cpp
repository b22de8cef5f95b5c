#include "diagnosis/source/syntax.h"

#include <algorithm>

#include "base/yaml.h"
#include "text/strings.h"

namespace sudoku {

std::string Syntax::spell(const std::string& name, const std::vector<std::string>& values) const {
  std::string text = code.contains(name) ? code.at(name) : "";
  for (std::size_t index = 0; index < values.size(); ++index)
    text = replace_all(text, "{" + std::to_string(index) + "}", values[index]);
  return text;
}

std::optional<Syntax> syntax_of(const Language& language) {
  const auto file = std::ranges::find(language.files, "tracing.yaml", &File::path);
  if (file == language.files.end()) return std::nullopt;
  const Yaml root = parse_yaml(file->bytes, language.id + "/" + file->path);
  root.allow_keys({"blocks", "numbers_are_truths", "closure", "proof_ms", "helper", "code"});
  Syntax syntax{language.id,
                static_cast<Blocks>(root.at("blocks").choice({"braces", "indentation"})),
                root.at("numbers_are_truths").boolean()};
  syntax.proof_time =
      std::chrono::milliseconds(std::stoi(root.at("proof_ms").at(language.id).text()));
  if (const Yaml* closure = root.find("closure")) syntax.closure = closure->text();
  if (const Yaml* helper = root.find("helper"))
    syntax.helper = {helper->at("path").text(), helper->at("text").text()};
  if (const Yaml* code = root.find("code")) {
    code->allow_keys({"start", "step", "open", "close", "close_with_value", "close_with_other",
                      "truth", "number", "same", "edit", "fill", "clear", "unset_number",
                      "unset_truth", "unset_other", "keep_number", "restore_number", "keep_table",
                      "restore_table"});
    for (const Yaml& entry : code->map()) syntax.code[entry.key] = entry.text();
  }
  return syntax;
}

}  // namespace sudoku
