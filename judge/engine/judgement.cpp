#include "engine/judgement.h"

#include <algorithm>

#include "text/printable.h"
#include "text/strings.h"

namespace sudoku {

std::string Outcome::summary() const {
  return error.empty() ? message : message + ": " + printable(error);
}

const CaseResult* Judgement::first_failure() const {
  const auto found =
      std::ranges::find_if(cases, [](const CaseResult& one) { return one.outcome.failed(); });
  return found == cases.end() ? nullptr : &*found;
}

Verdict Judgement::verdict() const {
  if (!preparation.compiled) return Verdict::kCompileError;
  const CaseResult* failure = first_failure();
  return failure != nullptr ? failure->outcome.verdict : Verdict::kAccepted;
}

std::string Judgement::summary() const {
  if (!preparation.compiled) return printable(preparation.message);
  const CaseResult* failure = first_failure();
  return failure != nullptr ? failure->outcome.summary()
                            : "solved " + counted(cases.size(), "grid");
}

std::string case_title(const Case& test) {
  return printable(test.group + "/" + test.name);
}

}  // namespace sudoku
