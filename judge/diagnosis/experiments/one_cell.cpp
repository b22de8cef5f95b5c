#include "diagnosis/experiments/experiments.h"

#include <fmt/format.h>

#include <algorithm>

#include "diagnosis/experiments/probes.h"
#include "text/strings.h"

namespace sudoku {
namespace {

// Whether it fails for some digits and not for others, with all else the same.
Found explain_digits(Trials& trials, int cell) {
  const auto fails = [&](int digit) { return !trials.run(one_cell_probe(cell, digit)).solved(); };
  if (fails(5) && fails(1) && fails(kSide)) return std::nullopt;
  std::vector<std::string> never;
  int first = 0;
  for (int digit = kSide; digit >= 1; --digit) {
    if (!fails(digit)) continue;
    never.insert(never.begin(), std::to_string(digit));
    first = digit;
  }
  if (first == 0) return std::nullopt;
  const Trial example = trials.run(one_cell_probe(cell, first));
  const std::string digits = list_in_words(never, "or");
  if (example.grid[cell] != 0 && trials.run_longer(Grid()).solved()) {
    return finding(
        "givens_not_noted", "The givens are not seen",
        fmt::format("With only {} empty, it wrote {}, which that row, column and box all "
                    "hold already. Yet it solves a grid that has no givens. Before the "
                    "search, note each given as used.",
                    cell_name(cell), example.grid[cell]),
        example);
  }
  if (example.grid[cell] != 0) {
    return finding(
        "ignores_checks", "A digit that clashes is kept",
        fmt::format("With only {} empty, it wrote {}, which that row, column and box all "
                    "hold already. Write a digit only if the check allows it, and let "
                    "one clash be enough to refuse it.",
                    cell_name(cell), example.grid[cell]),
        example);
  }
  if (never.size() == kSide - 1 && !fails(1)) {
    return finding("only_first_digit", "Only the first digit is tried",
                   fmt::format("With only {} empty, it fills in a 1, but {} if that cell needs any "
                               "other digit. See whether a return or a break leaves the loop over "
                               "the digits early, and whether the check is given each digit.",
                               cell_name(cell), example.deed()),
                   example);
  }
  return finding(
      "digit_never_placed",
      never.size() == 1 ? digits + " is never placed" : "Some digits are never placed",
      fmt::format("With only {} empty, it {} if that cell needs {}, and fills in any other digit. "
                  "Wherever the digits are counted through or kept in a mask or an array, 1 to 9 "
                  "must all be included.",
                  cell_name(cell), example.deed(), digits),
      example);
}

Found explain_swap(Trials& trials) {
  const auto solved = [&](int row, int column) {
    return trials.run(one_cell_probe(cell_at(row, column))).solved();
  };
  if (!solved(4, 4) || solved(1, 5) || !solved(2, 2) || solved(7, 3) || !solved(6, 6) ||
      solved(3, 1) || solved(2, 7)) {
    return std::nullopt;
  }
  const Trial example = trials.run(one_cell_probe(cell_at(1, 5)));
  if (solved(3, 5) && solved(7, 6)) {
    return finding("wrong_box_cells", "The box check looks at the wrong cells",
                   fmt::format("It fills a single empty cell in the boxes 1, 5 and 9, but {} "
                               "elsewhere, as at row 2, column 6. Those three stay in place if "
                               "rows and columns change places: see whether the box's row and "
                               "column are swapped.",
                               example.deed()),
                   example);
  }
  return finding("swapped_indices", "A row and a column are swapped",
                 fmt::format("It fills a single empty cell whose row and column have the same "
                             "number, but {} at others, such as row 2, column 6. Look for a place "
                             "that uses the column where the row is meant, or the reverse.",
                             example.deed()),
                 example);
}

}  // namespace

Found explain_first_cell(Trials& trials, const Trial& centre) {
  if (Found found = explain_return_value(trials, centre)) return found;
  if (Found found = explain_value(centre)) return found;
  if (centre.is_wrong()) {
    if (Found found = explain_digits(trials, kCentre)) return found;
    if (Found found = explain_extra_cell(trials, centre)) return found;
  }
  return explain_no_cell(trials, centre);
}

Found explain_one_cell(Trials& trials, const Trial& trial) {
  if (Found found = explain_value(trial)) return found;
  if (Found found = explain_digits(trials, empty_cells_of(trial.puzzle).front())) return found;
  if (Found found = explain_extra_cell(trials, trial)) return found;
  if (Found found = explain_swap(trials)) return found;
  return explain_changed_given(trials, trial);
}

Found endless_loop(const Trials& trials) {
  const std::optional<Trial>& late = trials.smallest_late();
  const Endings& endings = trials.failure().endings;
  if (!late || late->puzzle.empty_count() != 1 || endings.any_slow) return std::nullopt;
  return finding("endless_loop", endings.any ? "It does not always finish" : "It never finishes",
                 fmt::format("It does not finish even with only {} to fill, so a quicker search "
                             "will not help. Look for a loop or a recursion that never ends, or "
                             "for slow work that is done for every grid.",
                             cell_name(empty_cells_of(late->puzzle).front())),
                 *late);
}

}  // namespace sudoku
