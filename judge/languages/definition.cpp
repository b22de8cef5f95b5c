#include <algorithm>

#include "base/yaml.h"
#include "languages/language.h"
#include "text/strings.h"

namespace sudoku {
namespace {

constexpr std::int64_t kLargestSetting = 1'000'000;

Words words_at(const Yaml& map, std::string_view key) {
  const Yaml* value = map.find(key);
  return value != nullptr ? value->texts() : Words{};
}

// A command is written as one line, and its words hold no spaces.
Words split_command(const Yaml& line) {
  Words words;
  for (const std::string_view word : split(trim(line.text()), ' ')) {
    if (!word.empty()) words.emplace_back(word);
  }
  return words;
}

Words command_at(const Yaml& map, std::string_view key) {
  const Yaml* value = map.find(key);
  return value != nullptr ? split_command(*value) : Words{};
}

const std::vector<Yaml>& children_at(const Yaml& map, std::string_view key) {
  static const std::vector<Yaml> none;
  const Yaml* value = map.find(key);
  return value != nullptr ? value->children : none;
}

// Reads time_ms, memory_mib and address_space_mib where they are set.
template <typename Budget>
void read_budget(const Yaml* map, Budget& budget) {
  if (map == nullptr) return;
  map->allow_keys({"time_ms", "memory_mib", "address_space_mib"});
  for (const Yaml& entry : map->map()) {
    const std::int64_t value = entry.integer(0, kLargestSetting);
    if (entry.key == "time_ms") budget.time = std::chrono::milliseconds(value);
    if (entry.key == "memory_mib") budget.memory = value * kMiB;
    if (entry.key == "address_space_mib") budget.address_space = value * kMiB;
  }
}

Words hints_at(const Yaml& map, std::string_view key, const Language& language) {
  Words names = words_at(map, key);
  for (const std::string& name : names) {
    if (!language.hints.contains(name) && name != "course_flags")
      map.refuse("there is no hint named '" + name + "'");
  }
  return names;
}

std::vector<Words> commands_of(const Yaml& list, const Placeholders& words) {
  std::vector<Words> commands;
  for (const Yaml& line : list.list()) commands.push_back(words.expand_fully(split_command(line)));
  return commands;
}

// A part that this recipe's words make differently from another's gets a name of its own.
void read_parts(const Yaml& root, const std::string& recipe, Placeholders& words,
                Language& language) {
  for (const Yaml& part : children_at(root, "parts")) {
    const std::vector<Words> commands = commands_of(part, words);
    if (language.parts.emplace(part.key, commands).first->second == commands) continue;
    language.parts[recipe + "_" + part.key] = commands;
    words.values[part.key] = {"{" + recipe + "_" + part.key + "}"};
  }
}

Recipe read_recipe(const Yaml& root, const Yaml& map, Language& language) {
  map.allow_keys({"words", "attempts", "check", "check_flags", "compile", "compile_together",
                  "explain", "compile_helper", "list_undefined", "link", "run", "environment",
                  "readable", "replies_on_input", "says_done", "reads_files",
                  "limits_address_space"});
  Placeholders words;
  for (const Yaml& entry : children_at(map, "words"))
    words.values[entry.key] = split_command(entry);
  read_parts(root, map.key, words, language);

  Recipe recipe;
  for (const Yaml& attempt : children_at(map, "attempts")) {
    attempt.allow_keys({"when", "unless", "flags", "drop"});
    recipe.attempts.push_back(
        {hints_at(attempt, "when", language), hints_at(attempt, "unless", language),
         words.expand_fully(command_at(attempt, "flags")), join(words_at(attempt, "drop"), "")});
  }
  if (recipe.attempts.empty()) recipe.attempts.emplace_back();
  recipe.check = words.expand_fully(command_at(map, "check"));
  recipe.check_flags = words.expand_fully(command_at(map, "check_flags"));
  recipe.compile = words.expand_fully(split_command(map.at("compile")));
  if (const Yaml* together = map.find("compile_together")) {
    together->allow_keys({"start", "each"});
    recipe.together_start = words.expand_fully(split_command(together->at("start")));
    recipe.together_each = words.expand_fully(split_command(together->at("each")));
  }
  recipe.explain = words.expand_fully(command_at(map, "explain"));
  recipe.compile_helper = words.expand_fully(command_at(map, "compile_helper"));
  recipe.list_undefined = words.expand_fully(command_at(map, "list_undefined"));
  if (const Yaml* link = map.find("link")) recipe.link = commands_of(*link, words);
  recipe.run = words.expand_fully(split_command(map.at("run")));
  recipe.environment = words_at(map, "environment");
  recipe.readable = words_at(map, "readable");
  if (const Yaml* replies = map.find("replies_on_input"))
    recipe.replies_on_input = replies->boolean();
  if (const Yaml* says = map.find("says_done")) recipe.says_done = says->boolean();
  if (const Yaml* reads = map.find("reads_files")) recipe.reads_files = reads->boolean();
  if (const Yaml* limits = map.find("limits_address_space")) {
    recipe.limits_address_space = limits->boolean();
  }
  return recipe;
}

// Adds the keys that `own` lacks, at any depth.
void inherit(Yaml& own, const Yaml& base) {
  for (const Yaml& entry : base.map()) {
    const auto found = std::ranges::find(own.children, entry.key, &Yaml::key);
    if (found == own.children.end()) {
      own.children.push_back(entry);
    } else if (found->kind == Yaml::Kind::kMap) {
      inherit(*found, entry);
    }
  }
}

void read_files_of(const fs::path& folder, const Yaml& root, Language& language) {
  language.files = read_files(folder, kMiB);
  if (const Yaml* base = root.find("extends")) {
    for (File& file : read_files((folder.parent_path() / base->text()).parent_path(), kMiB)) {
      language.files.push_back(std::move(file));
    }
  }
  Digest digest;
  add_files(digest, language.files);
  language.digest = digest.finish();

  const Yaml& starter = root.at("starter");
  starter.allow_keys({"from", "to"});
  language.starter = {starter.at("to").text(), read_file(folder / starter.at("from").text(), kMiB)};
  if (const Yaml* glue = root.find("glue")) {
    language.glue = {fs::path(glue->text()).stem(), read_file(folder / glue->text(), kMiB)};
  }
}

void read_build_rules(const Yaml& root, Language& language) {
  for (const Yaml& entry : children_at(root, "patterns"))
    language.patterns[entry.key] = entry.text();
  for (const Yaml& entry : children_at(root, "outlines"))
    language.outlines[entry.key] = entry.text();
  for (const Yaml& entry : children_at(root, "hints")) language.hints[entry.key] = entry.text();
  for (const Yaml& linker : children_at(root, "linkers")) {
    linker.allow_keys({"tool", "flags", "prelinked"});
    const Yaml* prelinked = linker.find("prelinked");
    language.linkers.push_back({linker.at("tool").text(), command_at(linker, "flags"),
                                prelinked != nullptr && prelinked->boolean()});
  }
  language.copied_files = words_at(root, "copied_files");
  const Yaml& judging = root.at("recipes").at(kJudgingRecipe);
  language.recipes[judging.key] = read_recipe(root, judging, language);
  if (const Yaml* differences = root.at("recipes").find(kDiagnosingRecipe)) {
    Yaml diagnosing = *differences;
    inherit(diagnosing, judging);
    Recipe& recipe = language.recipes[diagnosing.key] = read_recipe(root, diagnosing, language);
    recipe.shares_program = differences->map().size() == 1 && !recipe.environment.empty();
  }
}

}  // namespace

Language load_language(const fs::path& folder) {
  Yaml root = read_yaml(folder / "language.yaml");
  if (const Yaml* base = root.find("extends")) {
    inherit(root, read_yaml(folder.parent_path() / base->text()));
  }
  root.allow_keys({"name",           "package",     "tool",     "version",        "locate",
                   "readable",       "environment", "sources",  "headers",        "signature",
                   "starter",        "extends",     "glue",     "allowance",      "compiler_limits",
                   "patterns",       "hints",       "parts",    "linkers",        "recipes",
                   "shared_sources", "outlines",    "stand_in", "optional_flags", "copied_files"});
  Language language;
  language.id = folder.filename();
  language.name = root.at("name").text();
  language.package = root.at("package").text();
  language.tool = root.at("tool").text();
  language.version = split_command(root.at("version"));
  language.locate = words_at(root, "locate");
  if (const Yaml* stand_in = root.find("stand_in")) {
    stand_in->allow_keys({"tool", "flags"});
    language.stand_in = stand_in->at("tool").text();
    language.stand_in_flags = command_at(*stand_in, "flags");
  }
  language.optional_flags = words_at(root, "optional_flags");
  language.readable = words_at(root, "readable");
  language.environment = words_at(root, "environment");
  language.source_extensions = root.at("sources").texts();
  language.shared_extensions = words_at(root, "shared_sources");
  language.header_extensions = words_at(root, "headers");
  language.signature = root.at("signature").text();
  read_budget(root.find("allowance"), language.allowance);
  read_budget(root.find("compiler_limits"), language.compiler_limits);
  read_files_of(folder, root, language);
  read_build_rules(root, language);
  return language;
}

}  // namespace sudoku
