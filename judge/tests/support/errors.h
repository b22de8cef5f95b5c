#pragma once

#include <gmock/gmock.h>

#include <string>

#include "text/error.h"

namespace sudoku {

using testing::HasSubstr;
using testing::Not;

// The text of the Error that `action` throws.
template <typename Action>
std::string error_of(Action action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "(no error)";
}

}  // namespace sudoku
