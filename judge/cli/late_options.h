#pragma once

#include <string>
#include <vector>

#include "cli/command.h"
#include "grading/store.h"
#include "grading/typed_times.h"

namespace sudoku {

// --due, --late-penalty, --late-days and --times, each of which the results remember.
class LateOptions {
 public:
  void declare(Arguments& arguments);
  fs::path times_file() const { return times_file_ == "none" ? "" : times_file_; }

  // Throws an Error for a value or a row that cannot be read.
  void read(const std::string& code_page);
  void store_policy(Store& store) const;
  // Whether --times was passed. If so, the students have its times, and `issues` its other rows.
  bool give_times(std::vector<Student>& students, Issues& issues) const;

 private:
  LatePolicy applied_to(LatePolicy policy) const;

  std::string due_;
  std::string penalty_;
  std::string late_days_;
  std::string times_file_;
  TypedTimes times_;
};

}  // namespace sudoku
