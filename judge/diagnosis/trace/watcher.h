#pragma once

#include <memory>

#include "diagnosis/diagnosis.h"
#include "diagnosis/trace/copy.h"
#include "diagnosis/trace/trace.h"
#include "engine/built_submission.h"

namespace sudoku {

// Twenty times what plain backtracking takes for a cell of a small puzzle.
constexpr std::int64_t kStatementsForCell = 20'000;

// Runs a submission under its language's recorder, as it is or with one of its edits. The recorder
// is told what to do by these variables, each after SUDOKU_JUDGE_:
//
//   STATEMENTS  how many may run before it stops the run; with SCREEN, for each empty cell
//   FIRST       with SCREEN, that number for the first puzzle
//   WATCH       "steps" to send them all, and "counts" for only the sums; see Trace
//   EDITS       the one to make, or with SCREEN those to try, with 0x1E between them
//   SCREEN      puzzles of 81 digits. It sends "trying" before each edit, and ends with "passed"
//               at the first that fills them all in. If it tries none, each gets a process
//   RESULT      with SCREEN, set if a function that returns false has failed
//   FILES       for a language without a copy: each file's path and text, with 0x1F after each
class Watcher {
 public:
  // It builds the copy. Nothing if the language, the source or the copy does not allow it.
  static std::unique_ptr<Watcher> make(Engine& engine, const Submission& submission,
                                       const Exercise& exercise, const std::string& signature);

  Watcher(Engine& engine, const Submission& submission, const Exercise& exercise,
          std::string signature, Syntax syntax);

  // The copy that make() builds first.
  Submission first_copy() const { return copy_with(watched_sources()); }

  const Syntax& syntax() const { return syntax_; }
  const std::vector<Edit>& edits() const { return edits_; }
  bool screens() const { return !exercise_.program; }
  // What a process costs before it does anything.
  std::chrono::microseconds price() const;

  // Null if the place is in no watched file.
  const Outline* outline_at(int place) const;
  const Outline::Function* function_at(int place) const;
  // A trace knows a function by a place at or just before its name.
  const Outline::Function* function_from(int place) const;
  std::optional<SourceLine> line_at(int place) const;

  // Every step, on a small puzzle.
  Trace watch(const Grid& puzzle) const;
  Trace watch(std::size_t edit, const Grid& puzzle) const;
  // Only the sums, on a whole one.
  Trace count(const Grid& puzzle) const;
  // `edit` is an index of edits(). `for_cell` is the statements that it may take for each empty
  // one.
  Outcome run(std::size_t edit, const Grid& puzzle, std::int64_t for_cell) const;

  struct Screened {
    std::size_t tried = 0;
    bool last_passed = false;
    bool was_cut_short = false;
    std::chrono::microseconds cpu{0};
  };
  // It ends at the first edit that passes, and before one that needs its own build.
  Screened screen(const std::vector<std::size_t>& edits, const std::vector<Grid>& puzzles,
                  std::chrono::milliseconds time, std::int64_t for_cell_of_first) const;

 private:
  struct Build {
    Submission submission;
    std::optional<BuiltSubmission> built;
  };

  bool build();
  // Says whether the errors named any edit.
  bool drop_refused(const std::vector<std::string>& sources, const std::string& errors,
                    bool whole_ranks);
  std::vector<std::string> watched_sources() const;
  Submission copy_with(const std::vector<std::string>& sources) const;
  std::unique_ptr<Build> build_copy(const std::vector<std::string>& sources,
                                    const std::string& signature) const;
  std::string edit_text(std::size_t edit) const;
  Trace record(const Grid& puzzle, Words settings, std::int64_t statements) const;
  Outcome call(const Build& build, const Grid& puzzle, std::chrono::milliseconds time,
               Words settings, std::string& reply) const;

  Engine& engine_;
  const Submission& submission_;
  const Exercise& exercise_;
  const Syntax syntax_;
  std::vector<const File*> files_;
  std::vector<Outline> outlines_;
  std::vector<Edit> edits_;
  const std::string signature_;
  const int attempt_;  // See Submission::attempt.
  std::unique_ptr<Build> copy_;
  mutable std::map<std::size_t, std::unique_ptr<Build>> own_builds_;  // By edit.
};

}  // namespace sudoku
