#include "classroom/page_names.h"

#include <algorithm>
#include <cctype>
#include <map>

#include "system/digest.h"
#include "text/printable.h"
#include "text/strings.h"
#include "text/utf8.h"

namespace sudoku {
namespace {

bool is_safe_in_name(std::string_view character, bool is_first) {
  if (character.size() > 1) return printable(character) == character;
  const auto byte = static_cast<unsigned char>(character.front());
  return std::isalnum(byte) != 0 ||
         (!is_first && std::string_view(" _-.@+").find(character) != std::string_view::npos);
}

std::string safe_stem(std::string_view id) {
  constexpr std::size_t kLongestStem = 100;
  std::string stem;
  while (!id.empty() && stem.size() < kLongestStem) {
    const auto character = id.substr(0, std::max<std::size_t>(first_code_point(id).length, 1));
    stem += is_safe_in_name(character, stem.empty()) ? character : "_";
    id.remove_prefix(character.size());
  }
  return stem;
}

}  // namespace

std::vector<std::string> page_names(const std::vector<Entrant>& roll) {
  constexpr std::size_t kDigestShown = 12;
  std::map<std::string, int> spellings;
  for (const Entrant& entrant : roll) ++spellings[to_lower(entrant.student.id)];
  std::vector<std::string> names;
  for (const Entrant& entrant : roll) {
    const std::string& id = entrant.student.id;
    std::string stem = safe_stem(id);
    // No safe id holds '~', so none can take another's name.
    if (stem != id || spellings[to_lower(id)] > 1) {
      stem += "~" + Digest().add(id).finish().substr(0, kDigestShown);
    }
    names.push_back(stem + ".html");
  }
  return names;
}

}  // namespace sudoku
