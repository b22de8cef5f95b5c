#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>

#include "diagnosis/diagnosis.h"
#include "engine/engine.h"
#include "languages/submission.h"

namespace sudoku {

struct DiagnoseOptions {
  // The cases that may be rerun, shrunk and shown; empty for all. The others only decide which
  // experiments are made.
  std::function<bool(const Case&)> may_show;
  // What shrinking may cost, as time on an idle machine. The experiments have a fixed budget, so
  // that they always give the same advice. With 0 nothing is built or run.
  std::chrono::milliseconds budget{2000};
  // With more than 1 the builds and the experiments go on at once.
  int jobs = 1;
  // Whether someone waits for it. Then the search for the faulty line ends when the language's time
  // for a diagnosis is up, so that a busy machine may find fewer lines.
  bool is_awaited = false;
};

// Advice on a judgement of this submission. Nothing is run unless the main solver failed.
// Nothing that goes wrong in a rerun is thrown: see Diagnosis::error. Do not hold a lease.
Diagnosis diagnose(Engine& engine, const Submission& submission, const Exercise& exercise,
                   const Judgement& judgement, const DiagnoseOptions& options = {});

// What diagnose() would compile to watch this submission, so that several can be compiled together.
std::optional<Submission> copy_to_watch(Engine& engine, const Submission& submission,
                                        const Exercise& exercise, const Judgement& judgement);

// Two judgements of one submission with the same basis get the same diagnosis. Empty unless
// the main solver failed or the compiler refused the source.
std::string diagnosis_basis(const Judgement& judgement, const Limits& limits,
                            const DiagnoseOptions& options);

// For a submission that has passed: a use of memory that is not its own, as far as a second of
// reruns shows, and then the compiler's warnings. What cannot be checked on this host is left out,
// and nothing is thrown.
std::vector<Finding> warnings_after_pass(Engine& engine, const Submission& submission,
                                         const Exercise& exercise, const Judgement& judgement);

}  // namespace sudoku
