#include "languages/language.h"

#include <algorithm>

#include "base/installation.h"
#include "base/parallel.h"
#include "text/error.h"
#include "text/strings.h"

namespace sudoku {

bool Language::shares_extension(const fs::path& path) const {
  return std::ranges::count(shared_extensions, path.extension().string()) > 0;
}

Pattern Language::pattern(const std::string& key, const std::string& entry_name) const {
  const auto found = patterns.find(key);
  if (found == patterns.end()) return {};
  return Pattern(replace_all(found->second, "{name}", entry_name));
}

std::string Language::code_of(const std::string& source) const {
  return pattern("not_code").blanked(source);
}

std::string Language::missing_package(std::string_view error, std::string_view details) const {
  for (const std::string& absent : pattern("missing_package").captures(details)) {
    if (error.find(absent) != std::string_view::npos) return absent;
  }
  return "";
}

bool has_extension(const fs::path& path, const Words& extensions) {
  return std::ranges::count(extensions, to_lower(path.extension().string())) > 0;
}

const std::vector<Language>& all_languages() {
  static const std::vector<Language> languages = [] {
    const std::vector<std::string> ids = installed_language_ids();
    std::vector<Language> found(ids.size());
    parallel_for(ids.size(), core_count(), [&](std::size_t index) {
      found[index] = load_language(data_path("languages") / ids[index]);
    });
    return found;
  }();
  return languages;
}

const Language& language_named(const std::string& name) {
  const std::string wanted = to_lower(name);
  for (const Language& language : all_languages()) {
    if (wanted == language.id || wanted == to_lower(language.name) ||
        std::ranges::count(language.source_extensions, "." + wanted) > 0) {
      return language;
    }
  }
  throw Error(unknown_language_in_words(name));
}

}  // namespace sudoku
