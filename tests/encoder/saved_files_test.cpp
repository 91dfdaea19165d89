// Grids as sudoku programs, forums and spreadsheets save them, and clues as people type them.

#include <gmock/gmock.h>

#include "encoder/base/strings.hpp"
#include "encoder/formats/fpuzzles/fpuzzles.hpp"
#include "encoder/formats/link.hpp"
#include "encoder/formats/text/text.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/checker.hpp"
#include "tests/support/puzzles.hpp"

namespace nobodyhome::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Reading classic(const std::string& text) { return read_puzzle(text, {.rules = "classic"}); }

// A filled 16x16 with a blank in each row, each cell spelt by `spell` from its digit less one.
template <class Spell>
std::string sixteen(const std::string& blank_sign, const std::string& between, Spell spell) {
  std::string text;
  for (int row = 0; row < 16; ++row) {
    for (int column = 0; column < 16; ++column) {
      text +=
          (column == 0 ? "" : between) +
          (column == (5 * row + 1) % 16 ? blank_sign : spell((4 * row + row / 4 + column) % 16));
    }
    text += '\n';
  }
  return text;
}

std::string as_number(int value) { return std::to_string(value + 1); }

TEST(SavedFiles, GiveTheSameGridAsACleanOne) {
  const Puzzle clean = classic("1..4\n....\n.3..\n2...").puzzle;
  for (const char* text : {
           "1--4\n----\n-3--\n2---",
           "1 - | - 4\n- - | - -\n----+----\n- 3 | - -\n2 - | - -",
           "1-|-4\n--|--\n-----\n-3|--\n2-|--",
           "1**4\n****\n*3**\n2***",
           "*-----*\n|1x|X4|\n|XX|XX|\n|-----|\n|X3|XX|\n|2X|XX|\n*-----*",
           "1–—4\n––––\n–3––\n2–––",
           "1.!.4\n..!..\n--!--\n.3!..\n2.!..",
           "1--4-----3--2---",
           "[Properties]\nAuthor=x\n[Puzzle]\n1..4\n....\n.3..\n2...\n[State]\n12.4.....3..2...",
           "[CODE]1..4\n....\n.3..\n2...[/CODE]",
           "<pre>\n1..4\n....\n.3..\n2...\n</pre>",
           "> 1..4\n> ....\n> .3..\n> 2...",
           "`1..4.....3..2...`",
           "1..4 # the first row\n....\n.3..\n2...",
           "1..4.....3..2...  7.2",
           "1..4.....3..2...\tED=7.2/1.2/1.2",
           "ab12 1004000003002000 1.2",
           "17,\"1..4.....3..2...\",4",
           "sep=;\n1;;;4\n;;;\n;3;;\n2;;;",
           ",0,1,2,3\n0,1,0,0,4\n1,0,0,0,0\n2,0,3,0,0\n3,2,0,0,0",
           ",1,2,3,4\n1,1,,,4\n2,,,,\n3,,3,,\n4,2,,,",
           R"("","V1","V2","V3","V4"
"1",1,0,0,4
"2",0,0,0,0
"3",0,3,0,0
"4",2,0,0,0)",
           "row;c1;c2;c3;c4\nr1;1;;;4\nr2;;;;\nr3;;3;;\nr4;2;;;",
           "\tA\tB\tC\tD\n1\t1\t\t\t4\n2\t\t\t\t\n3\t\t3\t\t\n4\t2\t\t\t",
           R"(    1 2   3 4
A | 1 . | . 4
B | . . | . .
  +-----+----
C | . 3 | . .
D | 2 . | . .)",
           R"(|   | 1 | 2 | 3 | 4 |
|---|---|---|---|---|
| 1 | 1 |   |   | 4 |
| 2 |   |   |   |   |
| 3 |   | 3 |   |   |
| 4 | 2 |   |   |   |)",
           ",,,,,\n,,1,2,3,4\n,1,1,,,4\n,2,,,,\n,3,,3,,\n,4,2,,,\n,,,,,",
           ",1.0,2.0,3.0,4.0\n1.0,1.0,,,4.0\n2.0,,,,\n3.0,,3.0,,\n4.0,2.0,,,",
           "0,1,2,3\n1,0,0,4\n0,0,0,0\n0,3,0,0\n2,0,0,0",
           "A,B,C,D\n1,,,4\n,,,\n,3,,\n2,,,",
           "r1 1 . . 4\nr2 . . . .\nr3 . 3 . .\nr4 2 . . .",
           "1 1234 1234 4\n1234 1234 1234 1234\n1234 3 1234 1234\n2 4321 1234 1234",
           "size: 4\ngiven: r1c1 = 1\ngiven: r1c4 = 4\ngiven: r3c2 = 3\ngiven: r4c1 = 2",
           "size: 4x4\ngiven: r4c1 = 2\ngiven: r1c1 = 1\n1..4.....3......",
       }) {
    ASSERT_EQ(refusal_of(text), "no error") << text;
    EXPECT_TRUE(classic(text).puzzle == clean) << text;
  }
}

TEST(SavedFiles, WhatIsLeftOutIsWarnedOf) {
  for (const auto& [text, warning] : std::vector<std::pair<std::string, std::string>>{
           {",1,2,3,4\n1,1,,,4\n2,,,,\n3,,3,,\n4,2,,,", "labels"},
           {"[Puzzle]\n1..4.....3..2...\n[State]\n12.4.....3..2...", "[State]"},
           {"1..4.....3..2... 7.2", "only the grid was read"},
           {"1..4.....3..2... anti-king", "\"anti-king\" stands beside the grid"},
           {"Windoku\n1..4.....3..2...", "\"Windoku\" was taken as the title, not as a rule"},
           {"Sudoku X\n1..4.....3..2...", "not enforced"},
           {"https://example.com/x?bd=" + std::string(80, '0') + '1',
            "only the digits of the link"},
           {"1..4\n..0.\n.3..\n2...", "no warning"},
           {"1..0\n....\n.3..\n2...", "digits: 0-3"},
           {"size: 4\nxv: r1c1 r3c3 = V", "not neighbours"},
           {"size: 4\nwhite-dot: r1c1 r2c2", "not neighbours"},
           {"size: 4\nthermo: r1c1 r1c4", "written r1c1-r1c4"},
           {",,,,\n,1,,,\n,,,,2\n,,3,,\n,,,4,", "may be a margin"},
           {"x,1,2,3,4\n1,1,,,4\n2,,,,\n3,,3,,\n4,2,,,", "look like labels"},
           {"1,2,3,\n3,,,\n,1,,\n,,2,", "no warning"},
           {"regions: 1112 1122 3344 3344\nsize: 4", "has 5 cells"},
           {"size: 4\ncage: r1c1-r2c2", "not as a block"},
       }) {
    std::vector<std::string> warnings = in_words(classic(text).warnings);
    if (warnings.empty()) warnings.emplace_back("no warning");
    EXPECT_THAT(warnings, ElementsAre(HasSubstr(warning))) << text;
  }
  EXPECT_THAT(in_words(classic("title: Windoku\nsize: 4").warnings), IsEmpty());
}

TEST(SavedFiles, WhatCouldBeReadInTwoWaysIsRefused) {
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {"1-|-4\n--|--\n--|--\n-3|--\n2-|--", "a frame or a row of blanks"},
           {"1.*.4\n..*..\n*****\n.3*..\n2.*..", "a wall or blanks"},
           {"1..4.....3..2...,1..4.....3......", "two grids"},
           {"size: 6\n1..4\n....\n.3..\n2...", "must be 6x6"},
           {"size: 4\nAB..CD..BA..DC..", "no grid of this size"},
           {"1.004E+15,1234341243212143", "lost or damaged"},
           {"size: nine", "such as 9"},
           {"size: 4\nthermo: r1c1-r2c3", "not a straight or diagonal run"},
           {"size: 4\nthermo: r1c1-", "a cell on each side"},
           {"size: 4\nx: r1c1 r1c2 = V", "write \"xv:\""},
           {"size: 4\nthermomether: r1c1 r1c2", "\"thermometer\""},
           {"size: 4\ngerman-wisper-line: r1c1 r1c2", "did you mean"},
           {"size: 4\nrules: knight", "\"anti-knight\""},
           {fpuzzles_with(R"("thermometers":[{}])"), "\"thermometer\""},
           {sixteen(".", " ", [](int value) { return std::to_string(value); }), "digits: 0-15"},
       }) {
    EXPECT_THAT(refusal_of(text, {.rules = "classic"}), HasSubstr(cause)) << text;
  }
}

TEST(SavedFiles, LettersAreDigitsAboveNine) {
  const Puzzle clean = classic(sixteen(".", " ", as_number)).puzzle;
  const auto from = [](std::string_view signs) {
    return [=](int value) { return std::string(1, signs[value]); };
  };
  for (const auto& signs : {"ABCDEFGHIJKLMNOP", "abcdefghijklmnop", "123456789ABCDEFG"}) {
    for (const char* blank_sign : {".", "0", "x", "-"}) {
      for (const char* between : {"", " ", ","}) {
        const std::string text = sixteen(blank_sign, between, from(signs));
        EXPECT_TRUE(classic(text).puzzle == clean) << text;
        EXPECT_TRUE(classic(joined(words_of(text), between)).puzzle == clean)
            << "on one line: " << text;
        EXPECT_TRUE(classic("Monster Sudoku No 1\n" + text).puzzle.clues == clean.clues) << text;
      }
    }
  }
}

TEST(SavedFiles, AGridOfLettersWithNoRepeatedZeroCountsFromZero) {
  const Puzzle numbers =
      classic("digits: 0-15\n" + sixteen(".", " ", [](int value) { return std::to_string(value); }))
          .puzzle;
  EXPECT_EQ(numbers.clues.size(), 240U);
  EXPECT_TRUE(classic(sixteen(".", "", [](int value) {
                return std::string(1, "0123456789ABCDEF"[value]);
              })).puzzle == numbers);
}

TEST(SavedFiles, PencilMarksAreAllowedDigits) {
  std::string marks = "1........" + std::string(".23......");
  for (int cell = 2; cell < 81; ++cell) marks += "123456789";
  const Puzzle expected = classic("size: 9\ngiven: r1c1 = 1\nallowed: r1c2 = 2 3").puzzle;
  EXPECT_TRUE(classic(marks).puzzle == expected);
  EXPECT_THAT(refusal_of(marks.replace(0, 1, ".")), HasSubstr("r1c1 has none"));
}

TEST(SavedFiles, ALineMayHoldTheSolutionToo) {
  for (const char* line :
       {"1..4.....3..2...,1234341243212143", "7;1234341243212143;1004000003002000"}) {
    const Puzzle puzzle = classic(line).puzzle;
    EXPECT_EQ(puzzle.clues.size(), 4U);
    EXPECT_EQ(digits_in_a_line(classic(line).document.solution(), 4), "1234341243212143");
  }
}

TEST(SavedFiles, APayloadIsFoundUnderAnyAddress) {
  const std::string json = fpuzzles_with(R"("antiking":true)");
  const std::string link = sudokupad_link(json);
  for (const char* start :
       {"https://example.com/a/b/", "https://example.com/?x=1&p=", "http://example.com/#"})
    EXPECT_TRUE(puzzle_of(start + link.substr(link.find("fpuzzles"))) == puzzle_of(json)) << start;
}

TEST(TypedClues, TakeRunsAndCommonNames) {
  for (const auto& [typed, plain] : std::vector<std::pair<std::string, std::string>>{
           {"Thermometer: r1c1-r1c3", "thermo: r1c1 r1c2 r1c3"},
           {"thermo: r3c3 – r1c1-r1c2 # up", "thermo: r3c3 r2c2 r1c1 r1c2"},
           {"thermo: r1c1-r1c2 r1c2-r3c2 r4c3", "thermo: r1c1 r1c2 r2c2 r3c2 r4c3"},
           {"arrow: r1c1-r1c2->r2c3-r2c5", "arrow: r1c1 r1c2 -> r2c3 r2c4 r2c5"},
           {"Killer cage: r1c1-r2c1 = 5", "cage: r1c1 r2c1 = 5"},
           {"killer: r1c1", "cage: r1c1"},
           {"german-whispers: r1c1 r1c2", "whispers: r1c1 r1c2 = 5"},
           {"Dutch Whispers: r1c1 r1c2", "whispers: r1c1 r1c2 = 4"},
           {"white-dot: r1c1 r1c2\nblack_dot: r1c1 r2c1",
            "difference: r1c1 r1c2\nratio: r1c1 r2c1"},
           {"V: r1c1 r1c2\nlittlekiller: r0c0 -> r1c1 = 40",
            "xv: r1c1 r1c2 = V\nlittle-killer: r0c0 -> r1c1 = 40"},
           {"odd: r1c1-r1c2\nrules: antiknight nonconsecutive",
            "odd: r1c1 r1c2\nrules: anti-knight non-consecutive"},
       }) {
    EXPECT_TRUE(puzzle_with(typed, 9) == puzzle_with(plain, 9)) << typed;
  }
}

TEST(TypedClues, TwoGivensInOneCellAreBothKept) {
  const Puzzle puzzle = classic("given: r1c1 = 2\n1...............").puzzle;
  EXPECT_EQ(puzzle.clues.size(), 2U);
  EXPECT_TRUE(puzzle_of(text_of(puzzle)) == puzzle);
  EXPECT_TRUE(puzzle_of(write_fpuzzles(Document::of(puzzle))) == puzzle);
}

TEST(SavedGrids, PencilMarksAreReadOnAnyGridWithDigitsUpToNine) {
  const auto same = [](const std::string& shape, const std::string& grid,
                       const std::string& lines) {
    EXPECT_EQ(puzzle_of("rules: raw\n" + shape + grid).clues,
              puzzle_of("rules: raw\n" + shape + lines).clues)
        << grid;
  };
  same("size: 2\ndigits: 0-4\n", "04 1\n2 01234",
       "allowed: r1c1 = 0 4\ngiven: r1c2 = 1\ngiven: r2c1 = 2");
  same("size: 1x3\n", "12 3 123", "allowed: r1c1 = 1 2\ngiven: r1c2 = 3");
  for (const char* lines : {"04 .\n. 1", "allowed: r1c1 = 01"})
    EXPECT_THAT(refusal_of(std::string("rules: raw\nsize: 2\ndigits: 0-4\n") + lines),
                testing::HasSubstr("may be one digit or several"));
}

TEST(SavedGrids, AIsTenBesideTheDigitZero) {
  std::string grid = "rules: classic\n0A.F............";
  for (int row = 2; row <= 16; ++row) grid += "\n................";
  for (const char* digits : {"", "digits: 0-15\n"})
    EXPECT_EQ(puzzle_of(digits + grid).clues,
              puzzle_of("size: 16\ndigits: 0-15\nrules: classic\ngiven: r1c1 = 0\ngiven: r1c2 = "
                        "10\ngiven: r1c4 = 15")
                  .clues);
}

}  // namespace
}  // namespace nobodyhome::test
