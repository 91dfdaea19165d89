#include <gmock/gmock.h>

#include "encoder/base/random.hpp"
#include "encoder/formats/lz_string.hpp"
#include "encoder/formats/text/text.hpp"
#include "tests/support/program.hpp"
#include "tests/support/puzzles.hpp"

namespace nobodyhome::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

std::string document(const std::string& entries, const std::string& keys = R"("size":4)") {
  return R"({"formatVersion":"1.5.0","puzzle":{)" + keys +
         R"(,"constraints":[{"type":1,"regions":[0,0,1,1,0,0,1,1,2,2,3,3,2,2,3,3]})" +
         (entries.empty() ? "" : ",") + entries + "]}}";
}

TEST(SudokuMaker, EntriesMeanTheseClues) {
  const std::vector<std::pair<std::string, std::string>> meanings{
      {R"({"type":13,"disabled":true})", ""},
      {R"({"type":16,"groups":[6,24]})", "square-groups: 1 2 / 3 4"},
      {R"({"type":102,"cells":[0]},{"type":102,"cells":[1]})",
       "maximum: r1c1\ngreater-than: r1c2 r1c1\ngreater-than: r1c2 r1c3\ngreater-than: r1c2 r2c2"},
      {R"({"type":200,"clues":[{"edge":1,"value":2},{"edge":4,"value":1}]})",
       "difference: r1c1 r1c2 = 2\ndifference: r1c1 r2c1"},
      {R"({"type":300,"slow":true,"thermometers":[[0,5]]})", "slow-thermo: r1c1 r2c2"},
      {R"({"type":302,"groups":[[0,6,9]]})", "clone: r1c1 -> r2c3\nclone: r1c1 -> r3c2"},
      {R"({"type":303,"clues":[{"corner":6,"digits":[1]},{"corner":7,"digits":[]}]})",
       "quadruple: r1c1 r1c2 r2c1 r2c2 = 1"},
      {R"({"type":304,"cages":[{"cells":[0,6],"value":"2301"}]})",
       "look-and-say: r1c1 r2c3 = 2301"},
      {R"({"type":306,"cells":[0,6]})", "counting-circles: r1c1 r2c3"},
      {R"({"type":400,"lines":[[0,1,2],[1,5]]})", "renban: r1c1 r1c2 r1c3 r1c2 r2c2"},
      {R"({"type":404,"lines":[[1,2,6,5,1]]})", "equal-sum: r1c2 r2c2 | r1c3 r2c3"},
      {R"({"type":404,"singleRegionTotals":true,"lines":[[1,2,6,5]]})",
       "region-totals: r1c2 r1c3 r2c3 r2c2"},
      {R"({"type":405,"lines":[[0,1],[4,5,6]]})", "sequence: r2c1-r2c3"},
      {R"({"type":406,"groups":[10,20],"lines":[[0,1]]})", "group-line: r1c1 r1c2 = 1 3 / 2 4"},
      {R"({"type":408,"bulbsWithArrows":[{"bulbCells":[1,0],"arrows":[[1,2,3]]}]})",
       "arrow: r1c1 r1c2 -> r1c3 r1c4"},
      {R"({"type":500,"clues":[{"outerCell":18,"diagonal":1,"value":3},{"outerCell":1}]})",
       "little-killer: r3c0 -> r2c1 = 3"},
      {R"({"type":502,"clues":[{"outerCell":0,"diagonal":-1,"value":5}]})",
       "diagonal-x-sum: r0c0 -> r1c1 = 5"},
      {R"({"type":503,"clues":[{"outerCell":11,"value":2}]})", "skyscraper: r1c5 = 2"},
  };
  for (const auto& [entries, lines] : meanings)
    EXPECT_EQ(text_of(puzzle_of(document(entries))), text_of(puzzle_with(lines, 4))) << entries;
}

TEST(SudokuMaker, IsReadFromALinkAPayloadOrAFile) {
  const std::string file = document(
      "",
      R"("size":4,"name":"Ä?>>>ÿÿÿ~~~???","cells":[{"value":1,"given":true},null,{"value":2}])");
  const Reading clean = read_puzzle(file);
  EXPECT_EQ(clean.puzzle.clues, puzzle_with("given: r1c1 = 1", 4).clues);
  EXPECT_THAT(in_words(clean.warnings), testing::Contains(HasSubstr("entered but not given")));
  std::string payload = lz_compress(file);
  std::erase(payload, '=');
  std::ranges::replace(payload, '/', '-');
  EXPECT_TRUE(puzzle_of(payload) == clean.puzzle);
  EXPECT_TRUE(puzzle_of("https://sudokumaker.app/?puzzle=" + payload) == clean.puzzle);
  EXPECT_THAT(refusal_of("https://sudokumaker.app/?puzzle=" + payload.substr(0, 90)),
              HasSubstr("cut"));
}

TEST(SudokuMaker, ACustomGridHasOnlyTheHousesThatItNames) {
  const std::string grid = R"("type":"custom","width":4,"height":4,"minDigit":0,"maxDigit":3)";
  EXPECT_TRUE(puzzle_of(document("", grid)).layout ==
              puzzle_of("size: 4\ndigits: 0-3\nrules: raw\nboxes: 2x2").layout);
  EXPECT_TRUE(puzzle_of(document(R"({"type":2003})", grid)).layout ==
              puzzle_of("size: 4\ndigits: 0-3\nrules: classic").layout);
}

TEST(SudokuMaker, RowsMayBeRegionsAndAZeroMayBeSeen) {
  const auto count_of = [](const std::string& keys) {
    return brute_force(puzzle_of(R"({"formatVersion":"1.5.0","puzzle":{)" + keys + "}}")).size();
  };
  EXPECT_EQ(count_of(R"("size":2,"constraints":[{"type":404,"lines":[[0,2]]}])"), 2U);
  EXPECT_EQ(
      count_of(
          R"("size":2,"constraints":[{"type":1,"regions":[0,0,1,1]},{"type":404,"lines":[[0,2]]}])"),
      0U);
  EXPECT_EQ(
      count_of(
          R"("type":"custom","width":2,"height":1,"minDigit":0,"maxDigit":2,"constraints":[{"type":503,"clues":[{"outerCell":4,"value":2}]}])"),
      3U);
}

TEST(SudokuMaker, NamesWhatItCannotRead) {
  const Setting code{document(R"({"type":1000,"definition":{"name":"Ghosts"}})")};
  const Output refused = run({"solve", "-"}, code);
  EXPECT_EQ(refused.exit, 2);
  EXPECT_THAT(refused.err,
              testing::AllOf(HasSubstr("\"Ghosts\" (custom-2)"), HasSubstr("--ignore")));
  for (const char* key : {"custom-2", "custom-code"})
    EXPECT_THAT(run({"solve", "-", "--ignore", key, "--json"}, code).out,
                HasSubstr("may have replaced built-in rules"));
  EXPECT_THAT(refusal_of(document(R"({"type":777})")),
              HasSubstr("constraint 2, of type 777: this type is unknown"));
  EXPECT_THAT(refusal_of(R"({"formatVersion":"2.0.0","puzzle":{}})"), HasSubstr("2.0.0"));
  EXPECT_THAT(warnings_of(document(R"({"type":2001,"cages":[{"cells":[0]}]})")),
              testing::Contains(HasSubstr("drawings")));
}

bool meets(int type, int value, int a, int b) {
  if (type == 200) return std::abs(a - b) == value;
  return type == 201 ? std::max(a, b) == value * std::min(a, b) : a + b == value;
}

// SudokuMaker's rule for one edge, as its editor words it.
bool edge_obeys(const json& entries, int edge, int a, int b) {
  for (const json& list : entries) {
    const auto has = [&](int value) {
      return list["negative"].get<std::set<int>>().contains(value);
    };
    bool lifted = false;
    for (const json& owner : entries) {
      for (const json& mark : owner["clues"]) {
        if (mark["edge"] != edge) continue;
        const int value = mark["value"];
        if (!meets(owner["type"], value, a, b)) return false;
        const int types = 1000 * owner["type"].get<int>() + list["type"].get<int>();
        lifted = lifted || &owner == &list || (types == 200'200 && value == 1 && has(1)) ||
                 (types == 200'201 && owner["overrideNegativeRatios"]) ||
                 (types == 201'200 && owner["overrideNegativeDifferences"] &&
                  (has(value - 1) || (value == 2 && has(2))));
      }
    }
    if (!lifted && std::ranges::any_of(list["negative"],
                                       [&](int value) { return meets(list["type"], value, a, b); }))
      return false;
  }
  return true;
}

TEST(SudokuMaker, KeepsItsOwnNegativeRulesExactly) {
  Random random(7);
  int solvable = 0;
  for (int round = 0; round < 400; ++round) {
    json entries = json::array();
    for (std::size_t i = 1 + random.below(3); i > 0; --i) {
      const int type = 200 + static_cast<int>(random.below(3));
      const std::vector<int> values =
          type == 202 ? std::vector{5, 5, 10} : std::vector{type - 199, type - 199, type - 198, 3};
      json entry{{"type", type},
                 {"clues", json::array()},
                 {"negative", json::array()},
                 {"overrideNegativeRatios", random.below(3) > 0},
                 {"overrideNegativeDifferences", random.below(3) > 0}};
      for (std::size_t n = random.below(4); n > 0; --n)
        entry["negative"].push_back(random.pick(values));
      for (std::size_t n = random.below(3); n > 0; --n)
        entry["clues"].push_back({{"edge", 1 + random.below(3)}, {"value", random.pick(values)}});
      entries.push_back(entry);
    }
    const json grid{
        {"type", "custom"}, {"width", 4}, {"height", 1}, {"maxDigit", 4}, {"constraints", entries}};
    const Puzzle puzzle = puzzle_of(json{{"formatVersion", "1.5.0"}, {"puzzle", grid}}.dump());
    std::vector<Solution> expected = sudoku_grids(puzzle);
    std::erase_if(expected, [&](const Solution& row) {
      return !std::ranges::all_of(std::array{1, 2, 3}, [&](int edge) {
        return edge_obeys(entries, edge, row.at(1, edge), row.at(1, edge + 1));
      });
    });
    ASSERT_EQ(as_set(brute_force(puzzle)), as_set(expected)) << entries;
    solvable += expected.empty() ? 0 : 1;
  }
  EXPECT_GT(solvable, 100);
}

TEST(SudokuMaker, RefusesABadAreaAndWarnsOfFieldsThatItDoesNotKnow) {
  const auto area = [](int side) {
    return document(
        json{{"type", 2003}, {"areas", {{{"x", 0}, {"y", 0}, {"width", side}, {"height", side}}}}}
            .dump());
  };
  EXPECT_THAT(refusal_of(area(5)), HasSubstr("not within the grid"));
  EXPECT_THAT(in_words(read_puzzle(area(4)).warnings), testing::IsEmpty());
  for (const auto& [input, field] : std::vector<std::pair<std::string, std::string>>{
           {document(R"({"type":400,"lines":[[0,1]],"wraps":true})"), "wraps"},
           {document(R"({"type":301,"cages":[{"cells":[0],"value":"1","times":2}]})"),
            "cages.times"},
           {document(R"({"type":2003,"areas":[{"x":0,"y":0,"width":4,"height":4,"rows":false}]})"),
            "areas.rows"},
           {document("", R"("size":4,"torus":true)"), "torus"}})
    EXPECT_THAT(in_words(read_puzzle(input).warnings), testing::ElementsAre(HasSubstr(field)));
}

}  // namespace
}  // namespace nobodyhome::test
