#include "cli/judging_options.h"

#include "cli/console.h"
#include "system/parallel.h"

namespace sudoku {

void JudgingOptions::declare(Arguments& arguments) {
  constexpr int kMostJobs = 256;
  arguments.text("--testcases DIR", testcases, "The suite (default: ./testcases, else built in)");
  arguments.number("--jobs N", jobs, 1, kMostJobs, "Processes at once (default: one a core)");
  arguments.flag("--allow-weak-sandbox", allow_weak_sandbox, "Go on where code cannot be confined");
}

WorkshopOptions JudgingOptions::workshop(Trust trust) const {
  return {jobs > 0 ? jobs : core_count(), allow_weak_sandbox ? Trust::kOwnCode : trust, notice};
}

}  // namespace sudoku
