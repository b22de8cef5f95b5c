#include "output/score_note.h"

#include <fmt/format.h>

namespace sudoku {

std::string score_note(const GroupScore& tally) {
  if (tally.is_withheld) return "These count only once a grid that has a solution is solved.";
  if (tally.denied == 0) return "";
  return fmt::format(
      "It also gave up on {} of the {} grids that have a solution, so these earn {}/{} of their "
      "points.",
      tally.denied, tally.solvable, tally.solvable - tally.denied, tally.solvable);
}

}  // namespace sudoku
