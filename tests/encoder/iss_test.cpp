#include "encoder/formats/iss/iss.hpp"

#include <gmock/gmock.h>

#include <regex>

#include "encoder/formats/text/text.hpp"
#include "tests/support/program.hpp"
#include "tests/support/puzzles.hpp"

namespace nobodyhome::test {
namespace {

using testing::HasSubstr;

std::size_t count_of(const std::string& input, const ReadOptions& options = {}) {
  return models_of(encode_reduced(read_puzzle(input, options).puzzle)).size();
}

std::string repeated(const std::string& text, int times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

TEST(Iss, IsReadAsSavedOrLinked) {
  const Puzzle clean = puzzle_of(".Shape~4x4.~R1C1_1.Cage~7~R4C3~R4C4");
  EXPECT_EQ(clean.clues, puzzle_with("given: r1c1 = 1\ncage: r4c3 r4c4 = 7", 4).clues);
  for (const char* input : {
           "\xEF\xBB\xBF# a note\r\n.Shape~4x4\r\n\r\n  .~r1c1_1.\r\n.Cage~7~R4C3~\r\nR4C4.",
           "```\n.Cage~7~R4C3~R4C4.Given~R1C1_1.Shape~4x4\n```",
           "https://sigh.github.io/Interactive-Sudoku-Solver/"
           "?q=.Shape%7E4x4.~R1C1_1+.Cage~7~R4C3~R4C4&x=1",
           "<sigh.github.io/Interactive-Sudoku-Solver/?q=.Shape~4x4.~R1C1_1.Ca\nge~7~R4C3~R4C4>",
       })
    EXPECT_TRUE(puzzle_of(input) == clean) << input;
  EXPECT_TRUE(is_iss(".AntiKnight."));
  EXPECT_FALSE(is_iss(".X..\n....\n....\n...."));
}

TEST(Iss, FollowsItsRulesForListsAndRepeats) {
  const std::vector<std::pair<std::string, std::size_t>> counts{
      {".Var~X", 1152},
      {".Or.End", 0},
      {".Or..~R1C1_1.End", 72},
      {".Or.And.End.~R1C1_1.End", 288},
      {".Or.~R1C1_1~R1C2_2.~R1C1_2.End", 96},
      {".Replicate~B~R1C1.~R1C1_1.End", 72},
      {".Replicate~D.~R1C1_1_2.End", 48},
      {".Skyscraper~R1~1.Skyscraper~R1~4", 12},
      {".Skyscraper~R1~1.And.Skyscraper~R1~4.End", 0},
      {".Pair~Oj~_up~R1C1~R1C2~R1C3~R1C4", 12},
      {".NFA~QPfXqA~_~R1C1~R1C2", 192},
      {".Cage~0~R1C1~R1C2", 288},
      {".Var~A~a:b", 1152},
      {".EqualSum~R2C1~-~-~R3C3~-", 72},
      {".GreaterThan~R2C1~R2C2~R2C1", 144},
      {".Renban~R1C1~R1C2~R1C1", 0},
  };
  for (const auto& [items, count] : counts)
    EXPECT_EQ(count_of(".Shape~4x4" + items), count) << items;
  EXPECT_EQ(count_of(".Shape~4x4~0-4.Doppelganger.NoBoxes.Jigsaw~aabbaabbccddccdd.~R1C1_1~R1C2_2~"
                     "R1C3_3~R2C1_3~R3C1_2~R2C2_0"),
            6U);
  EXPECT_THAT(write_iss(puzzle_of("size: 2x4\nrules: classic\nlittle-killer: r3c1 -> r2c2 = 5")),
              HasSubstr("LittleKiller~5~R1C3"));
  EXPECT_EQ(count_of(".Shape~1x2~0-3~Raw.SumLine~2~R1C1~R1C2"), 5U);
}

TEST(Iss, NamesWhatIsWrongAndWhere) {
  const std::vector<std::pair<std::string, std::string>> refusals{
      {".Shape~4x4.Thermos~R1C1", "item 2, \"Thermos\": this type is unknown"},
      {".Or.Thermo~R1C1~R1C2", "item 1: this Or has no End"},
      {".Thermo~R1C1~R1C", "item 1, \"Thermo\": \"R1C\" is not a cell"},
      {".Or.AntiKnight.End.~R1C1_1", "item 2, \"AntiKnight\": it stands only at the top level"},
      {".Shape~4x4~~Raw.XSum~R1~4", "cannot stand on a Raw grid"},
      {".StrictXV.Or.X~R1C1~R1C2.End", "item 3: under a strict rule"},
      {".Replicate~C.~R1C9_1.End", "cannot move R1C9"},
      {".Shape~17x17", "at most 16"},
      {".Var~X~~99x99", "5000 extra cells"},
      {repeated(".Or", 40) + ".~R1C1_1" + repeated(".End", 40), "deep within each other"},
      {".Shape~16x16" + repeated(".Replicate~" + repeated("_", 42), 4) + repeated(".End", 4),
       "with its copies written out"},
      {".Regex~(1%7B99%7D)%7B99%7D~R1C1", "2000"},
  };
  for (const auto& [input, message] : refusals)
    EXPECT_THAT(refusal_of(input), HasSubstr(message)) << input;
}

TEST(Iss, RulesThatSettersKnowCanBeTypedByName) {
  EXPECT_TRUE(puzzle_of(".Windoku.StrictKropki.StrictXV") ==
              puzzle_of("size: 9\nrules: windoku, strict kropki, strict-xv"));
  EXPECT_THAT(text_of(puzzle_of(".Windoku")), HasSubstr("extra-region: r6c6 r6c7 r6c8 r7c6"));
  EXPECT_THAT(refusal_of("size: 7\nrules: windoku"), HasSubstr("no room for windows"));
}

TEST(Iss, IgnoringATypeLosesNoSolution) {
  EXPECT_EQ(count_of(".Shape~4x4.Or.Novel~R1C1.~R1C1_1.End", {.ignore = {"Novel"}}), 288U);
  EXPECT_EQ(count_of(".Shape~4x4.StrictKropki.WhiteDot~R1C1~R1C2", {.ignore = {"WhiteDot"}}), 288U);
}

TEST(Iss, IsABatchLineAndAnArgument) {
  const std::string empty = ".Shape~4x4";
  EXPECT_EQ(run({"count", empty, "--json"}).json()["count"], 288);
  const auto lines =
      run({"solve", "--batch", "-", "--json"}, {empty + "\n.Shape~1x1\n.Shape~4x4.Or.End\n"})
          .json_lines();
  ASSERT_EQ(lines.size(), 3U);
  EXPECT_EQ(lines[1]["status"], "unique");
  EXPECT_EQ(lines[2]["status"], "none");
}

TEST(Arguments, MayBeAGridOfFourCells) {
  EXPECT_EQ(run({"solve", "1...", "--rules", "classic"}).exit, 0);
  EXPECT_EQ(run({"check", "-", "1221; VX = 2"}, {"size: 2\nrules: classic\nextra-cells: VX"}).exit,
            0);
}

TEST(Iss, StatesNobodyHomeOrSaysWhatItCannot) {
  EXPECT_EQ(count_of(run({"convert", "-", "--to", "iss"}, {"size: 6\nrules: nobody-home"}).out),
            352U);
  EXPECT_THAT(run({"convert", "-", "--to", "iss"}, {"size: 25\nrules: classic"}).err,
              HasSubstr("more than 16"));
  EXPECT_THAT(run({"convert", "-", "--to", "iss"},
                  {"size: 4\nrules: classic\nconnected: r1c1 r1c2 r2c2 = 1"})
                  .err,
              HasSubstr("ISS cannot state \"connected"));
}

TEST(Regex, MatchesWhatTheStandardLibraryMatches) {
  for (const char* pattern : {"1*2+3?", "(12|3)*.", "[^1]{2,}1?", "(1|)(2|3){1,2}[1-2]*",
                              "((1*)*2)+", ".{4}", "1{0}[23]{3}1"}) {
    Solutions matches;
    const Puzzle puzzle =
        puzzle_of(std::string("size: 1x4\ndigits: 1-3\nrules: raw\nregex: r1c1-r1c4 = ") + pattern);
    for (const Solution& grid : sudoku_grids(puzzle)) {
      std::string word;
      for (const int digit : grid.digits) word += std::to_string(digit);
      if (std::regex_match(word,
                           std::regex(pattern == std::string("((1*)*2)+") ? "(1*2)+" : pattern)))
        matches.merge(as_set({grid}));
    }
    EXPECT_FALSE(matches.empty());
    EXPECT_EQ(models_of(encode_reduced(puzzle)), matches) << pattern;
  }
}

TEST(Iss, ReadsPaddedBase64AndYinYang) {
  EXPECT_EQ(count_of(".Shape~4x4.Regex~MTI=~R1C1~R1C2"), 24U);
  // The library's rule has the same shadings.
  EXPECT_EQ(count_of(".Shape~4x4.YinYang"), count_of("size: 4\nrules: yin-yang"));
}

TEST(Iss, WarnsOfAStringThatSeemsCutShort) {
  for (const char* text : {".Shape~4x4.~R1C1_1.~", ".Shape~4x4.~R1C1_1_"})
    EXPECT_THAT(in_words(read_puzzle(text).warnings), testing::Contains(HasSubstr("cut short")))
        << text;
  EXPECT_THAT(refusal_of(".Shape~4x4.Thermo~R1C1~R1C2~"), HasSubstr("cut off"));
  EXPECT_THAT(in_words(read_puzzle(".Shape~4x4.XSum~R1~6~").warnings), testing::IsEmpty());
}

TEST(Iss, IsNotTrustedWithTheNumbersOfUnknownRegions) {
  const std::string chaos = "size: 4\nrules: chaos-construction\n";
  const auto refusal_for = [&](const std::string& line) {
    return refusal_of([&] { write_iss(puzzle_of(chaos + line)); });
  };
  for (const char* line : {"require: box(r4c1) == 2", "require: box(r4c1) < box(r4c4)"})
    EXPECT_THAT(refusal_for(line), HasSubstr("number")) << line;
  EXPECT_EQ(refusal_for("require: box(r4c1) == box(r3c1)"), "no error");
  const std::string string = ".Shape~4x4.ChaosConstruction.NoBoxes";
  EXPECT_THAT(in_words(read_puzzle(string + ".~CC13_2").warnings),
              testing::ElementsAre(HasSubstr("numbers of the regions")));
  EXPECT_THAT(in_words(read_puzzle(string + ".SameValues~2~CC13~CC9").warnings),
              testing::IsEmpty());
}

TEST(Iss, GetsNoSandwichThatItWouldThrowOn) {
  const std::string short_rows = "size: 3x3\ndigits: 1-4\nboxes: none\nrules: classic\n";
  EXPECT_THAT(write_iss(puzzle_of(short_rows + "sandwich: r1c0 = 5")), HasSubstr(".Sandwich~5"));
  EXPECT_THAT(write_iss(puzzle_of(short_rows + "sandwich: r1c0 = 6")), HasSubstr(".Or.End"));
}

TEST(Iss, GetsAnXSumSpeltOutWhereDigitsOutnumberTheLine) {
  const std::string written =
      write_iss(puzzle_of("size: 2x2\ndigits: 0-9\nboxes: none\nrules: classic\nx-sum: r1c0 = 5"));
  EXPECT_THAT(written, testing::Not(HasSubstr("XSum")));
  EXPECT_EQ(count_of(written), 73U);
}

}  // namespace
}  // namespace nobodyhome::test
