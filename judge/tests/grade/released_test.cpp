// Each folder in released/ holds results that release 1.0 stored with --late-penalty 10, on a
// computer set to UTC, and the grades that it gave.

#include "course.h"

namespace sudoku {
namespace {

class ReleasedResults : public Course {
 protected:
  void restore(const std::string& site) const {
    fs::remove_all(folder_ / "out");
    fs::copy(source_root() / "judge/tests/grade/released" / site, folder_ / "out");
  }
};

TEST_F(ReleasedResults, KeepTheirScores) {
  for (const std::string site : {"canvas", "gradescope", "moodle"}) {
    restore(site);
    const Columns scores = column("score");
    for (const std::string& out : {"copy-" + site, std::string("out")}) {
      ASSERT_THAT(report({"out", "--out", out}), succeeds());
      EXPECT_EQ(column("score", out), scores) << site;
    }
  }
}

TEST_F(ReleasedResults, GoOnCountingABareMarkAsOneDay) {
  restore("canvas");
  hand_in("one_LATE_11_501_s.c", right_solver());
  hand_in("two_12_502_s.c", right_solver());
  ASSERT_THAT(grade({"--testcases", "testcases", "--late-penalty", "20"}),
              succeeds("counts as 1 day"));
  EXPECT_EQ(column("score"), (Columns{{"11", "80"}, {"12", "100"}}));
}

TEST_F(ReleasedResults, NeverTakeATimeOfTheComputersZoneForOneOfTheDeadlines) {
  restore("gradescope");
  EXPECT_THAT(report({"out", "--out", "out", "--due", "2026-09-20 23:59 -07:00"}),
              succeeds("was stored without its offset"));
  EXPECT_EQ(column("score")["a"], "");
  hand_in("submission_1/s.c", right_solver());
  hand_in(
      "submission_metadata.yml",
      "submission_1:\n  :submitters:\n  - :sid: a\n  :created_at: 2026-09-20 22:30:00 -07:00\n");
  ASSERT_THAT(grade({"--testcases", "testcases"}), succeeds());
  EXPECT_EQ(column("score")["a"], "100");
}

TEST_F(ReleasedResults, AskForTheDeadlinesZoneBeforeAnythingChanges) {
  restore("gradescope");
  const Columns scores = column("score");
  hand_in("submission_1/s.c", right_solver());
  hand_in(
      "submission_metadata.yml",
      "submission_1:\n  :submitters:\n  - :sid: a\n  :created_at: 2026-09-20 22:30:00 -07:00\n");
  EXPECT_THAT(grade({"--testcases", "testcases", "--late-penalty", "50"}),
              is_refused("pass --due again"));
  ASSERT_THAT(report({"out", "--out", "out"}), succeeds());
  EXPECT_EQ(column("score"), scores);
  ASSERT_THAT(grade({"--testcases", "testcases", "--due", "2026-09-20 23:59 -07:00"}), succeeds());
  EXPECT_EQ(column("score")["a"], "100");
}

}  // namespace
}  // namespace sudoku
