// Every command, on puzzles with rules of their own.

#include <gmock/gmock.h>

#include "encoder/formats/text/text.hpp"
#include "nobodyhome/solve.hpp"
#include "tests/support/program.hpp"
#include "tests/support/puzzles.hpp"

namespace nobodyhome::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

// Its one solution is 1234 3412 2143 4321, with the 4s shaded.
const std::string own_puzzle =
    "size: 4\nrules: classic, fours\n"
    "rule: fours\n"
    "  says: Shade the 4s.\n"
    "  unknown: shaded[cell] in 0..1\n"
    "    looks: #123456 shade\n"
    "  require: all(shaded[c] == (c == 4) for c in cells)\n"
    "unknown: gap in -3..3\n"
    "helper: spare in 1..5\n"
    "require: gap == r1c1 - r1c2 and spare > r1c1\n"
    "  says: The gap is the first digit less the second.\n"
    "kind: product(cells, total) = prod(cells) == total\n"
    "  says: Digits in a cage multiply to its number.\n"
    "  looks: red cage\n"
    "require: r4c1 > 1  # line 15\n"
    "  says: The <corner> is no 1.\n"
    "product: r2c1 r3c1 = 6\n"
    "1234\n34..\n.1.3\n..2.\n";

TEST(OwnRules, SolveGivesTheUnknownsButNoHelpers) {
  const json answer = run({"solve", own_puzzle, "--json"}).json();
  EXPECT_EQ(answer["status"], "unique");
  EXPECT_EQ(answer["rules"], json({"classic", "fours", "require", "product"}));
  EXPECT_EQ(answer["solutions"][0]["unknowns"],
            json::parse(R"({"gap": -1, "shaded": [[0,0,0,1], [0,1,0,0], [0,0,1,0], [1,0,0,0]]})"));
  EXPECT_THAT(answer["warnings"], testing::IsEmpty());
  EXPECT_EQ(run({"count", own_puzzle, "--json"}).json()["count"], 1);
  EXPECT_EQ(run({"candidates", own_puzzle, "--json"}).json()["unknowns"]["gap"], json({-1}));
}

TEST(OwnRules, SolutionsThatDifferOnlyInUnknownsAreSaidTo) {
  const std::string loose = own_puzzle + "unknown: d in 0..4\nrequire: d < r1c2";
  EXPECT_THAT(run({"solve", loose}).out, HasSubstr("only unknowns differ"));
  EXPECT_EQ(run({"solve", loose, "--json"}).json()["same_digits"], true);
  EXPECT_EQ(run({"solve", loose, "--digits-only"}).exit, 0);
}

TEST(OwnRules, UnknownRegionsAreNumberedFromOne) {
  const json answer = run({"solve",
                           "size: 2\ndigits: 0-1\nrules: classic\nregions: unknown\nrequire: "
                           "box(r1c2) == 2\n0.\n..",
                           "--json"})
                          .json();
  EXPECT_EQ(answer["solutions"][0]["unknowns"], json::parse(R"({"regions": [[1, 2], [1, 2]]})"));
  EXPECT_EQ(answer["status"], "unique");
}

TEST(OwnRules, ALoopIsDrawnInAReportThatCanBeChecked) {
  const std::string loop = "size: 2x3\nrules: raw, loop\nrequire: not on_loop(r1c3)\n111\n111";
  const std::string report = run({"solve", loop}).out;
  EXPECT_THAT(report, HasSubstr("link, drawn:\n·──·  ·\n│  │\n·──·  ·\nunique"));
  EXPECT_EQ(run({"check", loop, "-"}, {.input = report}).exit, 0);
}

TEST(OwnRules, CheckNamesTheInstanceThatFails) {
  const std::string grid = "1234341221434321";
  const json broken = run({"check",
                           "size: 4\nrules: classic\nrequire: all(a + b < 7 for a, b in "
                           "steps(columns[3]) + steps(rows[1]))\n  says: No 7.",
                           grid, "--json"})
                          .json();
  ASSERT_EQ(broken["violations"].size(), 1U);
  EXPECT_EQ(broken["violations"][0]["cells"], json({"r1c3", "r1c4"}));
  EXPECT_EQ(broken["violations"][0]["message"],
            "require on line 3 is broken for a = r1c3, b = r1c4 (r1c3=3 r1c4=4). No 7.");
  EXPECT_THAT(run({"check",
                   "size: 4\nrules: classic\nrequire: distinct(line[1] for line in [rows[1], "
                   "columns[2], rows[3]])",
                   grid})
                  .out,
              HasSubstr("(r1c2=2 r3c1=2)"));
}

TEST(OwnRules, CheckTakesWhatSolvePrintsAndSearchesForWhatIsLeftOut) {
  for (const std::string& solution :
       {run({"solve", own_puzzle}).out, run({"solve", own_puzzle, "--json"}).out,
        std::string("1234341221434321")})
    EXPECT_EQ(run({"check", own_puzzle, "-"}, {.input = solution}).exit, 0) << solution;
  EXPECT_THAT(run({"check", own_puzzle, "1234341221434321\ngap = 2"}).out,
              HasSubstr("require on line 10 is broken"));
  const Output none_fits = run({"check", own_puzzle + "require: gap > 0", "1234341221434321"});
  EXPECT_EQ(none_fits.exit, 1);
  EXPECT_THAT(none_fits.out,
              testing::AllOf(HasSubstr("require on line 10"), HasSubstr("require on line 22"),
                             Not(HasSubstr("line 15"))));
}

TEST(OwnRules, WhyNamesARequireByItsLineAndItsWords) {
  const std::string wrong =
      "size: 4\nrules: classic\nrequire: r1c1 > 2\nrequire: r1c2 > r1c1 + 1\n  says: It "
      "rises.\nrequire: r4c4 < 3";
  const json conflict = run({"why", wrong, "--json"}).json()["conflict"];
  ASSERT_EQ(conflict.size(), 2U);
  EXPECT_EQ(conflict[1], json({{"clue", "require"},
                               {"line", 4},
                               {"says", "It rises."},
                               {"expression", "r1c2 > r1c1 + 1"}}));
  EXPECT_THAT(
      run({"why", "size: 4\nrules: liar-cages\nliar-cage: r1c1 r1c2 = 3\nliar-cage: r1c3 r1c4 = 7"})
          .out,
      testing::AllOf(HasSubstr("r1c1 r1c2 = 3"), HasSubstr("r1c3 r1c4 = 7")));
  EXPECT_THAT(run({"why", wrong}).out, HasSubstr("require on line 4: It rises."));
  EXPECT_THAT(run({"why", "size: 4\nrules: doublers\ncage: r1c1 r1c2 = 15"}).out,
              HasSubstr("This applies throughout: value of doublers"));
}

TEST(OwnRules, RedundantDropsARequireWithItsWords) {
  EXPECT_THAT(run({"redundant", own_puzzle}).out,
              testing::AllOf(HasSubstr("require on line 15: The <corner> is no 1."),
                             Not(HasSubstr("line 10"))));
  const std::string fewer =
      run({"redundant", "size: 1\nrules: classic\nrequire: r1c1 > 0\nsays: Idle.\ndefine: kept = 1",
           "--minimize"})
          .out;
  EXPECT_THAT(fewer, testing::AllOf(HasSubstr("define: kept = 1"), Not(HasSubstr("Idle")),
                                    Not(HasSubstr("require"))));
}

// Erasing the liar would leave a true cage to be the one.
TEST(OwnRules, RedundantSeesThatARuleCountsClues) {
  const std::string liars =
      "rules: liar-cages\nliar-cage: r1c1 r1c2 = 3\nliar-cage: r2c1 r2c2 = "
      "3\n1234\n3412\n2143\n4321";
  std::vector<json> cages = run({"redundant", liars, "--json"}).json()["redundant"];
  std::erase_if(cages, [](const json& clue) { return clue["clue"] == "given"; });
  ASSERT_EQ(cages.size(), 1U);
  EXPECT_EQ(cages[0]["cells"][0], "r1c1");
  EXPECT_THAT(run({"solve", liars, "--ignore", "liar-cage"}).err, HasSubstr("counts its clues"));
}

TEST(OwnRules, ComeBackWholeFromTextAndLinks) {
  for (const std::string& text :
       {own_puzzle, contents_of(source_path("instances/library/loop.txt")),
        contents_of(source_path("instances/library/schrodinger.txt")),
        contents_of(source_path("instances/library/chaos-construction.txt")),
        std::string("size: 4\nrules: negators\ncage: r1c1 r1c2 = -1\ncage: r4c3 r4c4 = "
                    "0\nsandwich: r2c0 = -2"),
        std::string(
            "size: 4\nrules: classic\nrule: off\n  odd: r1c1\nrule: on\n  odd: r1c2\nrules: on")}) {
    for (const char* format : {"text", "json", "fpuzzles", "sudokupad"}) {
      const Reading back = read_puzzle(run({"convert", text, "--to", format}).out);
      EXPECT_TRUE(state_the_same(back.puzzle, puzzle_of(text))) << format << '\n'
                                                                << write_text(back.document);
      EXPECT_EQ(back.document.ruleset(), "");
    }
  }
  const json payload = run({"convert", own_puzzle, "--to", "json"}).json();
  EXPECT_THAT(payload["ruleset"].get<std::string>(),
              testing::AllOf(HasSubstr("Shade the 4s."), HasSubstr("multiply to its number"),
                             Not(HasSubstr("formula"))));
  EXPECT_EQ(payload["cage"][0]["cells"], json({"R2C1", "R3C1"}));
  EXPECT_THAT(run({"convert", own_puzzle + "require: r1c1 < 3", "--to", "sudokupad"}).err,
              HasSubstr("line 22: there is no says"));
}

TEST(OwnRules, GoToIssIfTheyHaveNoUnknowns) {
  for (const std::string lines : {"product-cage: r1c1 r1c2 r2c3 = 12", "rules: touchy",
                                  "require: rows[1][r2c2] + r3c3 == 5", "regions: unknown"}) {
    const std::string text = "size: 4\nrules: classic\n" + lines;
    EXPECT_EQ(run({"count", run({"convert", text, "--to", "iss"}).out, "--json"}).json()["count"],
              run({"count", text, "--json"}).json()["count"])
        << lines;
  }
  EXPECT_THAT(run({"convert", own_puzzle, "--to", "iss"}).err,
              HasSubstr("ISS cannot state the unknown on line 5"));
}

TEST(OwnRules, AreProvedWithTheValuesOfTheirHelpers) {
  Scratch scratch;
  ASSERT_EQ(run({"prove", own_puzzle, "-o", scratch.path("proof")}).exit, 0);
  EXPECT_EQ(run({"verify", scratch.path("proof")}).exit, 0);
  std::string solution = contents_of(scratch.path("proof/solution.txt"));
  ASSERT_THAT(solution, HasSubstr("spare = "));
  solution[solution.find("spare = ") + 8] = '1';
  scratch.write("proof/solution.txt", solution);
  EXPECT_EQ(run({"verify", scratch.path("proof")}).exit, 1);
}

TEST(OwnRules, HaveTheirUnknownsInTheProjectionButNotTheirHelpers) {
  const std::string dimacs =
      run({"encode", own_puzzle + "kind: cnf-1(cells) = cells[1] < 4\ncnf-1: r4c4"}).out;
  EXPECT_THAT(dimacs, testing::AllOf(HasSubstr("variables 69-100"), HasSubstr("variables 108-112"),
                                     HasSubstr(" 106 107 0\n"), Not(HasSubstr(" cnf-"))));
}

TEST(OwnRules, AreDrawnWithTheirUnknowns) {
  EXPECT_THAT(run({"render", own_puzzle}).out,
              testing::AllOf(HasSubstr("#E0504A"), Not(HasSubstr("#123456"))));
  EXPECT_THAT(run({"render", own_puzzle, "--solution"}).out,
              testing::AllOf(HasSubstr("#123456"), HasSubstr("gap = -1")));
}

TEST(OwnRules, AreWarnedOfIfTheyLookAlike) {
  const std::string two =
      "size: 4\nrules: classic\nup: r0c1\ndown: r0c2\nkind: up(cs) = cs[1] < cs[2]\nlooks: "
      "arrow\nkind: down(cs) = cs[1] > cs[2]\nlooks: ";
  EXPECT_THAT(run({"render", two + "arrow"}).err, HasSubstr("down looks the same as up"));
  const Output apart = run({"render", two + "back-arrow"});
  EXPECT_EQ(apart.err, "");
  EXPECT_THAT(apart.out, testing::AllOf(HasSubstr("↓"), HasSubstr("↑")));
}

TEST(OwnRules, ServeAsTemplates) {
  for (const std::string& base : {own_puzzle.substr(0, own_puzzle.find("1234\n")),
                                  std::string("size: 4\ndigits: 0-4\nrules: schrodinger")}) {
    const Output made = run({"generate", base, "--seed", "1"});
    ASSERT_EQ(made.exit, 0) << made.err;
    EXPECT_EQ(run({"solve", made.out}).exit, 0) << made.out;
  }
}

TEST(OwnRules, GiveEverySecondDigitAmongTheCandidates) {
  const std::string text = "digits: 0-4\nrules: schrodinger\n1 2 0 3\n3 0 . .\n0 1 . 4\n. . 1 0\n";
  std::vector<std::set<int>> expected(16);
  const std::vector<json> listed = run({"count", text, "--list", "--json"}).json_lines();
  ASSERT_EQ(listed.back()["count"], 10);
  for (const json& solution : std::span(listed).first(10)) {
    for (std::size_t cell = 0; cell < expected.size(); ++cell) {
      for (const json& digits : {solution["grid"], solution["unknowns"]["higher"]})
        expected[cell].insert(digits[cell / 4][cell % 4].get<int>());
    }
  }
  const json found = run({"candidates", text, "--json"}).json()["held"];
  for (std::size_t cell = 0; cell < expected.size(); ++cell)
    EXPECT_EQ(found[cell / 4][cell % 4], json(expected[cell])) << cell;
}

TEST(OwnRules, AreSwitchedByOptions) {
  const std::string text =
      "size: 4\nrules: classic\nrule: low-corner\n  require: r1c1 == 1\nrequire: r1c2 == 2\n says: "
      "Two.";
  EXPECT_EQ(run({"count", text, "--json"}).json()["count"], 72);
  EXPECT_EQ(run({"count", text, "--rules", "low-corner", "--json"}).json()["count"], 24);
  EXPECT_EQ(run({"count", text, "--ignore", "require", "--json"}).json()["count"], 288);
  EXPECT_EQ(run({"count", "size: 4\nyin: r1c1", "--rules", "yin-yang", "--limit", "1"}).exit, 3);
  EXPECT_EQ(run({"solve", "size: 9", "--rules", "windoku"}).exit, 1);
}

TEST(OwnRules, ShowTheirErrorsOnSeveralLinesAndNoControlCharacters) {
  const Output output = run({"solve", "size: 4\nrules: classic\nrequire: r1c1 \x1b[2J"});
  EXPECT_EQ(output.exit, 2);
  EXPECT_THAT(output.err, testing::AllOf(HasSubstr("\n  | require: r1c1 \\u001b[2J\n  | "),
                                         Not(HasSubstr("\x1b"))));
}

TEST(OwnRules, AreListedWithTheBuiltInOnes) {
  EXPECT_THAT(run({"rules"}).out, testing::AllOf(HasSubstr("rules: anti-knight"),
                                                 HasSubstr("product-cage: CELLS = NUMBER")));
  EXPECT_THAT(run({"rules", "Killer"}).out, HasSubstr("cage: r2c8"));
  EXPECT_THAT(
      run({"rules", "doublers", "--json"}).json()["rules"][0]["definition"].get<std::string>(),
      HasSubstr("value: c ="));
  EXPECT_THAT(run({"rules", "dublers"}).err, HasSubstr("did you mean \"doublers\""));
}

TEST(OwnRules, AreNamedByTheLibraryInterface) {
  const Sudoku sudoku = Sudoku::read(own_puzzle);
  const Solution solution = solve(sudoku).solutions.at(0);
  ASSERT_EQ(sudoku.unknowns().size(), solution.unknowns.size());
  EXPECT_EQ(sudoku.unknowns()[3], "shaded[r1c4]");
  EXPECT_TRUE(sudoku.is_solved_by(solution));
}

}  // namespace
}  // namespace nobodyhome::test
