#include "engine/judgement.h"

#include <algorithm>

#include "text/printable.h"
#include "text/strings.h"

namespace sudoku {

std::string Outcome::summary() const {
  return error.empty() ? message : message + ": " + printable(error);
}

const CaseResult* Judgement::first_failure() const {
  const auto found = std::ranges::find_if(
      cases, [](const CaseResult& one) { return one.outcome.failed_when_run(); });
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

std::string missing_package(const Language& language, const Judgement& judgement) {
  const Preparation& preparation = judgement.preparation;
  if (!preparation.compiled) {
    return language.missing_package(preparation.message, preparation.details);
  }
  for (const CaseResult& result : judgement.cases) {
    const std::string& error = result.outcome.error;
    if (error.empty()) continue;
    if (std::string name = language.missing_package(error, error); !name.empty()) return name;
  }
  return "";
}

}  // namespace sudoku
