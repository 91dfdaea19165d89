// What a document keeps besides the puzzle.

#include <gmock/gmock.h>

#include "encoder/formats/fpuzzles/fpuzzles.hpp"
#include "encoder/formats/picture/svg.hpp"
#include "encoder/formats/text/text.hpp"
#include "tests/support/puzzles.hpp"

namespace nobodyhome::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string plain_head = "rules: classic\nsize: 4\n";
const std::string drawings_and_fog =
    "draw: line r1c1-r1c3 r2c3 colour=red width=0.25\n"
    "draw: circle r1c1+r1c2 fill=#102030 \"a <b> # c\"\n"
    "draw: rectangle r3c3 size=1x0.5 angle=45\n"
    "draw: text r4c4 \"☃\"\n"
    "draw: shade r2c1 yellow\n"
    "draw: cage r3c1 r4c1 \"?\"\n"
    "fog: r1c1 r2c2\n";

TEST(Document, KnowsWhereEachItemStands) {
  const std::string text =
      "\xEF\xBB\xBF# é\r\n" + plain_head + "odd: r1c1  # why\r\n# off: even: r2c2\r\n";
  const Document document = document_of(text);
  std::vector<std::tuple<int, std::string, bool>> clues;
  for (const Item& item : document.items) {
    if (item.as<ClueItem>() == nullptr) continue;
    const SourceSpan span = item.span.value();
    clues.emplace_back(span.line, text.substr(span.begin, span.end - span.begin), item.is_on);
  }
  EXPECT_THAT(clues, ElementsAre(testing::FieldsAre(4, HasSubstr("odd: r1c1"), true),
                                 testing::FieldsAre(5, HasSubstr("even: r2c2"), false)));
  EXPECT_EQ(document.source, text);
  EXPECT_EQ(document.all<Comment>().size(), 2U);
}

TEST(Document, GivesEqualCluesIdsOfTheirOwn) {
  std::set<ItemId> ids;
  const Document document = document_of(plain_head + "odd: r1c1\nodd: r1c1\n# off: odd: r1c1\n");
  for (const Item& item : document.items) ids.insert(item.id);
  EXPECT_EQ(ids.size(), document.items.size());
  EXPECT_FALSE(ids.contains(ItemId::none));
}

TEST(Document, LeavesAllButTheCluesOutOfThePuzzle) {
  EXPECT_TRUE(puzzle_of("title: T\n# off: odd: r1c1\n" + plain_head + drawings_and_fog) ==
              puzzle_of(plain_head));
}

TEST(Document, KeepsDrawingsAndFogInText) {
  const Document document =
      document_of(plain_head + drawings_and_fog +
                  "draw: arrow r1c1 r2.5c2.5 layer=over\ndraw: polygon r1c1 r1c2 r2c2 fill=none\n"
                  "fog-lifts: self knights\nreveal: r1c1 -> r4c1 r4c2\n");
  EXPECT_EQ(document.all<Drawing>().size(), 8U);
  EXPECT_EQ(document.fog().value().lit, (Cells{{1, 1}, {2, 2}}));
  EXPECT_EQ(document.fog_lifts().lit_by(document.layout, {1, 1}), (Cells{{1, 1}, {2, 3}, {3, 2}}));
  EXPECT_TRUE(say_the_same(document_of(write_text(document)), document)) << write_text(document);
  EXPECT_FALSE(say_the_same(document_of(plain_head + drawings_and_fog), document));
  EXPECT_THAT(write_svg(document),
              testing::AllOf(HasSubstr("#102030"), HasSubstr("☃"), testing::Not(HasSubstr("<b>"))));
}

TEST(Document, KeepsDrawingsAndFogInFpuzzles) {
  const Document document = document_of(plain_head + drawings_and_fog);
  const Document back = document_of(write_fpuzzles(document));
  EXPECT_EQ(back.all<Drawing>().size(), document.all<Drawing>().size());
  EXPECT_EQ(back.fog(), document.fog());
  EXPECT_EQ(write_svg(back).size(), write_svg(document).size());
}

TEST(Document, TellsAColourFromAComment) {
  const Document document = document_of(plain_head + "draw: shade r1c1 #ff0000 #1 of 2\r\n");
  EXPECT_EQ(document.all<Drawing>().at(0)->fill, "#FF0000");
  EXPECT_EQ(document.all<Comment>().size(), 1U);
}

TEST(Document, RefusesADrawingThatItCannotRead) {
  for (const auto& [line, cause] : std::vector<std::pair<std::string, std::string>>{
           {"draw: blob r1c1", "starts with its shape"},
           {"draw: arrow r1c1", "too few places"},
           {"draw: circle", "too few places"},
           {"draw: circle r1c1 size=big", "big"},
           {"draw: line r1c1 r1c2 \"x\"", "takes no text"},
           {"fog: r9c9", "r9c9"},
           {"fog: r1c1\nfog-lifts: bishops", "bishops"}})
    EXPECT_THAT(refusal_of(plain_head + line), HasSubstr(cause)) << line;
}

TEST(Document, LetsAKindOfOnesOwnHideANewKey) {
  for (const std::string key : {"draw", "fog", "holes", "subgrid", "reveal"}) {
    const Puzzle puzzle = puzzle_of(plain_head + "kind: " + key + "(cells) = sum(cells) == 3\n" +
                                    key + ": r1c1 r1c2");
    EXPECT_EQ(brute_force(puzzle).size(), 48U) << key;
  }
}

}  // namespace
}  // namespace nobodyhome::test
