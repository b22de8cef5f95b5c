#pragma once

#include <string_view>
#include <variant>

#include "base/call_form.h"
#include "languages/compile_error.h"
#include "languages/program.h"
#include "languages/submission.h"
#include "languages/toolchain.h"
#include "text/error.h"

namespace sudoku {

// A Program without entries has no files: there is nothing to run.
using Build = std::variant<Program, CompileError>;

struct BuildRequest {
  const Submission& submission;
  Words entry_names;
  std::string_view recipe = kJudgingRecipe;
  // The course's own.
  Words flags;
  Words packages;
  FileSet includes;
  bool is_program = false;
  Location where;  // Of the flags or packages.

  std::vector<CallForm> calls;
  // The file to build around: the submission's inner path, a helper or one of the includes. The
  // course's other sources then join only if they are needed. Without it, that is the first adapter
  // or else the submission's source.
  std::string source;

  // Of the course's part; empty if there is none.
  std::string course_digest() const;
  std::string key(const Toolchain& toolchain) const;
};

Build build_afresh(const Toolchain& toolchain, Worker& worker, const BuildRequest& request);
// The same, through a cache of programs by content.
Build build_program(const Toolchain& toolchain, Worker& worker, const BuildRequest& request);
// The language's own starter, as a control: what goes wrong with it is no submission's doing.
Build build_starter(const Toolchain& toolchain, Worker& worker, std::string_view recipe,
                    const Words& packages, bool is_program);
// Fills that cache for several submissions with one run of their recipe's `together_start`. Only
// successes are kept, so whatever fails here is decided by a build of its own.
void build_together(const Toolchain& toolchain, Worker& worker,
                    const std::vector<BuildRequest>& requests);

}  // namespace sudoku
