#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/support/puzzles.hpp"

namespace nobodyhome::test {
namespace {

using testing::HasSubstr;

// The lines start at line 3.
std::string error_in(const std::string& lines) {
  return refusal_of("size: 9\nrules: classic\n" + lines);
}

std::vector<std::string> warnings_on(const std::string& lines) {
  return warnings_of("size: 9\nrules: classic\n" + lines);
}

TEST(LanguageErrors, ShowTheLineACaretAndTheNearestName) {
  EXPECT_EQ(error_in("require: all(\n  c > 0 for c in sightline)"),
            "line 4: the name \"sightline\" is not known; did you mean \"sightlines\"?\n"
            "  |   c > 0 for c in sightline)\n"
            "  |                  ^");
  EXPECT_EQ(error_in("require: r1c1 − 1 ≥"),
            "line 3: expected a number, a cell, a name or a bracket, but the line ends\n"
            "  | require: r1c1 − 1 ≥\n"
            "  |                    ^");
}

TEST(LanguageErrors, SayWhatToWriteInstead) {
  for (const auto& [lines, message] : std::vector<std::pair<std::string, std::string>>{
           {"require: r1c1 = 2", "write =="},
           {"require: r1c1 / 2 == 2", "written //"},
           {"require: r1c1 > 1 && r1c2 > 1", "write and"},
           {"require: r1c1 > 1 AND r1c2 > 1", "small letters"},
           {"require: all(i for i in range(3))", "A..B"},
           {"require: rows[1][1:3] == []", "xs[2..4]"},
           {"require: r1c1 in {1, 2}", "[1, 2, 3]"},
           {"require: r1c1 > 1.5", "whole numbers"},
           {"require: 2r1c1 > 1", "write *"},
           {"require: true", "write True"},
           {"require: if r1c1 > 1 then r1c2 > 1", "not A or B"},
           {"require: rows[0][1] > 1", "count from 1"},
           {"require: rows[1][0..2] == []", "count from 1"},
           {"require: r10c1 > 1", "outside the 9x9 grid"},
           {"require: n > 1", "\"N\""},
           {"require: c > 1 for c in cells", "all(...) or any(...)"},
           {"require: rows[1] > 3", "this is a list"},
           {"require: r1c1 in [1..3]", "no [ ] around"},
           {"require: sum(r1c1, r1c2) == 3", "sum([r1c1, r1c2])"},
           {"require: sum(rows) == 3", "lists themselves"},
           {"require: row(3) == 3", "needs a cell"},
           {"require: all(a < b for a, b in rows)", "list of 2"},
           {"require: all(i > 0 for i in 1..r1c1)", "may not depend on the digits"},
           {"require: 2 ** r1c1 > 8", "may not depend on the digits"},
           {"require: [c for c in cells if c > 2][1] == 3", "needs the order"},
           {"require: len(steps(c for c in cells if c > 2)) == 3", "needs the order"},
           {"require: thermo(c for c in rows[1] if c > 2)", "needs the order"},
           {"require: renbam(rows[1])", "\"renban\""},
           {"require: sandwich([r1c1, r1c2], 3)", "a whole row or column"},
           {"require: equal_sum([[r1c1, r1c2], [r3c3]])", "not a list of lists"},
           {"require: minimum([r1c1, r1c2])", "one cell at a time"},
           {"require all(c > 1 for c in columns[1])", "needs a colon"},
           {"unknown d in 1..N", "needs a colon"},
           {"require: r1c1 < 3\n  and r1c2 < 3", "while a bracket is open"},
           {"rule: anti king\n  require: r1c1 > 1\nrules: anti king", "in one word"},
           {"regions: unknown\nboxes: 3x3", "gives them"},
           {"r1c1: 3", "given: r1c1 = 3"},
           {"require: anti_knight(cells)", "rules: anti-knight"},
           {"require: (r1c1 > 1\ncage: r1c1 r1c2", "never closed"},
           {"require: r1c1 > 1)", "never opened"},
           {"define: f(x) = f(x - 1)", "its own definition"},
           {"require: a > 1\ndefine: a = 2", "must come before"},
           {"define: a = 1\ndefine: a = 2", "already defined on line 3"},
           {"define: r1c1 = 1", "is a cell"},
           {"unknown: s[cell] in 0..1\nrequire: s > 0", "write s[c]"},
           {"unknown: s[row] in 0..1", "cell or edge"},
           {"unknown: d in 5..1", "empty"},
           {"unknown: d in 1..r1c1", "may not depend"},
           {"unknown: d in [1, 3]", "rise by 1"},
           {"rules: doublers\nunknown: doubled in 0..1", "taken by another unknown"},
           {"says: Hello.", "just below a statement"},
           {"require: r1c1 > 1\nlooks: line", "a kind or an unknown"},
           {"kind: k(cells) = True\nlooks: greeen line", "\"green\""},
           {"kind: k(cells, n) = True\nk: r1c1", "needs a value for n"},
           {"kind: k(cells) = True\nk: r1c1 = 3", "takes no value"},
           {"kind: product(cells) = True\nprodcut: r1c1", "\"product\""},
           {"kind: size(cells) = True", "needs another name"},
           {"kind: cage(cells) = True\nkiller: r1c1 r1c2", "needs another name"},
           {"kind: k(cells) = cells > 1\nk: r1c1", "for the clue \"k r1c1\": line 3"},
           {"rule: mine\nrequire: r1c1 > 1\nrules: mine", "indent them"},
           {"rule: mine\n  define: a = 1\nrequire: a == 1", "rules: mine"},
           {"rule: mine\n  kind: k(cells) = True\nk: r1c1", "rules: mine"},
           {"rule: mine\n  title: Mine", "cannot be part of the rule"},
           {"yin: r1c1", "rules: yin-yang"},
           {"rules: doubler", "\"doublers\""},
           {"regions: unknown\nboxes: 9x1", "gives them"},
           {"digits: 0-9\nrules: schrodinger\nquadruple: r1c1 = 1", "cells may have two"},
       })
    EXPECT_THAT(error_in(lines), HasSubstr(message)) << lines;
  EXPECT_THAT(refusal_of("size: 9\nrequire: r1c1 > 1"), HasSubstr("must say which rules apply"));
}

// Each definition uses the one before it twice.
std::string chain_of(const std::string& first, const std::string& next, int length) {
  std::string text = "define: f0(x) = " + first + '\n';
  for (int i = 1; i <= length; ++i)
    text += fmt::format("define: f{}(x) = {}\n", i,
                        fmt::format(fmt::runtime(next), fmt::format("f{}", i - 1)));
  return text + fmt::format("require: f{}(r1c1) == 1", length);
}

TEST(LanguageErrors, RefuseWhatIsPastALimit) {
  std::string long_sum = "require: 0 < r1c1";
  for (int i = 0; i < 5000; ++i) long_sum += " + 1";
  std::string values;
  for (int i = 0; i < 21; ++i) values += "value: c = value(c)\n";
  for (const auto& [lines, message] : std::vector<std::pair<std::string, std::string>>{
           {"require: " + std::string(100'000, '(') + '1' + std::string(100'000, ')'), "deep"},
           {"require: " + std::string(100'000, '-') + '1', "deep"},
           {long_sum, "deep"},
           {chain_of("x", "{0}(x)", 300), "deep"},
           {chain_of("abs(x - r1c2) // 2", "{0}({0}(x))", 20), "deep"},
           {chain_of("[x]", "{0}({0}(x))", 20), "deep"},
           {chain_of("x", "{0}(x) - {0}(x)", 60), "steps"},
           {"require: len(1..1000000000000) > 0", "steps"},
           {"require: 9223372036854775807 > 0", "at most"},
           {"require: 1000000000000 * 1000000000000 > 0", "could pass"},
           {"require: prod(cells) > 0", "could pass"},
           {"require: prod(rows[1]) == prod(rows[2]) + 1", "could pass"},
           {"require: 2 ** 1000 > 0", "exponent"},
           {"require: cage(c for c in cells if c > 1)", "different clues"},
           {"unknown: d in 0..10000", "at most 10000 values"},
           {"unknown: d[cell] in 0..5000", "in all"},
           {"value: c = 1000 * c", "must lie between"},
           {values, "at most 20"},
       })
    EXPECT_THAT(error_in(lines), HasSubstr(message)) << lines.substr(0, 100);
}

TEST(LanguageErrors, WarnOfWhatSaysNothingOrTooMuch) {
  using testing::ElementsAre;
  for (const std::string expression : {"True", "r1c1 > 0", "r1c1 == r1c1", "r1c1 < 5 or r1c1 > 3",
                                       "all(c * c < 82 for c in cells)", "all([])"})
    EXPECT_THAT(warnings_on("require: " + expression),
                ElementsAre(HasSubstr("line 3: this require is always true")))
        << expression;
  for (const std::string expression :
       {"1 > 2", "sum(rows[1]) > 81", "r1c1 * r1c2 == 11", "distinct(cells)", "rows[10][1] > 0"})
    EXPECT_THAT(warnings_on("require: " + expression), ElementsAre(HasSubstr("always false")))
        << expression;
  EXPECT_THAT(warnings_on("unknown: d in 1..2"),
              ElementsAre(HasSubstr("nothing mentions the unknown d")));
  EXPECT_THAT(warnings_on("rule: mine\n  require: r1c1 > 1"),
              ElementsAre(HasSubstr("the rule mine is not enforced")));
  EXPECT_THAT(warnings_on("unknown: d in 1..2\nrequire: r1c1 > d"), ElementsAre());
  EXPECT_THAT(warnings_on("kind: k(cells, n) = sum(cells)\n looks: cage\nk: r1c1 = 3"),
              ElementsAre(HasSubstr("line 3: the clues of this kind are always true")));
  EXPECT_THAT(warnings_on("kind: k(cells) = cells[3] > 1\n looks: cage\nk: r1c1 r1c2"),
              ElementsAre(HasSubstr("can never hold")));
  EXPECT_THAT(
      warnings_on("kind: k(cells) = True\n looks: cage\nk: r1c1\nvalue: c = c + marked(c, k)"),
      ElementsAre());
}

}  // namespace
}  // namespace nobodyhome::test
