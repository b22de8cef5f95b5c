#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "grid/unit.h"
#include "solvers/digits.h"

namespace sudoku {

// In the order in which the logic solver tries them.
enum class Technique {
  kNakedSingle,
  kHiddenSingle,
  kPointing,  // Locked candidates: a box's digit is confined to one line.
  kClaiming,  // Locked candidates: a line's digit is confined to one box.
  kNakedPair,
  kHiddenPair,
  kNakedTriple,
  kHiddenTriple,
  kXWing,
  kGuess,
  kReturn,  // To the last save point.
};

// "naked single", "X-wing", "guess".
std::string_view technique_name(Technique technique);

struct CellDigit {
  int cell = 0;
  int digit = 0;

  bool operator==(const CellDigit&) const = default;
};

struct Step {
  Technique technique = Technique::kNakedSingle;
  std::vector<int> cells;   // The pattern; for a return, the cells of the contradiction.
  Digits digits = 0;        // The pattern's digits; for a guess, all of the cell's candidates.
  std::vector<Unit> units;  // Those that hold the pattern, then those that it clears.
  std::vector<CellDigit> placements;
  // A placed digit also leaves the candidates of its row, column and box; that is not listed.
  std::vector<CellDigit> eliminations;
  int save_point = 0;         // The one that a guess takes or a return goes back to, from 1.
  std::string contradiction;  // What forced a return.

  // "In box 2, only row 1, column 5 can hold 7."
  std::string sentence() const;
};

}  // namespace sudoku
