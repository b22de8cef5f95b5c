#include "engine/verdict.h"

#include <algorithm>
#include <array>

#include "text/strings.h"

namespace sudoku {
namespace {

constexpr std::array<std::string_view, 7> kVerdictIds = {"accepted",
                                                         "wrong_answer",
                                                         "time_limit_exceeded",
                                                         "memory_limit_exceeded",
                                                         "run_time_error",
                                                         "compile_error",
                                                         "skipped"};

}  // namespace

std::string_view verdict_id(Verdict verdict) {
  return kVerdictIds.at(static_cast<std::size_t>(verdict));
}

std::optional<Verdict> verdict_from_id(std::string_view id) {
  const auto* found = std::ranges::find(kVerdictIds, id);
  if (found == kVerdictIds.end()) return std::nullopt;
  return static_cast<Verdict>(found - kVerdictIds.begin());
}

std::string verdict_in_words(Verdict verdict) {
  return replace_all(verdict_id(verdict), "_", " ");
}

}  // namespace sudoku
