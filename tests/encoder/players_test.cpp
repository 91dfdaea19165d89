// What a player sees of a puzzle: its rules in words, and each clue clear of the others.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "encoder/base/json_input.hpp"
#include "encoder/formats/fpuzzles/fpuzzles.hpp"
#include "encoder/formats/picture/arrange.hpp"
#include "encoder/formats/text/text.hpp"
#include "encoder/rules/catalog.hpp"
#include "tests/support/puzzles.hpp"

namespace nobodyhome::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

Json payload_for(const std::string& lines, int size = 9) {
  return Json::parse(
      write_fpuzzles(document_of(fmt::format("rules: classic\n{}\n{}", lines, empty_grid(size))),
                     Audience::players));
}
std::string rules_for(const std::string& lines, int size = 9) {
  return payload_for(lines, size)["ruleset"];
}

TEST(Prose, HasThisPuzzlesNumbersAndOnlyItsCases) {
  EXPECT_EQ(
      rules_for(
          "whispers: r1c1 r1c2\nxv: r2c1 r2c2 = V\ncage: r3c1 r3c2 = 5\nwhite-dot: r4c1 r4c2"),
      "Fill the grid so that each row, column and box holds the digits 1 to 9 once each.\n"
      "Digits joined by a white dot differ by 1.\n"
      "Digits joined by a V sum to 5.\n"
      "Digits in a cage do not repeat, and sum to the number in its corner.\n"
      "Neighbouring digits on a green line differ by at least 5.");
  EXPECT_THAT(
      rules_for("whispers: r1c1 r1c2\nlockout: r2c1 r2c2\nsandwich: r0c1 = 5\nboxes: none", 6),
      AllOf(HasSubstr("line differ by at least 3."), HasSubstr("joins differ by at least 3."),
            HasSubstr("the 1 and the 6"), HasSubstr("each row and column")));
  EXPECT_THAT(rules_for("rules: negative-ratio\nratio: r1c1 r1c2 = 3"),
              HasSubstr("no dot between them are not in the ratio 1:3."));
  EXPECT_THAT(rules_for("rules: non-consecutive\narrow: r1c1 -> r1c2"),
              AllOf(Not(HasSubstr("dot")), Not(HasSubstr("pill"))));
  EXPECT_THAT(rules_for("rules: nobody-home"),
              AllOf(HasSubstr("For example, a 3 in r2c1"), Not(HasSubstr("outside"))));
}

TEST(Prose, AddsWhatTheSettersOwnCannotHaveExplained) {
  const std::string json =
      fpuzzles_with(R"("ruleset":"Mine.","thermometer":[{"lines":[["R1C1","R1C2"]]}])");
  const std::string written = write_fpuzzles(read_puzzle(json, {.rules = "anti-king"}).document);
  EXPECT_EQ(Json::parse(written)["ruleset"],
            "Mine.\n\nCells a king's move apart hold different digits.");
  EXPECT_EQ(write_fpuzzles(document_of(written)), written);
}

TEST(Prose, NamesTheCellsOfAClueWhoseLookWouldMislead) {
  EXPECT_THAT(
      rules_for("arrow: r1c2 r1c1 -> r1c3 r1c4\ncage: r5c5 r7c7 = 4\nxv: r9c1 r9c3 = X\nquadruple: "
                "r3c3 r3c4 = 1"),
      AllOf(HasSubstr("read in the order r1c2 and r1c1"), HasSubstr("r5c5 and r7c7 form one cage"),
            HasSubstr("between r9c1 and r9c3"), HasSubstr("r3c3 and r3c4 only")));
}

TEST(Link, ShowsAllowedDigits) {
  const Json payload = payload_for("allowed: r1c1 = 1 2 7");
  EXPECT_EQ(payload["text"][0]["value"], "127");
  EXPECT_THAT(payload["ruleset"].get<std::string>(), HasSubstr("small digits"));
}

TEST(Link, AvoidsWhatSudokuPadCannotTake) {
  const Json payload =
      payload_for("between: r1c1\nextra-region: r2c1 r3c2\nwhispers: r5c1 r5c2 = 3");
  EXPECT_FALSE(payload.contains("betweenline"));
  EXPECT_FALSE(payload.contains("extraregion"));
  EXPECT_EQ(payload["killercage"][0]["cells"], (Json{"R2C1", "R3C2"}));
  for (const Json& line : payload["line"]) EXPECT_FALSE(line.contains("fromConstraint"));
  EXPECT_EQ(
      puzzle_of(payload.dump()).clues,
      puzzle_with("between: r1c1\nextra-region: r2c1 r3c2\nwhispers: r5c1 r5c2 = 3", 9).clues);
}

// Whether the figure drawn later leaves nothing to be seen of the other.
bool covers(const Figure& top, const Figure& below) {
  if (top.role != below.role || top.role == Role::fixed || top.kind == FigureKind::small_arrow ||
      below.kind == FigureKind::small_arrow)
    return false;
  const Point apart = top.centre() - below.centre();
  if (std::hypot(apart.x, apart.y) > 0.12) return false;
  if (top.role == Role::border) return top.outline == below.outline;
  if (top.role != Role::path && top.role != Role::shape) return true;
  return top.size > below.size - 0.12 ||
         (top.fill == below.fill && top.outline == below.outline && top.casing.empty());
}

TEST(Pictures, NoClueHidesAnotherInTheSamePlace) {
  const std::vector<std::vector<std::string>> groups{
      {"renban: r5c4-r5c6", "whispers: r5c6-r5c4", "thermo: r5c4-r5c6", "palindrome: r5c4-r5c6",
       "between: r5c4-r5c6", "slow-thermo: r5c4-r5c6", "lockout: r5c4-r5c6",
       "arrow: r5c4 -> r5c5 r5c6", "odd: r5c4", "even: r5c4"},
      {"white-dot: r1c1 r1c2", "black-dot: r1c1 r1c2", "v: r1c1 r1c2", "sum: r1c1 r1c2 = 3",
       "whispers: r1c1 r1c2 = 1"},
      {"cage: r1c1 r1c2 = 3", "cage: r1c1 r2c1 = 14", "cage: r1c1 r1c2", "clone: r1c1 -> r5c5",
       "extra-region: r1c1 r2c4", "maximum: r1c1", "row-indexer: r1c1", "allowed: r1c1 = 1 2",
       "allowed: r1c1 = 2 3", "given: r1c1 = 2"},
      {"sandwich: r0c3 = 10", "x-sum: r0c3 = 10", "little-killer: r0c3 -> r1c2 = 5",
       "numbered-room: r0c3 = 1"},
      {"quadruple: r1c1 r1c2 r2c1 r2c2 = 1", "quadruple: r1c1 r1c2 r2c1 r2c2 = 2",
       "white-dot: r1c1 r2c2"}};
  for (const std::vector<std::string>& group : groups) {
    for (std::size_t i = 0; i < group.size() * group.size(); ++i) {
      if (i / group.size() <= i % group.size()) continue;
      const std::string lines = group[i / group.size()] + '\n' + group[i % group.size()];
      const Puzzle puzzle = puzzle_with(lines, 9);
      for (const Medium medium : {Medium::picture, Medium::fpuzzles}) {
        const std::vector<Portrait> portraits = arranged_portraits(puzzle, medium);
        for (const Figure& a : portraits.at(0).figures) {
          for (const Figure& b : portraits.at(1).figures)
            EXPECT_FALSE(is_drawn_before(b, a) ? covers(a, b) : covers(b, a)) << lines;
        }
      }
      EXPECT_TRUE(puzzle_of(write_fpuzzles(Document::of(puzzle), Audience::players)) == puzzle)
          << lines;
    }
  }
}

TEST(Link, DrawsWhatThePlayersProgramWouldHide) {
  const auto texts = [](const Json& payload) {
    std::vector<std::string> all;
    for (const Json& text : payload["text"]) all.push_back(text["value"]);
    return all;
  };
  EXPECT_THAT(texts(payload_for("cage: r1c1 r1c2 = 3\ncage: r1c1 r2c1 = 14")),
              AllOf(Contains("3"), Contains("14")));
  EXPECT_THAT(texts(payload_for("clone: r1c1 -> r5c5\nclone: r2c1 -> r6c5\nextra-region: "
                                "r9c1-r9c9\nextra-region: r8c1-r8c9")),
              AllOf(Contains("A1").Times(2), Contains("B1").Times(2), Contains("a").Times(9),
                    Contains("b").Times(9)));
  const Json dots = payload_for("white-dot: r1c1 r1c2\nblack-dot: r1c1 r1c2")["circle"];
  EXPECT_NE(dots.at(0)["cells"], dots.at(1)["cells"]);
  EXPECT_EQ(payload_for("odd: r1c1\nthermo: r1c1 r1c2")["circle"].size(), 1U);
}

TEST(Link, KeepsEachSortOfFogLight) {
  const std::string json = fpuzzles_with(
      R"("fogofwar":["R1C1"],"foglight":["R4C1"],"cage":[{"value":"FOW","cells":["R1C4"]}])");
  const Cells lit{{1, 1}, {1, 2}, {1, 3}, {1, 4}, {2, 1}, {2, 2}, {2, 3}, {2, 4}, {4, 1}};
  const Document document = document_of(json);
  for (const std::string& form : {json, write_fpuzzles(document), write_text(document)})
    EXPECT_EQ(document_of(form).fog(), Fog{lit}) << form;
}

TEST(Link, KeepsWhatHasNoEffectOnTheAnswer) {
  Json json = Json::parse(fpuzzles_with(
      R"("foglight":["R2C2"],"successMessage":"Yes","highlightConflicts":false,)"
      R"("metadata":{"source":"x"},"triggereffect":[{"a":1}],"disabledlogic":["tuples"],"ruleset":"Mine.",)"
      R"("cage":[{"value":"msgincorrect: No"}],"sandwichsum":[{"cell":"R0C1"}],)"
      R"("killercage":[{"cells":["R1C1"],"outlineC":"#FF0000"}],"renban":[{"lines":[["R4C1","R4C2"]]}])"));
  json["grid"][0][0] = {{"value", 1}, {"centerPencilMarks", {1, 2}}};
  EXPECT_THAT(in_words(read_puzzle(json.dump()).warnings),
              testing::ElementsAre(HasSubstr("rule prose")));
  const Json written = Json::parse(write_fpuzzles(document_of(json.dump())));
  for (const auto& [key, value] : json.items()) EXPECT_EQ(written.value(key, Json()), value) << key;

  json["line"] = Json::parse(
      R"([{"lines":[["R4C1","R4C2"]],"outlineC":"#800080","fromConstraint":"Renban"}])");
  const Json twice = Json::parse(write_fpuzzles(
      document_of(write_fpuzzles(read_puzzle(json.dump(), {.rules = "nobody-home"}).document))));
  ASSERT_EQ(twice["line"].size(), 1U);
  EXPECT_EQ(twice["line"][0]["outlineC"], "#800080");
}

}  // namespace
}  // namespace nobodyhome::test
