// What an editor's gestures do to the text: reshaping, moving, looks, turning and another grid.

#include <gmock/gmock.h>

#include "encoder/base/strings.hpp"
#include "encoder/document/motion.hpp"
#include "encoder/formats/text/editing.hpp"
#include "encoder/formats/text/relayout.hpp"
#include "encoder/formats/text/text.hpp"
#include "solver_driver/api/api.hpp"
#include "solver_driver/api/editor/gestures.hpp"
#include "tests/support/program.hpp"
#include "tests/support/puzzles.hpp"

namespace nobodyhome::test {
namespace {

using api::Message;
using testing::HasSubstr;
using testing::Not;

const char* const six_by_six = "rules: classic\nsize: 6\n";

Message draft_after(const std::string& text, const char* change) {
  return api::answer(
      {{"command", "draft"}, {"puzzle", text}, {"change", Message::parse(change)}})["result"];
}

/// The new text, or else the error.
std::string text_after(const std::string& text, const char* change) {
  const Message result = draft_after(text, change);
  return result.value("text", result.value("error", ""));
}

/// The same for lines on an empty 6x6, which is left out.
std::string lines_after(const std::string& lines, const char* change) {
  return replaced(text_after(six_by_six + lines, change), six_by_six, "");
}

Message solutions_counted(const std::string& text) {
  return api::answer({{"command", "count"}, {"puzzle", text}, {"limit", 5000}})["result"]["count"];
}

TEST(Handling, ReshapesAClueInItsPlaceAndItsLookFollows) {
  EXPECT_EQ(
      lines_after("cage: r1c1 r1c2 = 5  # mine\nrestyle: cage r1c1 r1c2 red\nodd: r6c6\n",
                  R"({"reshape": [{"id": "cage: r1c1 r1c2 = 5", "parts": [["r2c1", "r1c1"]]}]})"),
      "cage: r1c1 r2c1 = 5  # mine\nrestyle: cage r1c1 r2c1 red\nodd: r6c6\n");
}

TEST(Handling, KeepsAClueWithNoValueSwitchedOffUntilItHasOne) {
  for (const auto& [drawn, line] : std::map<std::string, std::string>{
           {R"("kind": "sandwich", "cells": ["r0c2"])", "sandwich: r0c2"},
           {R"("kind": "frame", "origin": ["r0c2"], "parts": [["r1c2"]])", "frame: r0c2"},
           {R"("kind": "quad", "cells": ["r1c1", "r2c2"])", "quadruple: r1c1 r2c2"},
           {R"("kind": "product-cage", "cells": ["r1c1"])", "product-cage: r1c1"}}) {
    const std::string off = lines_after("", fmt::format(R"({{"draw": [{{{}}}]}})", drawn).c_str());
    EXPECT_EQ(off, "# off: " + line + '\n');
    const std::string change =
        fmt::format(R"({{"reshape": [{{"id": "# off: {}", "value": "6"}}]}})", line);
    EXPECT_EQ(lines_after(off, change.c_str()), line + " = 6\n");
  }
}

TEST(Handling, MovesGivensOverEachOtherAndRefusesToMoveOffTheGrid) {
  EXPECT_EQ(
      text_after("rules: classic\n123.\n....\n....\n....\n",
                 R"({"move": {"items": ["given: r1c1 = 1", "given: r1c2 = 2"], "by": [0, 1]}})"),
      "rules: classic\n.12.\n....\n....\n....\n");
  EXPECT_THAT(lines_after("odd: r1c6\n", R"({"move": {"items": ["odd: r1c6"], "by": [0, 1]}})"),
              HasSubstr("outside the 6x6 grid"));
  EXPECT_EQ(lines_after("x-sum: r0c1 = 6\nlittle-killer: r0c4 -> r1c5 = 5\n",
                        R"({"move": {"by": [0, 1], "items": ["x-sum: r0c1 = 6",
                                     "little-killer: r0c4 -> r1c5 r2c6 = 5"]}})"),
            "x-sum: r0c2 = 6\nlittle-killer: r0c5 -> r1c6 = 5\n");
}

TEST(Handling, MirrorsDirectionsTooAndDrawsAClueOnTheAxisOnce) {
  EXPECT_EQ(lines_after("", R"({"mirror": "left-right", "draw": [
                {"kind": "sight-arrows", "cells": ["r1c1"], "value": "right down"},
                {"kind": "cage", "cells": ["r2c3", "r2c4"]}]})"),
            "sight-arrows: r1c1 = right down\nsight-arrows: r1c6 = left down\ncage: r2c3 r2c4\n");
}

TEST(Handling, MirrorsAPillInReadingOrderAndJoinsACageWithItsImage) {
  EXPECT_EQ(lines_after("", R"({"mirror": "left-right", "draw": [
                {"kind": "arrow", "origin": ["r1c1", "r1c2"], "parts": [["r2c2"]]},
                {"kind": "cage", "cells": ["r4c2", "r4c3", "r4c4"]}]})"),
            "arrow: r1c1 r1c2 -> r2c2\narrow: r1c5 r1c6 -> r2c5\ncage: r4c2 r4c3 r4c4 r4c5\n");
}

TEST(Handling, PastesABlockWithItsEmptyRim) {
  EXPECT_EQ(lines_after("", R"({"paste": {"text": "odd: r2c2", "from": "r1c1", "at": "r3c4"}})"),
            "odd: r4c5\n");
}

TEST(Handling, MovesAClueThatIsMadeOfOthersButDoesNotReshapeIt) {
  const std::string line = "either: (odd: r1c1) (even: r1c2)\n";
  EXPECT_EQ(
      lines_after(line,
                  R"x({"move": {"items": ["either: (odd: r1c1) (even: r1c2)"], "by": [1, 0]}})x"),
      "either: (odd: r2c1) (even: r2c2)\n");
  EXPECT_THAT(lines_after(line, R"x({"reshape": [{"id": "either: (odd: r1c1) (even: r1c2)"}]})x"),
              HasSubstr("only as text"));
}

TEST(Handling, ErasesBothOfTwoMirrorImagesOnce) {
  EXPECT_EQ(lines_after("odd: r1c1\nodd: r6c6\nodd: r2c2\n",
                        R"({"mirror": "half-turn", "remove": ["odd: r1c1", "odd: r6c6"]})"),
            "odd: r2c2\n");
}

TEST(Handling, KeepsALookUnderAHiddenClue) {
  const std::string hidden =
      lines_after("odd: r1c1\nrestyle: odd r1c1 red\n",
                  R"({"restyle": {"items": ["odd: r1c1"], "look": {"is_hidden": true}}})");
  EXPECT_EQ(hidden, "odd: r1c1\nhide: odd r1c1\nrestyle: odd r1c1 red\n");
  EXPECT_EQ(
      lines_after(hidden, R"({"restyle": {"items": ["odd: r1c1"], "look": {"is_hidden": false}}})"),
      "odd: r1c1\nrestyle: odd r1c1 red\n");
  EXPECT_EQ(lines_after(hidden, R"({"restyle": {"items": ["odd: r1c1"], "look": null}})"),
            "odd: r1c1\n");
}

// If the walk did say more or less than the branches, the editor would draw another puzzle.
TEST(Handling, RetracesOnlyLinesOnWhichThatChangesNothing) {
  const std::map<std::string_view, std::string> branching{
      {"renban", "renban: r1c1 r1c2 r2c2 r1c3"},
      {"nabner", "nabner: r1c1 r1c2 r2c2 r1c3"},
      {"whispers", "whispers: r1c1 r1c2 r1c3\nwhispers: r1c2 r2c2"}};
  const std::string grid = "rules: raw\nsize: 2x3\ndigits: 1-7\ngiven: r2c1 r2c3 = 1\n";
  for (const Rule* rule : catalog()) {
    if (!api::may_retrace(*rule)) continue;
    const Message wanted = solutions_counted(grid + branching.at(rule->name));
    EXPECT_GT(wanted, 0);
    EXPECT_EQ(solutions_counted(fmt::format("{}{}: r1c1 r1c2 r2c2 r1c2 r1c3", grid, rule->name)),
              wanted);
  }
}

const char* const busy_draft = R"(# mine
title: r1c1 stays
rules: diagonal+
size: 4
odd: r1c1 r3c4  # both
# off: thermo: r2c1 r2c2
# off: sandwich: r0c2
require: r1c2 > r2c2
  says: r1c2 is the larger.
draw: rectangle r1c1+r1c2 size=1x0.5
fog: r1c1-r1c2
fog-lifts: self row
x-sum: r0c3 = 5
)";

TEST(Turning, TakesAllThatHasAPlaceAlong) {
  const std::string text = turned(read_draft(busy_draft), "clockwise").document.source;
  for (const char* line :
       {"# mine\n", "title: r1c1 stays\n", "rules: diagonal-\n", "# both\n", "odd: r1c4\n",
        "odd: r4c2\n", "# off: thermo: r1c3 r2c3\n", "# off: sandwich: r2c5\n",
        "require: r2c4 > r2c3\n  says: r2c4 is the larger.\n",
        "draw: rectangle r1.5c4 size=0.5x1\n", "fog: r1c4 r2c4\n", "fog-lifts: self column\n",
        "x-sum: r3c5 = 5\n"})
    EXPECT_THAT(text, HasSubstr(line));
}

TEST(Turning, KeepsTheCountAndComesBackRound) {
  const auto classic = [](const std::string& lines) { return "rules: classic\n" + lines; };
  const std::vector<std::string> texts{
      busy_draft,
      classic("size: 4x6\nthermo: r1c1-r1c6\nlittle-killer: r0c2 -> r1c3 = 14\n"
              "given: r2c1 = 4\ngiven: r3c2 = 6\ngiven: r4c6 = 2\n"),
      classic("solution: 123456456123231564564231312645645312\narrow: r1c3 -> r1c2 r1c1\n"
              "12345.\n456...\n2.....\n5.....\n3.....\n......\n"),
      classic("regions: 1112 1222 3444 3334\nsight-arrows: r2c2 = right "
              "down\n1...\n....\n....\n....\n"),
      classic("size: 5x6\nsubgrid: r1c1 r4c4\nsubgrid: r2c3 r5c6\nholes: outside\nodd: r1c1\n"),
      classic("rules: nobody-home\nrooms-top: . ? . . . "
              ".\n1.....\n..2...\n......\n....5.\n......\n......\n"),
      classic("rules: doublers\nsize: 4\ncage: r1c1 r1c2 = 9\nrequire: doubled[r3c1]\n")};
  for (const std::string& text : texts) {
    for (const char* way : {"clockwise", "half-turn", "anticlockwise", "left-right", "top-bottom",
                            "diagonal", "antidiagonal"}) {
      SCOPED_TRACE(text + way);
      Reading reading = turned(read_draft(text), way);
      EXPECT_EQ(solutions_counted(reading.document.source), solutions_counted(text));
      for (int more = 0; more < 3; ++more) reading = turned(reading, way);
      EXPECT_TRUE(say_the_same(reading.document, read_draft(text).document))
          << reading.document.source;
    }
  }
}

TEST(Turning, WarnsWhereARuleGoesByDirection) {
  const std::string indexed = "rules: classic\ncolumn-indexer: r1c1\n2134\n....\n....\n....\n";
  EXPECT_THAT(draft_after(indexed, R"({"turn": "left-right"})")["warnings"].dump(),
              HasSubstr("goes by direction"));
  EXPECT_THAT(draft_after(std::string(six_by_six) + "arrow: r1c1 r1c2 -> r2c2-r2c5\n",
                          R"({"turn": "left-right"})")["warnings"]
                  .dump(),
              HasSubstr("from right to left"));
  const Message swapped = draft_after(indexed, R"({"turn": "diagonal"})");
  EXPECT_THAT(swapped["text"].get<std::string>(), HasSubstr("row-indexer: r1c1"));
  EXPECT_EQ(swapped["warnings"], Message::array());
}

TEST(Relayout, SwitchesOffWhatNoLongerFitsAndKeepsOutsideCluesAtTheirEdge) {
  const Message result = draft_after(
      "rules: classic\ngerman-whispers: r1c1-r1c2\nthermo: r1c4-r1c6  # long\nsandwich: r7c2 = "
      "0\nfog: r1c1 r6c6\n"
      "6.....\n.2....\n......\n......\n......\n.....1\n",
      R"({"grid": {"size": [4, 4]}})");
  EXPECT_EQ(result["text"],
            "rules: classic\ngerman-whispers: r1c1-r1c2\n# off: thermo: r1c4 r1c5 r1c6  # long\n"
            "sandwich: r5c2 = 0\nfog: r1c1\n# off: given: r1c1 = 6\n# off: given: r6c6 = 1\n"
            ". . | . .\n. 2 | . .\n----+----\n. . | . .\n. . | . .\n");
  for (const char* warning :
       {"3 lines of the old grid did not fit", "keep their values", "lit in the fog are gone"})
    EXPECT_THAT(result["warnings"].dump(), HasSubstr(warning));
}

TEST(Relayout, KeepsDigitsBoxesAndRegionsAroundAHole) {
  for (const char* line : {"digits: 0-5\n", "boxes: 3x2\n", "boxes: none\n", "regions: unknown\n"})
    EXPECT_THAT(lines_after(line, R"({"grid": {"subgrids": []}})"), HasSubstr(line));
  EXPECT_THAT(text_after("rules: classic\nsize: 4\nboxes: none\n", R"({"grid": {"size": [6, 6]}})"),
              HasSubstr("boxes: none"));
  const std::string holed =
      text_after("rules: classic\nsize: 4\nregions: 1112 1222 3444 3334\nodd: r1c1\n",
                 R"({"grid": {"holes": ["r1c1"]}})");
  EXPECT_THAT(holed, HasSubstr("regions: .112 1222 3444 3334"));
  EXPECT_THAT(holed, HasSubstr("# off: odd: r1c1"));
}

TEST(Handling, RefusesAChangeThatIsNotWellFormed) {
  for (const char* change :
       {R"({"turn": "inside-out"})", R"({"grid": {"size": [0, 99]}})", R"({"grid": {"size": 3}})",
        R"({"grid": {"digits": [5, 2]}})", R"({"grid": {"subgrids": [["r1c1", "r9c9"]]}})",
        R"({"move": {"items": ["odd: r1c1"], "by": [2147483647, 0]}})",
        R"({"paste": {"text": "hello", "at": "r1c1"}})", R"({"paste": {"text": "", "at": "r1c1"}})",
        R"({"draw": [{"kind": "draw blob"}]})",
        R"({"draw": [{"kind": "draw line", "points": [[1e99, 0]]}]})",
        R"({"draw": [{"kind": "cage", "parts": [[1]]}]})",
        R"({"restyle": {"items": ["odd: r1c1"], "look": {"width": "wide"}}})"}) {
    const Message answer = api::answer({{"command", "draft"},
                                        {"puzzle", std::string(six_by_six) + "odd: r1c1\n"},
                                        {"change", Message::parse(change)}});
    EXPECT_EQ(answer["exit"], 2) << change << answer["result"].value("text", "");
  }
}

TEST(Solving, AddsEdgesThatLeaveTheSolutionsAsTheyAre) {
  for (const std::string text :
       {"size: 4\nregions: unknown\nrules: classic\n1234\n34..\n....\n....\n",
        "rules: classic\nunknown: way is a loop\n1234\n3412\n2143\n4321\n",
        "rules: classic\nsize: 2x3\nunknown: way is a diagonal path\n"}) {
    const std::string more =
        api::answer({{"command", "draft"}, {"puzzle", text}})["result"]["edge_statements"];
    EXPECT_THAT(more, HasSubstr("[edge]"));
    EXPECT_EQ(solutions_counted(text + more), solutions_counted(text));
  }
}

TEST(Solving, LeavesEveryTrueCandidateAfterSimpleSteps) {
  const std::string text = std::string(six_by_six) + "thermo: r1c1-r1c5\ncage: r2c1 r2c2 = 8\n";
  const auto marks = [&](const char* command, const char* state) {
    return api::answer(
        {{"command", command}, {"puzzle", text}, {"state", state}})["result"]["candidates"];
  };
  const Message simple = marks("simple", "r1c6=3\nr3c1=1,2");
  const Message exact = marks("candidates", "r1c6=3\nr3c1=1,2");
  EXPECT_EQ(simple[0], Message::parse("[[1],[2],[4],[5],[6],[3]]"));
  for (int place = 0; place < 36; ++place)
    EXPECT_THAT(exact[place / 6][place % 6].get<std::vector<int>>(),
                testing::IsSubsetOf(simple[place / 6][place % 6].get<std::vector<int>>()));
  EXPECT_EQ(marks("simple", "r1c1=6")[0][1], Message::array());
  EXPECT_EQ(marks("simple", "r6c1=6\nr6c2=6")[0][1], Message::array());
}

TEST(Solving, ShowsAPlayerNothingOfTheDark) {
  const std::string text = std::string(six_by_six) + "fog: r1c1\ncage: r6c5 r6c6 = 11\n";
  const auto picture = [&](const std::vector<std::string>& placed) -> std::string {
    return api::answer(
        {{"command", "play"}, {"puzzle", text}, {"placed", placed}})["result"]["picture"];
  };
  EXPECT_THAT(picture({"r2c2"}), Not(HasSubstr(">11<")));
  EXPECT_THAT(picture({"r5c4"}), HasSubstr(">11<"));
}

}  // namespace
}  // namespace nobodyhome::test
