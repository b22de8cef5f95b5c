#pragma once

#include <optional>
#include <string_view>

#include "diagnosis/diagnosis.h"
#include "diagnosis/reruns.h"

namespace sudoku {

constexpr std::string_view kUnfairGrid = "unfair_grid";

// Of the graded runs that were not stopped for their time.
struct Endings {
  bool any = false;
  bool any_slow = false;  // Then a test run that is late may only need more time.
};

// What judging showed, as far as the experiments need it.
struct Failure {
  const CaseResult& first;            // It may be hidden, so it is neither run nor quoted.
  const CaseResult* shown = nullptr;  // The first that is not hidden.
  bool in_one_way = false;            // Whether all failures have the same verdict.
  bool is_called = false;             // The grid is the argument of the student's own function.
  std::string_view signature;
  Endings endings;
};

struct Finding {
  Mistake mistake;
  std::optional<Shrunken> example;
};

// Runs puzzles that are made to tell one mistake from another, the simplest first.
std::optional<Finding> find_mistake(Reruns& reruns, const Failure& failure);

}  // namespace sudoku
