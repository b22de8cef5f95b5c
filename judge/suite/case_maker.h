#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "suite/suite.h"

namespace sudoku {

// The group's rules, and a max_placements if it has no bound of its own: students are graded on a
// default group, so it is kept fair even if no rule asks for that.
GroupRules rules_for_new_cases(const Suite& suite, const Group& group);

// Puzzles that keep the group's rules and are new to the suite and to each other. Throws an Error
// if the group takes another difficulty, or a bounded search finds too few. It writes nothing.
std::vector<Grid> make_cases(const Suite& suite, const Group& group,
                             std::optional<Difficulty> difficulty, int count, std::uint64_t seed);

// The installed suite's grids that catch a check which misses a cell.
std::vector<Case> shipped_traps();

// The group's files whose grids break its rules. Throws an Error if one holds no grid.
std::vector<fs::path> cases_against_rules(const Suite& suite, const Group& group);

}  // namespace sudoku
