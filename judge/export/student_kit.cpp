#include "export/student_kit.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "config/yaml.h"
#include "export/exercise.h"
#include "system/installation.h"
#include "text/strings.h"

namespace sudoku {
namespace {

std::string yaml_scalar(const std::string& text) {
  const auto is_plain = [](unsigned char byte) {
    return std::isalnum(byte) != 0 || byte == '_' || byte == '-' || byte == '.';
  };
  const bool needs_quotes =
      text.empty() || to_lower(text) == "null" || !std::ranges::all_of(text, is_plain);
  return needs_quotes ? nlohmann::json(text).dump() : text;
}

// What follows a key's colon. problem.yaml's lists hold only scalars.
std::string yaml_value(const Yaml& node, const std::string& indent) {
  if (node.kind == Yaml::Kind::kEmpty) return "\n";
  if (node.kind == Yaml::Kind::kScalar) return " " + yaml_scalar(node.scalar) + "\n";
  if (node.kind == Yaml::Kind::kList) {
    std::vector<std::string> items = node.texts();
    std::ranges::transform(items, items.begin(), yaml_scalar);
    return " [" + join(items, ", ") + "]\n";
  }
  std::string text = node.children.empty() ? " {}\n" : "\n";
  for (const Yaml& child : node.children) {
    text += indent + yaml_scalar(child.key) + ":" + yaml_value(child, indent + "  ");
  }
  return text;
}

// Written afresh, since a comment may tell how the hidden grids were made.
std::string visible_definition(const Suite& suite) {
  Yaml root = read_yaml(suite.folder / "problem.yaml");
  std::erase_if(std::ranges::find(root.children, "groups", &Yaml::key)->children,
                [&](const Yaml& group) { return suite.group(group.key).hidden; });
  return "# The exercise's limits and its visible groups of grids." + yaml_value(root, "");
}

std::vector<Case> visible_cases(const Suite& suite) {
  const auto is_first_to_run = [](const Group& one) { return !one.hidden && one.runs_by_default; };
  if (std::ranges::none_of(suite.groups, is_first_to_run)) {
    throw Error({suite.folder / "problem.yaml"},
                "a kit needs a group that has 'visibility: visible' and runs by default");
  }
  std::map<Grid, const Case*> hidden;
  std::vector<Case> visible;
  for (const Group& group : suite.groups) {
    for (const Case& test : group.cases) {
      if (group.hidden) hidden[test.puzzle] = &test;
      if (!group.hidden) visible.push_back(test);
    }
  }
  for (const Case& test : visible) {
    if (const auto twin = hidden.find(test.puzzle); twin != hidden.end()) {
      throw Error(test.where, "this visible grid is also the hidden " + twin->second->where.file);
    }
  }
  return visible;
}

std::string guide(const Suite& suite, const std::vector<Case>& cases, const std::string& starters) {
  const Problem& problem = suite.problem;
  const bool grades_hidden = std::ranges::any_of(
      suite.groups, [](const Group& group) { return group.hidden && group.is_graded(); });
  return fmt::format(
      fmt::runtime(read_file(data_path("export/student-kit/README.md"), kMiB)),
      fmt::arg("entry", problem.entry.names.front()),
      fmt::arg("time",
               fmt::format("{} s", static_cast<double>(problem.limits.time.count()) / 1000)),
      fmt::arg("memory", size_in_words(problem.limits.memory)), fmt::arg("starters", starters),
      fmt::arg("grids", counted(cases.size(), "grid")),
      fmt::arg("example", cases.front().group + "/" + cases.front().name),
      fmt::arg("hidden", grades_hidden ? "It also uses grids that are not in this kit."
                                       : "It uses no other grids."));
}

}  // namespace

std::size_t export_student_kit(const Suite& suite, const fs::path& out) {
  const std::vector<Case> cases = visible_cases(suite);
  Bundle bundle(out, Bundle::form_named(out));
  bundle.add("testcases/problem.yaml", visible_definition(suite));
  for (const Group& group : suite.groups) {
    if (!group.hidden) add_grids(bundle, group);
  }
  const EntryRules& entry = suite.problem.entry;
  const std::string usual_name = EntryRules().names.front();
  const bool takes_usual_name = std::ranges::count(entry.names, usual_name) > 0;
  std::string starters;
  for (const Language* language : allowed_languages(suite.problem)) {
    const File& starter = language->starter;
    bundle.add("starters/" + starter.path,
               takes_usual_name ? starter.bytes
                                : replace_all(starter.bytes, usual_name, entry.names.front()));
    starters += fmt::format("- {}: `starters/{}`", language->name, starter.path);
    if (const auto only = entry.signatures.find(language->id); only != entry.signatures.end()) {
      starters += ". The function must be `" + only->second + "`";
    }
    starters += "\n";
  }
  bundle.add("README.md", guide(suite, cases, starters));
  bundle.finish();
  return cases.size();
}

}  // namespace sudoku
