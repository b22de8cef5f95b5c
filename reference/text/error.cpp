#include "text/error.h"

#include <cerrno>
#include <system_error>

namespace sudoku {

std::string Location::text() const {
  return line > 0 ? file + ":" + std::to_string(line) : file;
}

Error::Error(const std::string& cause) : std::runtime_error(cause), cause_(cause) {}

Error::Error(const Location& where, const std::string& cause)
    : std::runtime_error(where.text() + ": " + cause), where_(where), cause_(cause) {}

Error errno_error(const std::string& action) {
  return Error(action + ": " + std::generic_category().message(errno));
}

Error read_error(const std::string& file) {
  const std::string cause = std::generic_category().message(errno);
  return {{file}, cause};
}

Error write_error(const std::string& file) {
  const std::string cause = errno_error("cannot write").cause();
  return {{file}, cause};
}

}  // namespace sudoku
