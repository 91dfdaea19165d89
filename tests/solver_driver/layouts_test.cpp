// Subgrids and holes, in every command.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "encoder/formats/text/text.hpp"
#include "encoder/rules/catalog.hpp"
#include "solver_driver/api/api.hpp"
#include "tests/support/program.hpp"
#include "tests/support/puzzles.hpp"
#include "tests/support/step_audit.hpp"

namespace nobodyhome::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

const std::string two_grids =
    "rules: classic\nsize: 4x9\nsubgrid: r1c1 r4c4\nsubgrid: r1c6 r4c9\nholes: outside\n";
const std::string overlapping_grids =
    "rules: classic\nsize: 6\nsubgrid: r1c1 r4c4\nsubgrid: r3c3 r6c6\nholes: outside\n";
const std::string grid_in_a_ring =
    "rules: classic\nsize: 6\nsubgrid: r2c2 r5c5\nholes: r1c1 r1c6 r6c1 r6c6\n"
    "thermo: r1c2-r1c5\nthermo: r2c1-r5c1\nthermo: r6c2-r6c5\nrenban: r2c6-r5c6\n";

std::uint64_t count_of(const std::string& text) {
  const Output counted = run({"count", "-", "--json", "--recheck-all"}, {text});
  EXPECT_EQ(counted.json()["complete"], true) << counted.err;
  return counted.json().value("count", 0U);
}

// A 4x4 has 288 solutions, and 12 for each filling of one box.
TEST(Layouts, HaveTheCountsThatArithmeticGives) {
  EXPECT_EQ(count_of(two_grids), 288U * 288);
  EXPECT_EQ(count_of(overlapping_grids), 288U * 12);
  EXPECT_EQ(count_of(grid_in_a_ring), 288U * 24);
  EXPECT_EQ(count_of(two_grids + "clone: r1c1..r2c2 -> r3c8..r4c9"), 288U * 12);
  EXPECT_EQ(
      count_of(two_grids + "require: len(rows) == 8 and len(boxes) == 8 and len(cells) == 32"),
      288U * 288);
}

TEST(Layouts, AnOutsideClueSeesOnlyItsOwnSubgrid) {
  for (const auto& [clue, alone] : std::vector<std::pair<std::string, std::string>>{
           {"sandwich: r2c0 = 5", "sandwich: r2c0 = 5"},
           {"x-sum: r1c5 -> r1c6 = 6", "x-sum: r1c0 = 6"},
           {"skyscraper: r3c5 -> r3c4 = 2", "skyscraper: r3c5 = 2"},
           {"skyscraper: r5c7 = 3", "skyscraper: r5c2 = 3"},
           {"little-killer: r0c2 -> r1c3 = 5", "little-killer: r0c2 -> r1c3 = 5"}})
    EXPECT_EQ(count_of(two_grids + clue), 288 * count_of("rules: classic\nsize: 4\n" + alone))
        << clue;
  EXPECT_THAT(refusal_of(two_grids + "x-sum: r1c5 = 6"), HasSubstr("r1c5 -> "));
}

TEST(Layouts, EachRuleIsRefusedByNameOrAgreesWithItsPlainCheck) {
  int agreed = 0;
  for (const Rule* rule : catalog()) {
    // With empty cells there are far too many grids to list.
    if (rule->shape != Shape::whole_grid || rule == &rules::empty_cells) continue;
    const std::string text =
        fmt::format("{}given: r3c3 = 1\nrules: {}\n", overlapping_grids, rule->name);
    if (const std::string refusal = refusal_of(text); refusal != "no error") {
      EXPECT_THAT(refusal, HasSubstr(std::string(rule->name)));
      continue;
    }
    const Puzzle puzzle = puzzle_of(text);
    EXPECT_EQ(models_of(encode_plain(puzzle)), as_set(brute_force(puzzle))) << rule->name;
    ++agreed;
  }
  EXPECT_GE(agreed, 5);
  for (const char* rule : {"nobody-home", "diagonal+", "windoku", "disjoint-groups", "doublers",
                           "negators", "nullifiers"})
    EXPECT_THAT(refusal_of(overlapping_grids + "rules: " + rule), HasSubstr("means nothing"))
        << rule;
}

TEST(Layouts, ARuleThatIsRefusedHasItsLine) {
  for (const char* line :
       {"rules: diagonal+", "rules: nobody-home", "rules: doublers", "row-indexer: r1c1"}) {
    const json error = run({"solve", "-", "--json"}, {overlapping_grids + line}).json();
    EXPECT_EQ(error["code"], "meaningless-rule") << line;
    EXPECT_EQ(error["line"], 6) << line;
  }
}

TEST(Layouts, CellsOnBothSidesOfAHoleAreNoRun) {
  const std::string row = "rules: raw no-three-in-a-line\nsize: 1x4\ndigits: 1-2\n";
  EXPECT_EQ(count_of(row), 10U);
  EXPECT_EQ(count_of(row + "holes: r1c2"), 8U);
}

TEST(Layouts, ACoordinateAsAPlaceInTheRowsIsWarnedOf) {
  for (const char* line :
       {"require: rows[row(r1c1)][2] == 1", "require: rows[1][column(r1c2)] == 1"}) {
    EXPECT_THAT(warnings_of(two_grids + line), testing::ElementsAre(HasSubstr("at(r, c)")));
    EXPECT_THAT(warnings_of(std::string("rules: classic\nsize: 4\n") + line), testing::IsEmpty());
  }
}

TEST(Layouts, FogMayReachOverHoles) {
  EXPECT_EQ(document_of(two_grids + "fog: r1c4..r1c6").fog(), (Fog{{{1, 4}, {1, 6}}}));
}

TEST(Layouts, NoClueMayNameAHole) {
  for (const char* line :
       {"odd: r1c5", "thermo: r1c4-r1c6", "given: r2c5 = 1", "require: r1c5 == 1"})
    EXPECT_THAT(refusal_of(two_grids + line), HasSubstr("hole")) << line;
  EXPECT_THAT(refusal_of(two_grids + "....1....\n.........\n.........\n........."),
              HasSubstr("hole"));
}

TEST(Layouts, ATypedGridHasASpaceOrABlankForAHole) {
  const Puzzle meant =
      puzzle_of(overlapping_grids + "given: r1c1 = 1\ngiven: r5c3 = 2\ngiven: r6c6 = 3");
  for (const char* grid :
       {"1.....\n......\n......\n......\n..2...\n.....3\n",
        "1...\n....\n......\n......\n  2...\n  ...3\n",
        "1 . . .\r\n. . . .\r\n. . . . . .\r\n. . . . . .\r\n    2 . . .\r\n    . . . 3\r\n",
        "1,,,,,\n,,,,,\n,,,,,\n,,,,,\n,,2,,,\n,,,,,3\n"})
    EXPECT_TRUE(puzzle_of(overlapping_grids + grid) == meant) << grid;
}

class AnyLayout : public testing::TestWithParam<std::string> {
 protected:
  [[nodiscard]] static std::string unique_puzzle() {
    if (GetParam().empty()) return contents_of(source_path("instances/samurai.txt"));
    return run({"generate", "-", "--seed", "1"}, {GetParam()}).out;
  }

  const Setting input_{unique_puzzle()};
  const Puzzle puzzle_ = puzzle_of(input_.input);
};

TEST_P(AnyLayout, IsSolvedCountedCheckedAndProved) {
  const json solved = run({"solve", "-", "--json"}, input_).json();
  ASSERT_EQ(solved["status"], "unique");
  const json candidates = run({"candidates", "-", "--json"}, input_).json()["candidates"];
  for (const Cell hole : puzzle_.layout.holes()) {
    EXPECT_TRUE(solved["solutions"][0]["grid"][hole.row - 1][hole.column - 1].is_null());
    EXPECT_EQ(candidates[hole.row - 1][hole.column - 1], json::array());
  }
  EXPECT_EQ(count_of(input_.input), 1U);
  for (const std::string& grid : {solved.dump(), run({"solve", "-"}, input_).out})
    EXPECT_EQ(run({"check", "-", grid}, input_).exit, 0) << grid;
  const Scratch scratch;
  ASSERT_EQ(run({"prove", "-", "-o", scratch.path("c")}, input_).exit, 0);
  EXPECT_EQ(run({"verify", scratch.path("c")}).exit, 0);
}

TEST_P(AnyLayout, IsExplainedSoundly) {
  const json walk = run({"steps", "-", "--json"}, input_).json();
  const Audit audit = audit_steps(puzzle_, walk["steps"]);
  EXPECT_EQ(audit.failure, "");
  EXPECT_GT(audit.checked, 10);
  EXPECT_THAT(audit.candidates, testing::Each(testing::SizeIs(1)));
}

TEST_P(AnyLayout, WorksInTheOtherCommands) {
  for (const char* command : {"redundant", "suggest", "hint", "rate", "render", "encode"})
    EXPECT_EQ(run({command, "-"}, input_).exit, 0) << command;
  const Setting broken{input_.input + "cage: r3c3 r3c4 = 2\n"};
  EXPECT_THAT(run({"why", "-"}, broken).out, HasSubstr("cage r3c3 r3c4 = 2"));
  const api::Message view = api::answer({{"command", "draft"}, {"puzzle", input_.input}})["result"];
  EXPECT_EQ(view["holes"].size(), puzzle_.layout.holes().size());
}

TEST_P(AnyLayout, ComesBackFromEachFormat) {
  for (const char* format : {"text", "json", "sudokupad", "scl"}) {
    if (!puzzle_.layout.is_square() && format != std::string("text")) continue;
    EXPECT_TRUE(
        state_the_same(puzzle_of(run({"convert", "-", "--to", format}, input_).out), puzzle_))
        << format;
  }
  const Output iss = run({"convert", "-", "--to", "iss"}, input_);
  if (puzzle_.layout.rows() > 16) {
    EXPECT_EQ(iss.exit, 2);
  } else {
    EXPECT_EQ(count_of(iss.out), 1U);
  }
}

INSTANTIATE_TEST_SUITE_P(Layouts, AnyLayout,
                         testing::Values("",
                                         two_grids + "sandwich: r2c0 = 5\nclone: r1c1 -> r4c9\n",
                                         overlapping_grids, grid_in_a_ring));

TEST(Layouts, AStepNamesAHouseWithinItsSubgrid) {
  const std::string samurai = contents_of(source_path("instances/samurai.txt"));
  const Setting hidden_single{samurai.substr(0, samurai.find("holes:")) +
                              "holes: outside\ngiven: r7c7 r8c13 r10c10 r13c11 = 9\n"};
  const json step = run({"hint", "-", "--more", "--json"}, hidden_single).json()["steps"][0];
  EXPECT_EQ(step["text"], "The only place for 9 in box 2 of the centre grid is r9c12.");
  EXPECT_THAT(step["uses"].get<std::vector<json>>(),
              testing::Contains(json{{"clue", "box"}, {"value", 2}, {"subgrid", 3}, {"digit", 9}}));
  const Output wrong =
      run({"check", "-", "1234\n3412\n214312\n432134\n  1143\n  3421"}, {overlapping_grids});
  EXPECT_THAT(wrong.out, HasSubstr("row 3 of the "));
}

TEST(Layouts, SudokuMakersAreasAreSubgrids) {
  const Puzzle puzzle = puzzle_of(
      R"({"formatVersion":"1.5.0","puzzle":{"type":"custom","width":3,"height":3,"maxDigit":2,)"
      R"("constraints":[{"type":2003,"areas":[{"x":0,"y":0,"width":2,"height":2},{"x":1,"y":1,"width":2,"height":2}]}]}})");
  // Two 2x2 squares share a corner, and two cells are free.
  EXPECT_EQ(models_of(encode_plain(puzzle)).size(), 2U * 2 * 2);
}

}  // namespace
}  // namespace nobodyhome::test
