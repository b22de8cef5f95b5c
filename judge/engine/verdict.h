#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sudoku {

enum class Verdict {
  kAccepted,
  kWrongAnswer,
  kTimeLimitExceeded,
  kMemoryLimitExceeded,
  kRunTimeError,
  kCompileError,
  kSkipped,  // Of a case that was not run.
};

// As in JSON, CSV and the folders of submissions/: "wrong_answer".
std::string_view verdict_id(Verdict verdict);
std::optional<Verdict> verdict_from_id(std::string_view id);
// "wrong answer".
std::string verdict_in_words(Verdict verdict);

}  // namespace sudoku
