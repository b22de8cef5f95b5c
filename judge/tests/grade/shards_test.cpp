#include "course.h"

namespace sudoku {
namespace {

using testing::AllOf;

class Sharding : public Course {
 protected:
  Sharding() { hand_in_usual(); }

  void grade_shard(const std::string& shard, const std::string& out,
                   const std::string& seed = "5") {
    ASSERT_THAT(grade({"--shard", shard, "--seed", seed}, out), succeeds());
  }
  Finished merge(Words folders) const {
    folders.insert(folders.end(), {"--out", "merged"});
    return report(folders);
  }
};

TEST_F(Sharding, MergedShardsAreTheWholeRunWithoutSuiteOrDownload) {
  for (const int most : {20, 21, 22, 23}) hand_in(std::to_string(most) + ".c", solver_up_to(most));
  hand_in("copy.c", solver_up_to(10));
  hand_in("broken.c", "void solveSudoku(int grid[9][9]) { oops }");
  ASSERT_THAT(grade({"--seed", "5"}), succeeds());
  Columns together;
  for (const std::string number : {"1", "2", "3"}) {
    grade_shard(number + "/3", number);
    Columns part = column("score", number);
    EXPECT_LT(part.size(), column("score").size());
    EXPECT_EQ(part.contains("copy"), part.contains("some"));
    together.merge(part);
    EXPECT_EQ(part, Columns()) << "these are in two shards";
  }
  EXPECT_EQ(together, column("score"));

  fs::rename(folder_ / "class", folder_ / "elsewhere");
  write_problem("no", "suite");
  ASSERT_THAT(merge({"3", "1", "2"}), succeeds("10 students"));
  EXPECT_EQ(everything_for_students("merged"), everything_for_students("out"));

  fs::rename(folder_ / "elsewhere", folder_ / "class");
  write_problem("weight: 40, visibility: visible", "weight: 60");
  EXPECT_THAT(grade({}, "merged"), succeeds("(0 grids run, 0 diagnosed)"));
}

TEST_F(Sharding, ReportRewritesAFolderInPlaceWithoutAnyTool) {
  ASSERT_THAT(grade(), succeeds());
  const std::string before = everything_for_students("out") + read("out/index.html");
  for (const char* name : {"feedback", "grades.csv", "index.html"}) {
    fs::remove_all(folder_ / "out" / name);
  }
  Launch bare = launch();
  bare.environment["PATH"] = "/nowhere";
  ASSERT_THAT(run_judge({"report", "out", "--out", "./out/"}, bare), succeeds());
  EXPECT_EQ(everything_for_students("out") + read("out/index.html"), before);
}

TEST_F(Sharding, MissingAndRepeatedShardsAreNamed) {
  grade_shard("2/4", "two");
  grade_shard("3/4", "three");
  fs::copy(folder_ / "two", folder_ / "twin", fs::copy_options::recursive);
  EXPECT_THAT(merge({"two", "three", "twin"}),
              AllOf(is_refused("shard 1/4 is missing"), is_refused("shard 4/4 is missing"),
                    is_refused("two and twin are both shard 2/4")));
  EXPECT_THAT(merge({"two", "class"}), is_refused("class: there is no results.db"));
  write_file(folder_ / "begun/results.db", "");
  EXPECT_THAT(merge({"two", "begun"}), is_refused("begun is unfinished"));
  EXPECT_FALSE(fs::exists(folder_ / "merged"));
}

TEST_F(Sharding, EachKindOfMismatchIsNamed) {
  grade_shard("1/2", "one");
  const auto expect_mismatch = [&](const std::string& folder, const std::string& difference) {
    EXPECT_THAT(merge({"one", folder}),
                AllOf(is_refused(folder + " (shard 2/"), is_refused("one: it has " + difference)));
  };
  grade_shard("2/3", "thirds");
  expect_mismatch("thirds", "another number of shards");
  grade_shard("2/2", "reseeded", "6");
  expect_mismatch("reseeded", "another seed");

  // Each change is one that the comparison comes to before the last.
  hand_in("some.c", right_solver());
  grade_shard("2/2", "two");
  expect_mismatch("two", "another download (see 'some')");
  add_grid("open/b", 21);
  grade_shard("2/2", "two");
  expect_mismatch("two", "other grids");
  const std::string open = "weight: 41, visibility: visible";
  for (const auto& [top, difference] : {std::pair("", "other groups or weights"),
                                        {"languages: [c]", "other rules"},
                                        {"limits: {memory_mib: 100}", "other limits"}}) {
    write_problem(open, "weight: 60", top);
    grade_shard("2/2", "two");
    expect_mismatch("two", difference);
  }
}

TEST_F(Sharding, AFolderKeepsToItsShard) {
  grade_shard("1/2", "one");
  grade_shard("2/2", "two");
  EXPECT_THAT(grade({"--shard", "2/2", "--seed", "5"}, "one"),
              is_refused("one: it holds shard 1/2, not shard 2/2"));
  EXPECT_THAT(grade({}, "one"), is_refused("not a whole class"));
  EXPECT_THAT(report({"one", "two", "--out", "two"}), is_refused("--out is one of the shards"));
  ASSERT_THAT(grade({"--seed", "6"}, "merged"), succeeds());
  EXPECT_THAT(merge({"one", "two"}), is_refused("merged: its results are for seed 6, not 5"));
}

TEST_F(Sharding, BadUsage) {
  EXPECT_THAT(grade({"--shard", "1/2"}), is_refused("--shard needs --seed"));
  for (const char* shard : {"0/2", "3/2", "1", "1/0", "a/b", "1/2/3", "1/501"}) {
    EXPECT_THAT(grade({"--shard", shard, "--seed", "5"}), is_refused("is not K/N"));
  }
}

TEST_F(Sharding, AnotherCompilerIsNamed) {
  for (const int most : {20, 21, 22, 23}) hand_in(std::to_string(most) + ".c", solver_up_to(most));
  grade_shard("1/2", "one");
  grade_shard("2/2", "two");
  sql("UPDATE assessments SET toolchain = 'gcc 99'", "two");
  EXPECT_THAT(merge({"one", "two"}),
              is_refused("two (shard 2/2) does not match one: it has 'gcc 99', not '"));
}

}  // namespace
}  // namespace sudoku
