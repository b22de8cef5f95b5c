#include "engine/overtime.h"

#include <gtest/gtest.h>

#include "engine/one_cell_puzzle.h"

namespace sudoku {
namespace {

using std::chrono::milliseconds;

// Stops the next run at the end of its overtime.
Grid stop_next_run(Overtime& overtime, int cell) {
  Grid puzzle;
  puzzle[cell] = 1;
  overtime.note_stopped(puzzle, overtime.for_next_run(), {Verdict::kTimeLimitExceeded});
  return puzzle;
}

TEST(Overtime, EveryTimeoutStandsIfEveryOtherRunIsQuick) {
  Overtime overtime(milliseconds(1000), true);
  EXPECT_EQ(overtime.for_next_run(), milliseconds(1000));
  EXPECT_FALSE(overtime.standing_timeout(Grid()));
  overtime.note_finished(milliseconds(250));
  EXPECT_TRUE(overtime.standing_timeout(stop_next_run(overtime, 0)));
  EXPECT_EQ(overtime.for_next_run(), milliseconds(150));
  EXPECT_TRUE(overtime.standing_timeout(stop_next_run(overtime, 1)));
}

TEST(Overtime, AfterOneSlowFinishOnlyALongOvertimeCounts) {
  for (const int cpu : {251, 999, 1050}) {
    Overtime overtime(milliseconds(1000), true);
    const Grid after_long = stop_next_run(overtime, 0);
    const Grid after_short = stop_next_run(overtime, 1);
    overtime.note_finished(milliseconds(cpu));
    EXPECT_TRUE(overtime.standing_timeout(after_long)) << cpu;
    EXPECT_FALSE(overtime.standing_timeout(after_short)) << cpu;
    EXPECT_EQ(overtime.for_next_run(), milliseconds(1000)) << cpu;
  }
}

TEST(Overtime, EndsOnceOneEmptyCellIsTooMuch) {
  Overtime overtime(milliseconds(1000), true);
  EXPECT_FALSE(overtime.asks_for_one_cell_run());
  stop_next_run(overtime, 0);
  EXPECT_TRUE(overtime.asks_for_one_cell_run());
  EXPECT_FALSE(overtime.asks_for_one_cell_run());
  overtime.note_stopped(one_cell_puzzle(), overtime.for_next_run(), {Verdict::kTimeLimitExceeded});
  EXPECT_EQ(overtime.for_next_run(), milliseconds(0));
  const Grid at_the_limit = stop_next_run(overtime, 1);
  EXPECT_TRUE(overtime.standing_timeout(at_the_limit));

  overtime.note_finished(milliseconds(900));
  EXPECT_FALSE(overtime.standing_timeout(at_the_limit));
  EXPECT_EQ(overtime.for_next_run(), milliseconds(1000));
}

TEST(Overtime, LetsNoTimeoutStandWhereItIsNotAllowed) {
  Overtime overtime(milliseconds(1000), false);
  EXPECT_FALSE(overtime.standing_timeout(stop_next_run(overtime, 0)));
  EXPECT_FALSE(overtime.asks_for_one_cell_run());
}

TEST(Overtime, OutlastsAStallUnderAShortLimit) {
  EXPECT_EQ(Overtime(milliseconds(10), true).for_next_run(), milliseconds(300));
}

}  // namespace
}  // namespace sudoku
