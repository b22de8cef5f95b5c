// What `grade` does with a course site's sheet.

#include "course.h"
#include "text/strings.h"

namespace sudoku {
namespace {

using testing::AllOf;

class SiteSheet : public Course {
 protected:
  Finished fill(const std::string& sheet, Words options = {}) const {
    write_file(folder_ / "sheet.csv", sheet);
    options.insert(options.end(), {"--gradebook", "sheet.csv"});
    return grade(options);
  }

  static std::string canvas(const std::string& points, const std::string& grade) {
    return "Student,ID,Sudoku (7)\nPoints Possible,," + points + "\nStudent One,11," + grade + "\n";
  }
};

TEST_F(SiteSheet, AnyCellThatAPersonFilledIsProtected) {
  hand_in("onestudent_11_501_sudoku.c", right_solver());
  for (const std::string typed : {"A-", "85%", "complete", "-1"}) {
    fs::remove_all(folder_ / "out");
    EXPECT_THAT(fill(canvas("10", typed)), is_refused("already holds grades"));
    EXPECT_THAT(fill(canvas("10", typed), {"--column", "Sudoku"}),
                succeeds("the grade " + typed + " is replaced by 10"));
  }
  hand_in("onestudent_11_501_sudoku.c", "void solveSudoku(int grid[9][9]) {}");
  EXPECT_THAT(fill(canvas("10", "A-")), succeeds("has no score, so the grade A- stays"));
}

TEST_F(SiteSheet, GradesAreMarkedAsUtf8ForExcelWhereThatMatters) {
  hand_in("zoe.c", right_solver());
  ASSERT_THAT(grade(), succeeds());
  EXPECT_THAT(read("out/grades.csv"), testing::StartsWith("id,name,"));
  hand_in("zoë.c", right_solver());
  ASSERT_THAT(grade(), succeeds());
  EXPECT_THAT(read("out/grades.csv"), testing::StartsWith("\xEF\xBB\xBFid,name,"));
}

TEST_F(SiteSheet, IsKeptAndFilledAfreshByEveryReport) {
  hand_in("one.c", right_solver());
  const std::string sheet =
      "Username,Sudoku [Total Pts: 10] |5,Feedback to Learner,Name\none,,,\xC6\n";
  ASSERT_THAT(fill(sheet, {"--encoding", "cp1251"}), succeeds());
  const std::string plain = read("out/gradebook.csv");
  fs::remove(folder_ / "sheet.csv");
  write_file(folder_ / "out/adjustments.csv", "id,comment\none,Copied Ж\n");
  ASSERT_THAT(report({"out", "--out", "out"}), succeeds("Filled 1 row"));
  EXPECT_THAT(read("out/gradebook.csv"), HasSubstr("Copied \xC6"));
  write_file(folder_ / "out/adjustments.csv", "id,comment\none,\n");
  ASSERT_THAT(report({"out", "--out", "out"}), succeeds());
  EXPECT_EQ(read("out/gradebook.csv"), plain);
  ASSERT_THAT(report({"out", "--out", "copy"}), succeeds());
  EXPECT_EQ(read("copy/gradebook.csv"), plain);
  EXPECT_THAT(grade({"--gradebook", "none"}), succeeds("the results keep no sheet"));
  EXPECT_FALSE(fs::exists(folder_ / "out/gradebook.csv"));
}

TEST_F(SiteSheet, BlackboardsOwnStatusIsNoGrade) {
  hand_in("one.c", right_solver());
  EXPECT_THAT(fill("Username,Sudoku [Total Pts: 10] |5\none,Needs Grading\n"),
              AllOf(succeeds("Filled 1 row"), Not(succeeds("replaced"))));
}

TEST_F(SiteSheet, AnAssignmentWithoutPointsIsPointedOut) {
  hand_in("onestudent_11_501_sudoku.c", right_solver());
  for (const char* points : {"0.00", ""}) {
    EXPECT_THAT(fill(canvas(points, "")), succeeds("no points, so the scores are out of 100"));
  }
  EXPECT_THAT(fill(canvas("10", "")), Not(succeeds("no points")));
}

TEST_F(SiteSheet, ARowThatTheSiteWouldDropIsNotFilled) {
  hand_in("11.c", right_solver());
  for (const std::string& sheet :
       Words{canvas("10", "N/A"),
             "Identifier,Grade,Maximum Grade,Grade can be changed\nParticipant 11,,10.00,No\n",
             "ID;Name;Status;Bewertung;Bestwertung;Änderbar;Geändert\nTeilnehmer "
             "11;A;B;;10,00;Nein;-\n"}) {
    EXPECT_THAT(fill(sheet), AllOf(succeeds("not filled in, as"), succeeds("Filled 0 rows")));
    EXPECT_EQ(read("out/gradebook.csv"), sheet.substr(0, sheet.rfind('\n', sheet.size() - 2) + 1));
  }
}

TEST_F(SiteSheet, OneFromLostResultsIsSetAside) {
  hand_in("onestudent_11_501_sudoku.c", right_solver());
  ASSERT_THAT(fill(canvas("10", "")), succeeds());
  write_file(folder_ / "out/results.db", std::string(5000, 'x'));
  ASSERT_THAT(fill(canvas("10", "")), is_refused("move it away"));
  fs::remove(folder_ / "out/results.db");
  hand_in("onestudent_11_501_sudoku.c", solver_up_to(30));
  EXPECT_THAT(fill(canvas("10", "")), succeeds("renamed out/gradebook.csv to gradebook.csv.old"));
  EXPECT_EQ(read("out/gradebook.csv"), canvas("10", "7"));
  fs::remove(folder_ / "out/results.db");
  ASSERT_THAT(grade(), succeeds());
  EXPECT_FALSE(fs::exists(folder_ / "out/gradebook.csv"));
  EXPECT_EQ(read("out/gradebook.csv.old"), canvas("10", "10"));
  EXPECT_EQ(read("out/gradebook.csv.old2"), canvas("10", "7"));
}

TEST_F(SiteSheet, OneThatWasEditedIsSetAside) {
  hand_in("onestudent_11_501_sudoku.c", right_solver());
  for (int times = 0; times < 2; ++times) ASSERT_THAT(fill(canvas("10", "")), succeeds());
  EXPECT_FALSE(fs::exists(folder_ / "out/gradebook.csv.old"));
  write_file(folder_ / "out/gradebook.csv", canvas("10", "9.5"));
  EXPECT_THAT(fill(canvas("10", "")), succeeds("it was edited after it was filled"));
  EXPECT_EQ(read("out/gradebook.csv.old"), canvas("10", "9.5"));
}

TEST_F(SiteSheet, BrightspacesNewestAttemptGoesOnItsSheet) {
  hand_in("index.html", "<html>");
  hand_in("11-7 - Student One - Sep 20, 2024 935 PM/s.c", solver_up_to(10));
  hand_in("11-7 - Student One - Sep 20, 2024 1035 PM/s.c", right_solver());
  hand_in("11-7 - Student One - Sep 20, 2024 1201 AM/s.c", solver_up_to(20));
  hand_in("12-7 - Student Two - Sep 30, 2024 1100 AM - s.c", right_solver());
  hand_in("12-7 - Student Two - Oct 1, 2024 900 AM - a - b 2024.c", solver_up_to(30));
  hand_in("13-7 - Same Name - 1 October 2024 2100/s.c", right_solver());
  hand_in("14-7 - sn2 Same Name - 1 October 2024 2100/s.c", solver_up_to(10));
  hand_in("15-7 - Student Five - 1 octobre 2024 2100/s.c", right_solver());
  hand_in("15-7 - Student Five - 2 octobre 2024 2100/s.c", right_solver());
  const auto sheet = [](const std::string& one, const std::string& two, const std::string& four) {
    return "OrgDefinedId,Username,Last Name,First Name,Sudoku Points Grade <Numeric MaxPoints:10 "
           "Weight:5>,End-of-Line Indicator\n#001,#one,One,Student," +
           one + ",#\n#002,#two,Two,Student," + two +
           ",#\n#003,#sn1,Name,Same,,#\n#004,#sn2,Name,Same," + four + ",#\n";
  };
  EXPECT_THAT(fill(sheet("", "", "")),
              AllOf(succeeds("Read 5 students from Brightspace"),
                    succeeds("Same Name (13)\n  | not filled in, as it fits"),
                    Not(succeeds("index.html\n"))));
  EXPECT_EQ(column("score"),
            (Columns{{"11", "100"}, {"12", "70"}, {"13", "100"}, {"14", "20"}, {"15", ""}}));
  EXPECT_THAT(column("note")["15"], HasSubstr("the newest of 2 attempts is not known"));
  EXPECT_EQ(read("out/gradebook.csv"),
            replace_all(sheet("10", "7", "2"), "#003,#sn1,Name,Same,,#\n", ""));
}

}  // namespace
}  // namespace sudoku
