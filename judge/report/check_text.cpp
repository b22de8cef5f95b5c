#include "report/check_text.h"

#include "report/terminal.h"

namespace sudoku {

std::string check_text(const std::vector<Fault>& faults) {
  std::string text;
  for (const Fault& fault : faults) text += folded(fault.message);
  return text + std::string(result_words(faults.empty())) + "\n";
}

}  // namespace sudoku
