#pragma once

#include <string>
#include <vector>

#include "sites/gradebook/sheet.h"
#include "sites/student.h"

namespace sudoku {

// The sheet that --times names: when each student handed in.
class TypedTimes {
 public:
  TypedTimes() = default;
  // Throws an Error with the line of what it cannot read.
  explicit TypedTimes(const Sheet& sheet);

  // Replaces every student's typed time. A site lists people who are in no download, so a row that
  // is nobody's is only returned. Throws an Error if a student has two rows.
  Issues give_to(std::vector<Student>& students) const;

 private:
  struct Row {
    std::string id;
    Time time;
    Location where;
  };

  std::vector<Row> rows_;
};

}  // namespace sudoku
