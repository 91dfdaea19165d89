// Text that has been through a mail, a chat or a word processor.

#include <gmock/gmock.h>

#include "tests/support/program.hpp"
#include "tests/support/puzzles.hpp"

namespace nobodyhome::test {
namespace {

using testing::HasSubstr;

constexpr const char* plain_four = "size: 4\nrules: classic\n";

nlohmann::json counted_from(const std::string& text) {
  return run({"count", "-", "--json"}, {text}).json()["count"];
}

TEST(PastedText, KeepsSignsAndIndentationThroughAMailsQuoting) {
  EXPECT_EQ(counted_from("> size: 4\n> rules: classic\n> require: (r1c1 - r1c2\n>     > -2)"), 216);
  const std::vector<std::string> lines{
      "size: 4", "rules: classic, mine", "rule: mine",          "  require: (r1c1 - r1c2",
      "> -2)",   "rule: unused",         "  require: r4c4 == 1"};
  for (const char* marks : {"", ">", "> ", ">> ", "> > "}) {
    std::string text;
    for (const std::string& line : lines) text += marks + line + '\n';
    EXPECT_EQ(counted_from(text), 216) << text;
  }
}

TEST(PastedText, EndsALineWhereUnicodeDoes) {
  for (const std::string end : {"\u2028", "\u2029", "\u0085", "\v", "\f", "\r", "\r\n"}) {
    EXPECT_EQ(counted_from(plain_four + ("# corner" + end) + "given: r1c1 = 1"), 72);
    EXPECT_THAT(refusal_of(plain_four + ("# corner" + end) + "given: r9c9 = 1"),
                HasSubstr("line 4"));
    EXPECT_EQ(run({"solve", "--batch", "-", "--json", "--rules", "classic"},
                  {"1234341221434321" + end + "1234341221434321"})
                  .json_lines()
                  .size(),
              2U);
  }
}

TEST(PastedText, RefusesARuleWhoseLinesAreNotIndented) {
  for (const std::string says : {"", "  says: One.\n"}) {
    for (const char* rest : {"require: r1c1 == 1", "given: r1c1 = 1", "rules: extra", ""})
      EXPECT_THAT(refusal_of(plain_four + ("rule: extra\n" + says + rest)),
                  HasSubstr("line 3: the rule extra has no lines"))
          << says << rest;
  }
}

TEST(PastedText, NeverTakesAFormulaForTheTitle) {
  EXPECT_EQ(counted_from(plain_four + std::string("`require: r1c1 == 1`")), 72);
  for (const std::string line : {
           "- require: all(a + b != 7 for a, b in dominoes)",
           "\u2022 require: all(a + b != 7 for a, b in dominoes)",
           "**require: all(a + b != 7 for a, b in dominoes)**",
           "**require:** r1c1 == 1",
           "1. require: r1c1 == 1",
           "- rules: anti-knight",
           "- cage: r1c1 r1c2 = 3",
           "require: r1c1 == max(rows[1])\n  - max(squares[5])",
           "require: r1c1 == 4\n  - 1",
           "all(a + b != 7 for a, b in dominoes)",
           "- all(a + b not in [7] for a, b in dominoes)",
           "connected(c for c in cells if c % 2)",
           "require: r1c1 > r1c2\n  says: x\n  - max(squares[5])",
           "define: bonus = 1\nrequire: r1c1 > r1c2\n\n# why\n  + bonus",
           "require: r1c1 > r1c2\n\n  \u2212 max(squares[5])",
           "require: r1c1 > r1c2\n  \u2212 N",
           "define: bonus = 1\nrequire: r1c1 > r1c2\n  bonus + max(rows[1])",
           "rules: anti-knight,\n  anti-king",
       }) {
    for (const std::string& text : {plain_four + line, line + '\n' + plain_four})
      EXPECT_THAT(refusal_of(text), testing::StartsWith("line ")) << text;
  }
}

TEST(PastedText, StillTakesProseForTheTitle) {
  for (const std::string title : {"Rule of 45 = fun", "- Rules: as usual", "Killer (easy)"})
    EXPECT_THAT(document_of(title + '\n' + plain_four).title(), HasSubstr(title.substr(2)));
  for (const std::string title : {"**My puzzle**", "(by Bob)", "--- The grid ---", "[grid]",
                                  "Given digit(s)", "- My puzzle", "Anti-King"})
    EXPECT_EQ(counted_from(plain_four + ("require: r1c1 == 1\n" + title)), 72) << title;
}

}  // namespace
}  // namespace nobodyhome::test
