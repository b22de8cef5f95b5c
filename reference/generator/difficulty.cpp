#include "generator/difficulty.h"

#include <array>

#include "solvers/logic.h"

namespace sudoku {
namespace {

constexpr std::array<std::string_view, 3> kDifficultyNames = {"easy", "medium", "hard"};

}  // namespace

std::string_view difficulty_name(Difficulty difficulty) {
  return kDifficultyNames.at(static_cast<std::size_t>(difficulty));
}

std::optional<Difficulty> parse_difficulty(std::string_view name) {
  for (std::size_t i = 0; i < kDifficultyNames.size(); ++i) {
    if (kDifficultyNames[i] == name) return static_cast<Difficulty>(i);
  }
  return std::nullopt;
}

Difficulty rate(const Grid& puzzle) {
  LogicState state = {starting_position(puzzle)};
  Difficulty difficulty = Difficulty::kEasy;
  const LogicOutcome outcome =
      run_logic(state, Guessing::kForbidden, kUnlimited, [&](const Step& step) {
        if (step.technique > Technique::kHiddenSingle) difficulty = Difficulty::kMedium;
      });
  return outcome == LogicOutcome::kStuck ? Difficulty::kHard : difficulty;
}

}  // namespace sudoku
