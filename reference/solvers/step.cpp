#include "solvers/step.h"

#include <fmt/format.h>

#include <array>
#include <map>

#include "text/strings.h"

namespace sudoku {
namespace {

std::string digits_in_words(Digits digits, std::string_view last = "and") {
  std::vector<std::string> words;
  for (const int digit : list_digits(digits)) words.push_back(std::to_string(digit));
  return list_in_words(words, last);
}

// "r4c2": in a list, "row 4, column 2" would be hard to read.
std::string cells_in_words(const std::vector<int>& cells) {
  std::vector<std::string> words;
  words.reserve(cells.size());
  for (const int cell : cells) {
    words.push_back(fmt::format("r{}c{}", row_of(cell) + 1, column_of(cell) + 1));
  }
  return list_in_words(words);
}

// "3 from r1c2 and r1c5; 7 from r1c5".
std::string eliminations_in_words(const std::vector<CellDigit>& eliminations) {
  std::map<int, std::vector<int>> cells_by_digit;
  for (const auto& [cell, digit] : eliminations) cells_by_digit[digit].push_back(cell);
  std::vector<std::string> parts;
  parts.reserve(cells_by_digit.size());
  for (const auto& [digit, cells] : cells_by_digit) {
    parts.push_back(fmt::format("{} from {}", digit, cells_in_words(cells)));
  }
  return join(parts, "; ");
}

}  // namespace

std::string_view technique_name(Technique technique) {
  constexpr std::array<std::string_view, 11> kNames = {"naked single",
                                                       "hidden single",
                                                       "locked candidates",
                                                       "locked candidates",
                                                       "naked pair",
                                                       "hidden pair",
                                                       "naked triple",
                                                       "hidden triple",
                                                       "X-wing",
                                                       "guess",
                                                       "return"};
  return kNames.at(static_cast<std::size_t>(technique));
}

std::string Step::sentence() const {
  const std::string which = digits_in_words(digits);
  const std::string removed = eliminations_in_words(eliminations);
  switch (technique) {
    case Technique::kNakedSingle:
      return fmt::format("Only {} fits in {}.", which, cell_name(cells[0]));
    case Technique::kHiddenSingle:
      return fmt::format("In {}, the only place for {} is {}.", units[0].name(), which,
                         cell_name(cells[0]));
    case Technique::kPointing:
    case Technique::kClaiming:
      return fmt::format("In {0}, {1} must lie in {2}, so it leaves the rest of {2}: remove {3}.",
                         units[0].name(), which, units[1].name(), removed);
    case Technique::kNakedPair:
    case Technique::kNakedTriple:
      return fmt::format("In {}, {} can hold only {}, so no other cell there can: remove {}.",
                         units[0].name(), cells_in_words(cells), which, removed);
    case Technique::kHiddenPair:
    case Technique::kHiddenTriple:
      return fmt::format("In {}, {} fit only in {}, so those hold nothing else: remove {}.",
                         units[0].name(), which, cells_in_words(cells), removed);
    case Technique::kXWing:
      return fmt::format(
          "In {} and {}, {} fits only in {} and {}, so it leaves the rest of those two: remove {}.",
          units[0].name(), units[1].name(), which, units[2].name(), units[3].name(), removed);
    case Technique::kGuess:
      return fmt::format("Logic is stuck, and {} can hold {}. Take save point {} and try {}.",
                         cell_name(cells[0]), digits_in_words(digits, "or"), save_point,
                         placements[0].digit);
    case Technique::kReturn:
      return fmt::format("Now {}, so the guess was wrong. Return to save point {} and remove {}.",
                         contradiction, save_point, removed);
  }
  return {};
}

}  // namespace sudoku
