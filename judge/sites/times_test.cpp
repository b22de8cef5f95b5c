#include "sites/times.h"

#include <gtest/gtest.h>

#include <utility>
#include <vector>

namespace sudoku {
namespace {

using Readings = std::vector<std::pair<std::string, std::string>>;

std::string text_of(const std::optional<Time>& time) {
  return time ? time_text(*time) : "none";
}

TEST(Times, AreReadAsSitesWriteThemAndComeBackFromTheirText) {
  for (const auto& [text, time] :
       Readings{{"2026-09-20 9:05", "2026-09-20 09:05:00"},
                {"2026/9/2 23:59:20", "2026-09-02 23:59:20"},
                {"2026-09-21T04:59:30Z", "2026-09-21 04:59:30 +00:00"},
                {"2026-09-20 22:30:00.500000000 -07:00", "2026-09-20 22:30:00 -07:00"},
                {"2026-09-20T22:30+0545", "2026-09-20 22:30:00 +05:45"},
                {"2026-09-20 22:30 -00:30", "2026-09-20 22:30:00 -00:30"},
                {"Friday, 20 September 2024, 12:35\u202fAM", "2024-09-20 00:35:00"},
                {"Sept 20, 2024 1235 p.m.", "2024-09-20 12:35:00"},
                {"Sep 20, 2026 at 11:59pm", "2026-09-20 23:59:00"}}) {
    EXPECT_EQ(text_of(parse_time(text)), time) << text;
    EXPECT_EQ(parse_time(time), parse_time(text)) << text;
  }
}

TEST(Times, WhatCouldBeReadInTwoWaysIsNotRead) {
  for (const char* text :
       {"", "2026-09-20", "01/02/2026 10:00", "2026-02-30 10:00", "2026-09-20 24:30", "46285.99",
        "2026-09-20 10:00 CST", "2026-09-20 10:00 localtime", "2026-09-20 10:00 /etc/localtime",
        "2026-09-20 10:00 America/../localtime", "2026-09-20 10:00 America/Gotham",
        "2026-09-20 10:00 +25:00"}) {
    EXPECT_EQ(text_of(parse_time(text)), "none") << text;
  }
}

TEST(Times, ADeadlineLastsToTheEndOfWhatItNames) {
  for (const auto& [text, time] :
       Readings{{"2026-09-20 23:59", "2026-09-20 23:59:59"},
                {"2026-09-20 23:59:00", "2026-09-20 23:59:00"},
                {"2026-09-20", "2026-09-20 23:59:59"},
                {"2026-09-20 America/Chicago", "2026-09-20 23:59:59 -05:00"},
                {"2026-12-20 12:00 America/Chicago", "2026-12-20 12:00:59 -06:00"},
                {"2026-11-01 01:30 America/Chicago", "2026-11-01 01:30:59 -06:00"},
                {"2026-01-10 12:00 Australia/Adelaide", "2026-01-10 12:00:59 +10:30"}}) {
    EXPECT_EQ(text_of(parse_deadline(text)), time) << text;
  }
}

}  // namespace
}  // namespace sudoku
