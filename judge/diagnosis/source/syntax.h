#pragma once

#include <chrono>
#include <map>
#include <optional>

#include "diagnosis/source/outline.h"
#include "languages/language.h"

namespace sudoku {

// A language's tracing.yaml, and so the reference for its keys: what is needed to watch a source
// and to edit it. A language without that file gets neither.
struct Syntax {
  std::string language;  // Its id.
  Blocks blocks = Blocks::kBraces;
  bool numbers_are_truths = true;
  std::string closure;  // A sign behind which no variable may be changed.
  // By language: what trying the edits may take, so that the whole diagnosis keeps to its time.
  std::chrono::milliseconds proof_time{0};
  File helper;  // A source that is compiled with the copy.
  // The `code` that the copy gets, by its key. With indentation there is no copy.
  std::map<std::string, std::string> code;

  // `name` has the values in place of {0}, {1} and so on. Empty if it is not set.
  std::string spell(const std::string& name, const std::vector<std::string>& values = {}) const;
};

std::optional<Syntax> syntax_of(const Language& language);

}  // namespace sudoku
