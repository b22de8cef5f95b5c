#include "cli/console.h"

#include <cstdio>

#include "cli/progress.h"
#include "text/error.h"
#include "text/printable.h"
#include "text/strings.h"

namespace sudoku {

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) {
    throw errno_error("cannot write to standard output");
  }
}

void flush_output() {
  if (std::fflush(stdout) != 0) throw errno_error("cannot write to standard output");
}

void notice(std::string_view text) {
  const std::string line =
      "sudoku-judge: " + replace_all(printable_lines(text), "\n", "\n  | ") + "\n";
  erase_progress_bar();
  (void)std::fputs(line.c_str(), stderr);
}

}  // namespace sudoku
