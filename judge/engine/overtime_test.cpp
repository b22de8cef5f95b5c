#include "engine/overtime.h"

#include <gtest/gtest.h>

#include "engine/one_cell_puzzle.h"

namespace sudoku {
namespace {

using std::chrono::milliseconds;

// At the end of its overtime.
Grid stop_run(Overtime& overtime, const Grid& puzzle) {
  overtime.note_stopped(puzzle, overtime.for_run(puzzle), {Verdict::kTimeLimitExceeded});
  return puzzle;
}

Grid stop_next_run(Overtime& overtime, int cell) {
  Grid puzzle;
  puzzle[cell] = 1;
  return stop_run(overtime, puzzle);
}

TEST(Overtime, EveryTimeoutStandsIfEveryOtherRunIsQuick) {
  Overtime overtime(milliseconds(1000), true);
  EXPECT_EQ(overtime.for_run({}), milliseconds(1000));
  EXPECT_FALSE(overtime.standing_timeout(Grid()));
  overtime.note_finished(milliseconds(250));
  EXPECT_TRUE(overtime.standing_timeout(stop_next_run(overtime, 0)));
  EXPECT_EQ(overtime.for_run({}), milliseconds(150));
  EXPECT_TRUE(overtime.standing_timeout(stop_next_run(overtime, 1)));
}

TEST(Overtime, AfterOneSlowFinishOnlyALongOvertimeCounts) {
  for (const int cpu : {251, 999, 1050}) {
    Overtime overtime(milliseconds(1000), true);
    const Grid after_long = stop_next_run(overtime, 0);
    const Grid after_short = stop_next_run(overtime, 1);
    stop_run(overtime, one_cell_puzzle());
    const Grid after_none = stop_next_run(overtime, 2);
    overtime.note_finished(milliseconds(cpu));
    EXPECT_TRUE(overtime.standing_timeout(after_long)) << cpu;
    EXPECT_FALSE(overtime.standing_timeout(after_short)) << cpu;
    EXPECT_FALSE(overtime.standing_timeout(after_none)) << cpu;
    EXPECT_EQ(overtime.for_run({}), milliseconds(1000)) << cpu;
  }
}

TEST(Overtime, TriesOneCellOnceAndOnlyIfNoRunHasFinished) {
  for (const bool is_allowed : {true, false}) {
    for (const bool has_finished : {true, false}) {
      Overtime overtime(milliseconds(1000), is_allowed);
      EXPECT_FALSE(overtime.wants_one_cell_run());
      if (has_finished) overtime.note_finished(milliseconds(1));
      EXPECT_EQ(overtime.wants_one_cell_run(), is_allowed && !has_finished);
      EXPECT_FALSE(overtime.wants_one_cell_run());
    }
  }
}

TEST(Overtime, EndsWithATimeoutOnOneCellButNothingStandsWithoutALongOne) {
  Overtime overtime(milliseconds(1000), true);
  const Overtime::Duration first = overtime.for_run({});
  EXPECT_EQ(overtime.for_run(one_cell_puzzle()), milliseconds(150));
  stop_run(overtime, one_cell_puzzle());
  EXPECT_EQ(overtime.for_run({}), milliseconds(0));
  const Grid at_the_limit = stop_next_run(overtime, 0);
  EXPECT_FALSE(overtime.standing_timeout(at_the_limit));
  overtime.note_stopped({}, first, {Verdict::kTimeLimitExceeded});
  EXPECT_TRUE(overtime.standing_timeout(at_the_limit));
  overtime.note_finished(milliseconds(1));
  EXPECT_EQ(overtime.for_run({}), milliseconds(150));
}

TEST(Overtime, LetsNoTimeoutStandWhereItIsNotAllowed) {
  Overtime overtime(milliseconds(1000), false);
  EXPECT_FALSE(overtime.standing_timeout(stop_next_run(overtime, 0)));
}

TEST(Overtime, OutlastsAStallUnderAShortLimit) {
  EXPECT_EQ(Overtime(milliseconds(10), true).for_run({}), milliseconds(300));
}

}  // namespace
}  // namespace sudoku
