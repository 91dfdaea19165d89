// Letters, hidden values, directions, clues on one cell, edge or corner, and empty cells.

#include <gmock/gmock.h>

#include <bit>

#include "encoder/base/strings.hpp"
#include "tests/support/program.hpp"
#include "tests/support/puzzles.hpp"

namespace nobodyhome::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

const std::string small_sudoku = "size: 4\nrules: classic\ngiven: r4c4 = 1\n";

// It also holds the clauses to the plain check.
std::size_t solutions_with(const std::string& text) {
  const Puzzle puzzle = puzzle_of(text);
  const Solutions solutions = as_set(brute_force(puzzle));
  EXPECT_TRUE(models_of(encode_plain(puzzle)) == solutions) << text;
  EXPECT_TRUE(filtered_solutions_of(puzzle).value_or(solutions) == solutions) << text;
  return solutions.size();
}

std::string picture_of(const std::string& text, const std::string& option = "--start") {
  return run({"render", "-", option}, {text}).out;
}

TEST(Letters, StandForEachDigitInTurn) {
  for (const std::string line :
       {"cage: r1c1 r2c2 = A", "total: r1c1..r2c3 = 1A", "little-killer: r0c0 -> r1c1 = AA",
        "sum: r1c1 r1c2 = A", "given: r1c1 r2c3 = A", "allowed: r1c1 = A 2",
        "quadruple: r2c2..r3c3 = A A", "difference: r1c1 r1c2 = A", "whispers: r1c1 r2c2 r3c3 = A",
        "sandwich: r2c0 = A", "x-sum: r0c2 = A", "skyscraper: r1c5 = A", "numbered-room: r0c1 = A",
        "product-cage: r1c1 r1c2 r2c3 = 1A", "outside-digits: r2c0 = A 4",
        "either: (cage: r1c1 r1c2 = A) (given: r3c3 = A)"}) {
    std::size_t expected = 0;
    for (const std::string digit : {"1", "2", "3", "4"})
      expected += brute_force(puzzle_of(small_sudoku + replaced(line, "A", digit))).size();
    EXPECT_GT(expected, 0U) << line;
    EXPECT_EQ(solutions_with(small_sudoku + line), expected) << line;
  }
}

TEST(Letters, MayBeDeclaredAndNeverLeadWithZero) {
  const auto count = [](const std::string& lines) { return solutions_with(small_sudoku + lines); };
  EXPECT_EQ(count("unknown: X in 3..7\ncage: r1c1 r1c2 = X\ncage: r3c1 r4c1 = X"),
            count("equal-sum: r1c1 r1c2 | r3c1 r4c1"));
  EXPECT_EQ(count("unknown: A in 0..9\nunknown: B in 0..9\ntotal: r1c1 r2c2 r3c3 = AB"),
            count("require: r1c1 + r2c2 + r3c3 >= 10"));
}

TEST(HiddenValues, StandForAnyNumberThatFits) {
  for (const auto& [line, meaning] : std::vector<std::pair<std::string, std::string>>{
           {"cage: r1c1 r2c3 = _", "r1c1 != r2c3"},
           {"total: r1c1 r2c2 r3c3 = ??", "r1c1 + r2c2 + r3c3 >= 10"},
           {"total: r1c1..r2c3 = _4", "sum(rows[1][1..3] + rows[2][1..3]) == 14"},
           {"x-sum: r1c0 = 1?", "r1c1 == 4"},
           {"ratio: r1c1 r1c2 = _", "r1c1 % r1c2 == 0 or r1c2 % r1c1 == 0"},
           {"sum-line: r1c1 r2c2 = _", "True"},
           {"quadruple: r2c2..r3c3 = 1 ? 1",
            "count(c == 1 for c in [r2c2, r2c3, r3c2, r3c3]) == 2"},
           {"product-cage: r1c1 r1c2 r2c3 = _2", "r1c1 * r1c2 * r2c3 in [12, 32]"},
           {"outside-digits: r2c0 = _ 4", "4 in [r2c1, r2c2]"}}) {
    EXPECT_EQ(solutions_with(small_sudoku + line),
              brute_force(puzzle_of(small_sudoku + "require: " + meaning)).size())
        << line;
  }
}

TEST(LettersAndHiddenValues, AreShownAsTypedAndSurviveEachFormat) {
  const std::string text =
      small_sudoku + "rules: japanese-sums\ncage: r1c1..r2c2 = A?\njapanese-sum: r3c0 = ? 3\n";
  const std::string written = text_of(puzzle_of(text));
  EXPECT_THAT(written, HasSubstr("cage: r1c1 r1c2 r2c1 r2c2 = A_\njapanese-sum: r3c0 = _ 3\n"));
  for (const std::string format : {"text", "json", "fpuzzles", "scl"})
    EXPECT_EQ(text_of(puzzle_of(run({"convert", "-", "--to", format}, {text}).out)), written)
        << format;
  EXPECT_THAT(picture_of(text),
              testing::AllOf(HasSubstr(">A?<"), HasSubstr(">?<"), HasSubstr("any number")));
  EXPECT_THAT(run({"convert", "-", "--to", "iss"}, {small_sudoku + "cage: r1c1 r1c2 = A"}).err,
              HasSubstr("cannot state the letters"));
}

TEST(ClueForms, AreRefusedWithTheCause) {
  for (const auto& [lines, message] : std::vector<std::pair<std::string, std::string>>{
           {"cage: r1c1 r1c2 = ?", "write _"},
           {"cage: r1c1 r1c2 = ab", "in capitals"},
           {"quadruple: r1c1..r2c2 = AB", "put spaces"},
           {"define: A = 7\ncage: r1c1 r1c2 = A", "cannot stand for a definition"},
           {"sight-arrows: r1c1", "needs a direction"},
           {"sight-arrows: r1c1 = up left up", "same direction twice"},
           {"boxes: none\nrules: deconstruction\nregion-sum: r1c1 r2c1",
            "boxes of a deconstruction"},
           {"boxes: none\nrules: deconstruction, doublers", "boxes of a deconstruction"},
           {"boxes: none\nrules: deconstruction\nrequire: box(r1c1) == 1",
            "boxes of a deconstruction"},
           {"boxes: none\nrules: deconstruction\nrequire: region_sum(rows[1])",
            "boxes of a deconstruction"},
           {"boxes: none\nrules: deconstruction\nrequire: len(segments(rows[1])) > 1",
            "boxes of a deconstruction"},
           {"cage: r1c1 r1c2 = A B", "takes one value"},
           {"cage: r1c1 r1c2 = 0A", "no 0 in front"},
           {"digits: 1-12\ngiven: r1c1 = A", "write a digit above 9 as a number"},
           {"unknown: X in 1..45\ncage: r1c1 r1c2 = 1X", "from 0 to 9"},
           {"unknown: X[cell] in 0..1\ncage: r1c1 r1c2 = X", "names something else"},
           {"weighted-sum: r1c1 = A 1", "takes no letters"},
           {"rules: negative-difference\ndifference: r1c1 r1c2 = A", "another rule reads"},
           {"cage: r1c1 r1c2 = A\nrequire: A > 1", "declare it"},
           {"off-by-one-cage: r1c1 r1c2 = _", "a hidden value is no one number"},
           {"kind: k(cs, n) = all(c == n for c in cs)\nk: r1c1 r2c3 = _", "compare it, once"},
           {"sight-arrows: r1c1 = 3", "is no direction"},
           {"rules: maze\nmaze-wall: r1c1 r2c2", "one edge"},
           {"rules: maze\nmaze-wall: r1c1.3", "not the middle of"},
           {"rules: maze\nmaze-wall: r1c0.5", "outside the 4x4 grid"},
           {"rules: galaxies\ngalaxy: r1c1 r3c3", "a line of its own"},
           {"kind: k[corner](cs) = True\nk: r1c1 r1c2", "one corner"},
           {"rules: empty-cells\nsandwich: r1c0 = 3", "may stay empty"},
           {"rules: empty-cells, non-consecutive", "may stay empty"},
           {"digits: 0-3\nrules: empty-cells", "0 is a digit"},
           {"rules: deconstruction", "boxes: none"}})
    EXPECT_THAT(refusal_of("size: 4\nrules: classic\n" + lines), HasSubstr(message)) << lines;
}

TEST(ClueForms, HaveSeveralSpellingsOfAPointAndADirection) {
  const auto written = [](const std::string& line) {
    return text_of(puzzle_of(small_sudoku + "rules: galaxies, maze\n" + line));
  };
  for (const std::string place :
       {"r1.5c2.5", "R1.5C2.5", "r2c2+r1c3", "r1c2..r2c3", "r2c3 r1c2 r2c2 r1c3"})
    EXPECT_THAT(written("galaxy: " + place), HasSubstr("galaxy: r1c2 r1c3 r2c2 r2c3\n")) << place;
  EXPECT_THAT(written("maze-door: r1c2+r1c1, r2.5c1"),
              HasSubstr("maze-door: r1c2 r1c1\nmaze-door: r2c1 r3c1\n"));
  for (const std::string ways : {"right down-left", "→↙", "Right, Down-Left"})
    EXPECT_THAT(written("sight-arrows: r2c2 = " + ways), HasSubstr("r2c2 = right down-left\n"))
        << ways;
}

TEST(ClueForms, OnOneCellAreBlamedOneByOne) {
  const Output output =
      run({"why", "-", "--json"},
          {small_sudoku + "kind: high[cell](c) = c > 2\n looks: circle\nhigh: r1c1 r4c4 r2c3"});
  EXPECT_EQ(output.json()["conflict"][1]["cells"], nlohmann::json{"r4c4"});
}

TEST(ClueForms, WarnOfLikelySlips) {
  const auto warnings = [](const std::string& lines) { return warnings_of(small_sudoku + lines); };
  const std::string kind =
      "kind: k(cs) = count(n ASKS for c in cs for n in neighbours(c)) == 2\n looks: cage\nk: r1c1 "
      "r1c2";
  EXPECT_THAT(warnings(replaced(kind, "n ASKS", "n in cs")),
              ElementsAre(HasSubstr("among(c, cs)")));
  EXPECT_THAT(warnings(replaced(kind, "n ASKS", "+n in cs")), IsEmpty());
  EXPECT_THAT(warnings("require: r1c1 in rows[2][3..4]"), IsEmpty());
  const std::string bare = "kind: k(cs) = cs[1] > 1\nk: r1c1\n";
  EXPECT_THAT(warnings(bare), ElementsAre(HasSubstr("k has no look")));
  EXPECT_THAT(warnings(bare + "restyle: k circle"), IsEmpty());
  EXPECT_THAT(warnings("total: r1c1..r2c3 = 1O"), ElementsAre(HasSubstr("read as a letter")));
  EXPECT_THAT(warnings("skyscraper: r0c1 = N\nrequire: r1c1 < N"),
              ElementsAre(HasSubstr("not the letter N")));
}

TEST(ClueForms, MayAskForADirection) {
  const Output output = run({"suggest", "-", "--json", "--top", "8"},
                            {"size: 4\nrules: classic\nsight-arrows: r2c2 = ?"});
  EXPECT_EQ(output.json()["suggestions"].size(), 8U);
}

TEST(DiagonalMaze, HasNoGapBetweenAWallAndAHole) {
  const std::string maze =
      "size: 3\ndigits: 1-1\nrules: raw, diagonal-maze\nholes: r2c2\nmaze-start: r1c2\nmaze-end: "
      "r2c1\nrequire: len(path) == 2\n";
  EXPECT_EQ(run({"count", "-", "--json"}, {maze}).json()["count"], 1);
  EXPECT_EQ(run({"count", "-", "--json"}, {maze + "maze-wall: r1c1.5"}).json()["count"], 0);
}

TEST(ClueForms, LeaveAnExtraCellItsName) {
  EXPECT_EQ(
      solutions_with(small_sudoku +
                     "extra-cells: letters\nextra-cells: up\nrequire: letters == 2 and up == 3"),
      72U);
}

const std::string with_gaps = "size: 3\ndigits: 1-2\nrules: empty-cells\n";

TEST(EmptyCells, MayRepeatAndCountAsZero) {
  // Rooks of two colours, of which none attacks its own colour or shares a square.
  std::vector<unsigned> rooks;
  for (unsigned set = 0; set < 512; ++set) {
    if (std::ranges::all_of(std::array{07U, 070U, 0700U, 0111U, 0222U, 0444U},
                            [&](unsigned line) { return std::popcount(set & line) <= 1; }))
      rooks.push_back(set);
  }
  std::size_t all = 0;
  std::size_t with_a_cage = 0;
  for (const unsigned ones : rooks) {
    for (const unsigned twos : rooks) {
      all += (ones & twos) == 0 ? 1 : 0;
      with_a_cage +=
          (ones & twos) == 0 && (ones & 0421U) == 0 && std::popcount(twos & 0421U) == 1 ? 1 : 0;
    }
  }
  EXPECT_EQ(solutions_with(with_gaps), all);
  EXPECT_EQ(solutions_with(with_gaps + "cage: r1c1 r2c2 r3c3 = 2"), with_a_cage);
  EXPECT_LT(solutions_with(with_gaps +
                           "rules: anti-king\nrequire: count(empty(c) for c in cells) == 4 + N"),
            all);
  // A given that is empty rules out no other empty cell.
  const std::string given = with_gaps + "given: r1c1 r2c2 r3c3 = 0";
  std::size_t in_parts = 0;
  for (const std::string part : {"1/2", "2/2"})
    in_parts +=
        run({"count", "-", "--part", part, "--json"}, {given}).json()["count"].get<std::size_t>();
  EXPECT_EQ(in_parts, solutions_with(given));
}

TEST(EmptyCells, AreNoRepeatInAGalaxyAndAreNotSeen) {
  const std::string row = "size: 1x3\ndigits: 1-3\nboxes: none\nrules: empty-cells\n";
  EXPECT_EQ(solutions_with(row + "rules: galaxies\ngalaxy: r1c2\ngiven: r1c1 r1c2 = 0"), 4U);
  EXPECT_EQ(solutions_with(row + "sight-arrows: r1c1 = right\ngiven: r1c2 = 0\n1.3"), 1U);
}

TEST(EmptyCells, MayBeAmongThePencilMarksOfALink) {
  const std::string text = with_gaps + "allowed: r2c2 = 0 1";
  EXPECT_EQ(puzzle_of(run({"convert", "-", "--to", "fpuzzles"}, {text}).out), puzzle_of(text));
}

TEST(EmptyCells, AreShownEmpty) {
  const std::string text = with_gaps + "given: r1c1 r1c2 r2c2 r2c3 r3c2 r3c3 = 0\n..1\n1..\n2..\n";
  Scratch scratch;
  const std::string file = scratch.write("gaps.txt", text);
  const Output json = run({"solve", file, "--json"});
  EXPECT_EQ(json.json()["solutions"][0]["grid"].dump(),
            "[[null,null,1],[1,null,null],[2,null,null]]");
  const Output report = run({"solve", file});
  EXPECT_THAT(report.out, HasSubstr("| . . 1 |"));
  for (const std::string& answer : {json.out, report.out})
    EXPECT_EQ(run({"check", file, "-"}, {answer}).exit, 0);
  EXPECT_THAT(picture_of(text, "--solution"), Not(HasSubstr(">0<")));
  for (const std::string format : {"text", "json", "scl"}) {
    const Output converted = run({"convert", file, "--to", format, "--with-solution"});
    EXPECT_EQ(puzzle_of(converted.out), puzzle_of(text)) << format;
    EXPECT_THAT(document_of(converted.out).solution(),
                ElementsAre(blank, blank, 1, 1, blank, blank, 2, blank, blank))
        << format;
  }
}

TEST(RuleSearch, GoesByNamesAndSentences) {
  const auto names = [](const std::string& words) {
    std::vector<std::string> found;
    const nlohmann::json answer = run({"rules", "--search", words, "--json"}).json();
    for (const nlohmann::json& rule : answer["rules"]) found.push_back(rule["name"]);
    return found;
  };
  EXPECT_THAT(names("Galax"), ElementsAre("galaxies", "galaxy"));
  EXPECT_THAT(names("dutch whispers"), ElementsAre("whispers"));
  EXPECT_THAT(names("chessboard"), ElementsAre("battenburg"));
  EXPECT_EQ(run({"rules", "--search", "zebra"}).exit, 1);
}

}  // namespace
}  // namespace nobodyhome::test
