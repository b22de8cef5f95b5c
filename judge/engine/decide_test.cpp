#include "engine/decide.h"

#include <csignal>

#include "support/errors.h"

namespace sudoku {
namespace {

// A full answer, right for the empty grid unless its rows are all alike.
std::string answer_lines(bool right = true) {
  std::string lines;
  for (int row = 0; row < kSide; ++row) {
    lines += "row";
    for (int column = 0; column < kSide; ++column) {
      lines += " " + std::to_string(((right ? row * 3 + row / 3 : 0) + column) % kSide + 1);
    }
    lines += "\n";
  }
  return lines + "end\n";
}

Outcome decided(Ending ending, int code, const std::string& reply, Shortfall shortfall = {}) {
  return decide({.ending = ending, .code = code, .reply = reply, .shortfall = shortfall}, {}, {});
}

TEST(Decide, GivesEachEndingItsVerdictAndWords) {
  using enum Ending;
  using enum Verdict;
  const struct {
    Ending ending;
    int code;
    std::string reply;
    Verdict verdict;
    std::string words;
  } rows[] = {
      {kExited, 0, answer_lines(), kAccepted, ""},
      {kExited, 0, "memory\nerror forged\n" + answer_lines(), kAccepted, ""},
      {kExited, 0, answer_lines(false), kWrongAnswer, "column 1 holds 1"},
      {kExited, 0, answer_lines(false) + answer_lines(), kWrongAnswer, "column 1 holds 1"},
      {kExited, 0, "accepted\nCORRECT SOLUTION\n", kRunTimeError, "exit code 0"},
      {kExited, 11, answer_lines(), kRunTimeError, "exit code 11"},
      {kSignalled, SIGSEGV, answer_lines(), kRunTimeError, "memory that is not its own"},
      {kSignalled, SIGFPE, "", kRunTimeError, "dividing by zero"},
      {kSignalled, SIGABRT, "error assertion failed\n", kRunTimeError, "assertion failed"},
      {kSignalled, SIGSEGV, "memory\n", kMemoryLimitExceeded, "asked for more than"},
      {kSignalled, SIGSEGV, "stack\n", kMemoryLimitExceeded, "recursion"},
      {kMemoryLimit, 0, answer_lines(), kMemoryLimitExceeded, "256 MiB"},
      {kCpuLimit, 0, answer_lines(), kTimeLimitExceeded, "1 s of CPU time"},
      {kWallLimit, SIGKILL, "", kTimeLimitExceeded, "asleep"},
      {kThreadLimit, SIGKILL, "", kRunTimeError, "128 threads"},
  };
  for (const auto& row : rows) {
    const Outcome outcome = decided(row.ending, row.code, "started\n" + row.reply);
    EXPECT_EQ(outcome.verdict, row.verdict) << outcome.summary();
    EXPECT_THAT(outcome.summary(), HasSubstr(row.words));
  }
}

TEST(Decide, WhatSaysNothingAboutTheSubmissionIsAnError) {
  const auto error = [](Ending ending, const std::string& reply, Shortfall shortfall = {}) {
    return error_of([&] { decided(ending, SIGSEGV, reply, shortfall); });
  };
  EXPECT_THAT(error(Ending::kStarved, "started\n"), HasSubstr("overloaded"));
  EXPECT_THAT(error(Ending::kExited, ""), HasSubstr("the driver did not start"));
  EXPECT_THAT(error(Ending::kSignalled, "started\nstack\n", {.stack = 8 * kMiB}),
              HasSubstr("8 MiB; raise it (see 'ulimit -H -s')"));
  EXPECT_THAT(error(Ending::kSignalled, "started\nmemory\n", {.address_space = kMiB}),
              HasSubstr("ulimit -H -v"));
}

TEST(Decide, ALowHostLimitExcusesOnlyWhatItCouldHaveCaused) {
  const Shortfall low{8 * kMiB, 100 * kMiB};
  EXPECT_EQ(decided(Ending::kSignalled, SIGSEGV, "started\n", low).verdict, Verdict::kRunTimeError);
  EXPECT_EQ(decided(Ending::kExited, 0, "started\nmemory\n" + answer_lines(), low).verdict,
            Verdict::kAccepted);
}

TEST(Decide, DoubtsWhatABusyHostCanCause) {
  EXPECT_FALSE(is_doubtful({Ending::kCpuLimit}));
  EXPECT_TRUE(is_doubtful({Ending::kStarved}));
  EXPECT_TRUE(is_doubtful({Ending::kSignalled, SIGKILL}));
  EXPECT_TRUE(is_doubtful({Ending::kSignalled, SIGTERM}));
  EXPECT_FALSE(is_doubtful({Ending::kSignalled, SIGSEGV}));
  EXPECT_FALSE(is_doubtful({Ending::kMemoryLimit, SIGKILL}));
  EXPECT_FALSE(is_doubtful({Ending::kExited, SIGKILL}));
}

}  // namespace
}  // namespace sudoku
