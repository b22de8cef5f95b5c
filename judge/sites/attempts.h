#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "sites/upload.h"

// For the sites whose download holds all that a student ever handed in.
namespace sudoku {

struct SiteAttempt {
  std::string time;  // As the site writes it.
  std::optional<Time> handed_in;
  std::vector<Part> parts;
};
using AttemptsByTime = std::map<std::uint64_t, SiteAttempt>;  // By the digits YYYYMMDDhhmmss.

// Where each attempt replaces the one before.
Upload newest_attempt(Student student, const AttemptsByTime& attempts);
// Where each adds files to those before.
Upload all_attempts(Student student, const AttemptsByTime& attempts);

}  // namespace sudoku
