#include "feedback/diagnose.h"

#include "feedback/mistakes.h"

namespace sudoku {

Diagnosis diagnose(Workshop& /*workshop*/, const Submission& /*submission*/,
                   const Problem& /*problem*/, const Judgement& judgement,
                   const DiagnoseOptions& options) {
  Diagnosis diagnosis{recognise_mistake(judgement)};
  for (std::size_t index = 0; index < judgement.cases.size() && !diagnosis.subject; ++index) {
    const auto& [test, outcome] = judgement.cases[index];
    if (outcome.failed() && (!options.may_show || options.may_show(test)))
      diagnosis.subject = index;
  }
  return diagnosis;
}

}  // namespace sudoku
