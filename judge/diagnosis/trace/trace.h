#pragma once

#include <map>
#include <string_view>

#include "engine/judgement.h"

namespace sudoku {

// The most that a recorder sends of one run's steps. Calls end at three quarters of it.
constexpr int kTraceBytes = 48 * 1024;

// What one watched run did. Each language's recorder sends these lines with the driver's reply, in
// which a place is a line of the source (see place_of):
//
//   > PLACE FUNCTION NUMBER...   a call from PLACE of the function that starts at FUNCTION
//   < PLACE RESULT               its return: true, false, none, nothing, value or an integer
//   = PLACE CELL DIGIT           a change to the grid that was passed in; 0 is empty, -1 no digit
//   cut                          the calls end here; after a second one, the changes do
//   line PLACE COUNT NANOSECONDS how often a line ran, and for how long
//   moves COUNT                  how often a digit went into another cell than the one before
//   stopped WHY IDLE             for "statements" or "depth", IDLE statements after the last change
//
// None of it is trusted, and it never bears on a verdict.
struct Trace {
  static constexpr int kNone = -1;

  struct Step {
    enum class Kind { kCall, kReturn, kWrite };

    Kind kind = Kind::kWrite;
    int place = 0;
    int call = kNone;  // The one that begins, ends or writes.
    int cell = 0;
    int digit = 0;
  };

  struct Call {
    int function = 0;
    std::vector<int> numbers;
    int caller = kNone;
    int depth = 0;
    int begin = 0;  // Steps.
    int end = kNone;
    std::string result;
    bool writes = false;  // It or a call within it.

    bool is_yes() const { return result == "true" || result == "1"; }
    bool is_no() const { return result == "false" || result == "0"; }
    // It does not report success.
    bool has_failed() const { return is_no() || result == "none" || result == "nothing"; }
  };

  struct Line {
    std::int64_t count = 0;
    std::int64_t nanoseconds = 0;
  };

  Grid puzzle;
  Outcome outcome;
  std::vector<Step> steps;
  std::vector<Call> calls;
  std::map<int, Line> lines;         // By place. Empty if the run was killed.
  std::map<int, bool> is_recursive;  // By function.
  std::int64_t moves = 0;
  bool lacks_calls = false;
  bool lacks_writes = false;
  bool was_stopped = false;
  bool is_too_deep = false;
  std::int64_t idle = 0;

  bool has_writes() const;
  // It only answers a question: it does not write, and does not call itself.
  bool is_question(const Call& call) const {
    return !call.writes && !is_recursive.at(call.function);
  }
  // Before that step. A value that is no digit counts as empty.
  Grid grid_before(std::size_t step) const;
};

// It takes any bytes.
Trace read_trace(const Grid& puzzle, Outcome outcome, std::string_view reply);

}  // namespace sudoku
