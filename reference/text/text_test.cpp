#include <gtest/gtest.h>

#include "text/decode.h"
#include "text/printable.h"
#include "text/strings.h"

namespace sudoku {
namespace {

using namespace std::string_literals;

TEST(DecodeText, DropsTheMarkAndUnifiesLineEnds) {
  EXPECT_EQ(decode_text("\xEF\xBB\xBFx\r\ny\rz\r\r\n"), "x\ny\nz\n");
}

TEST(DecodeText, ReadsUtf16OfEitherOrderMarkedOrNot) {
  EXPECT_EQ(decode_text("\xFF\xFEh\0\xE9\0\x3D\xD8\x00\xDE"s), "hé😀");
  EXPECT_EQ(decode_text("\xFE\xFF\0h\0i"s), "hi");
  EXPECT_EQ(decode_text("h\0i\0\r\0\n\0"s), "hi\n");
  EXPECT_EQ(decode_text("\0h\0i"s), "hi");
}

TEST(DecodeText, ReadsStrayBytesAsWindows1252) {
  EXPECT_EQ(decode_text("caf\xE9 \x80\x93\x9F é"), "café €“Ÿ é");
}

TEST(PlainSpaces, MendsTextCopiedFromAPage) {
  EXPECT_EQ(plain_spaces("int\u00A0x\u200B;\u3000é"), "int x; é");
}

TEST(Printable, EscapesWhatATerminalWouldObey) {
  EXPECT_EQ(printable("a\x1b[2J\r\n\xFF\u009B\u200Fé"), "a\\x1b[2J\\x0d\\x0a\\xff\\u009b\\u200fé");
}

TEST(Printable, DisarmsRunnerCommands) {
  EXPECT_EQ(printable("  ::error::x"), "  \\x3a:error::x");
  EXPECT_EQ(printable("a ##[error]b"), "a ##\\x5berror]b");
  EXPECT_EQ(printable("std::vector"), "std::vector");
}

TEST(Excerpt, CutsAtCharactersNotBytes) {
  EXPECT_EQ(excerpt("éééééé", 6), "éééééé");
  EXPECT_EQ(excerpt("ééééééé", 6), "ééé...");
}

TEST(ShellWord, QuotesOnlyWhereNeeded) {
  EXPECT_EQ(shell_word("a/b.cpp"), "a/b.cpp");
  EXPECT_EQ(shell_word("it's $x"), "'it'\\''s $x'");
}

TEST(ParseNumber, TakesOnlyAWholeNumberThatFits) {
  EXPECT_EQ(parse_number<int>("010"), 10);
  EXPECT_EQ(parse_number<std::uint8_t>("261"), std::nullopt);
  EXPECT_EQ(parse_number<int>("1x"), std::nullopt);
}

}  // namespace
}  // namespace sudoku
