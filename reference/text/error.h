#pragma once

#include <stdexcept>
#include <string>

namespace sudoku {

// A place in a user's file. A line or column of 0 is unknown.
struct Location {
  std::string file;
  int line = 0;
  int column = 0;

  // "file:line", or "file".
  std::string text() const;
};

// A reason why the judge cannot do its job: bad usage, a bad suite, a missing compiler, a full
// disk. It is never a verdict. what() is "file:line: cause", or the cause alone.
class Error : public std::runtime_error {
 public:
  explicit Error(const std::string& cause);
  Error(const Location& where, const std::string& cause);

  const Location& where() const { return where_; }
  const std::string& cause() const { return cause_; }

 private:
  Location where_;
  std::string cause_;
};

// "<action>: <what errno says>".
Error errno_error(const std::string& action);

// "<file>: <what errno says>", for a file that cannot be read.
Error read_error(const std::string& file);
// "<file>: cannot write: <what errno says>".
Error write_error(const std::string& file);

}  // namespace sudoku
