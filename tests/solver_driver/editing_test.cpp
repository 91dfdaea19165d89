// What an editor asks: changes to the text, and its tools.

#include <gmock/gmock.h>

#include "encoder/formats/text/clue_lines.hpp"
#include "encoder/formats/text/editing.hpp"
#include "encoder/formats/text/text.hpp"
#include "encoder/rules/catalog.hpp"
#include "solver_driver/api/api.hpp"
#include "tests/support/program.hpp"
#include "tests/support/puzzles.hpp"

namespace nobodyhome::test {
namespace {

using testing::HasSubstr;

const char* const commented_draft =
    "# my idea\ntitle: No. #1\nrules: classic\nodd: r1c1 r1c2  # both\ncage: r3c1 r3c2 = 5\n"
    ". . | . .\n. . | 1 .  # the key\n----+----\n. . | . .\n. . | . .\n";

/// The ids of the items that these lines stand for.
std::vector<ItemId> ids_in(const std::string& text, const std::vector<std::string>& lines) {
  const Document document = read_draft(text).document;
  std::vector<ItemId> ids;
  for (const std::string& line : lines) {
    const auto found = std::ranges::find_if(
        document.items, [&](const Item& item) { return line_of(item) == line; });
    if (found == document.items.end()) throw std::invalid_argument("no item is " + line);
    ids.push_back(found->id);
  }
  return ids;
}

std::string edited(const std::string& text, const Change& change) {
  return changed(read_draft(text), change).document.source;
}

std::string with_given(const std::string& text, const std::string& given) {
  return edited(text, {.add = {"given: " + given}});
}

TEST(Editing, ChangesOnlyTheLinesThatItMust) {
  const std::string text =
      edited(commented_draft, {{{"author", "A\nB"}},
                               ids_in(commented_draft, {"odd: r1c1", "given: r2c3 = 1"}),
                               {"given: r2c4 = 2", "thermo: r4c1-r4c3"}});
  EXPECT_EQ(text,
            "author: \"A\\nB\"\n# my idea\ntitle: No. #1\nrules: classic\nodd: r1c2  # both\ncage: "
            "r3c1 r3c2 = 5\nthermo: r4c1-r4c3\n"
            ". . | . .\n. . | . 2  # the key\n----+----\n. . | . .\n. . | . .\n");
}

TEST(Editing, SwitchesAClueOffAndOnAgainUnderOneId) {
  const std::vector<ItemId> cage = ids_in(commented_draft, {"cage: r3c1 r3c2 = 5"});
  const std::string off = edited(commented_draft, {.toggle = cage});
  EXPECT_THAT(off, HasSubstr("\n# off: cage: r3c1 r3c2 = 5\n"));
  EXPECT_EQ(puzzle_of(off).clues.size(), 3U);
  EXPECT_THAT(run({"convert", off, "--to", "text"}).err, HasSubstr("switched off"));
  EXPECT_FALSE(document_of(off).find(cage[0])->is_on);
  EXPECT_EQ(edited(off, {.toggle = cage}), commented_draft);
}

TEST(Editing, KeepsACommentOnItsLineAndTheLineEnds) {
  const std::string head = "rules: classic\r\nsize: 2\n";
  const std::vector<ItemId> odd = ids_in(head + "odd: r1c1", {"odd: r1c1"});
  EXPECT_EQ(edited(head + "odd: r1c1  # why\r\n", {.replace = {{odd[0], "even: r1c1"}}}),
            head + "even: r1c1  # why\r\n");
  EXPECT_EQ(edited(head + "# off: odd: r1c1 # why\r\n", {.remove = odd}), head + "# why\r\n");
}

TEST(Editing, PutsAGivenIntoTheGridAsItWasTyped) {
  const std::string head = "\xEF\xBB\xBFrules:   classic \r\n";
  for (const auto& [before, after] : std::vector<std::pair<std::string, std::string>>{
           {"1... # one\n....\n....\n.... # four", "1... # one\n....\n....\n...2 # four"},
           {"1000000000000000\r\n", "1000000000000002\r\n"},
           {"1,,,\r\n,,,\r\n,,,\r\n,,,\r\n", "1,,,\r\n,,,\r\n,,,\r\n,,,2\r\n"},
           {"1 _|_ _\n_ _|_ _\n_ _|_ _\n_ _|_ _\n", "1 _|_ _\n_ _|_ _\n_ _|_ _\n_ _|_ 2\n"},
       })
    EXPECT_EQ(with_given(head + before, "r4c4 = 2"), head + after);
}

TEST(Editing, LeavesPencilMarksAsTheyWereTyped) {
  const std::string marks =
      "12  34  1234  1\r\n1234 1234 1234 1234\r\n1234 2 1234 1234\r\n1234 1234 1234 1234\r\n";
  const std::string text = edited("rules: classic\r\n" + marks, {.add = {"odd: r2c1"}});
  EXPECT_EQ(text, "rules: classic\r\nodd: r2c1\r\n" + marks);
  EXPECT_THAT(with_given(text, "r4c4 = 2"), HasSubstr(marks.substr(0, marks.size() - 6)));
}

TEST(Editing, KeepsTheIdsOfAllOtherItems) {
  const Reading before = read_draft(commented_draft);
  const Reading after = changed(before, {.add = {"given: r1c1 = 3", "even: r4c4"}});
  for (const Clue& clue : before.puzzle.clues) {
    const Item* item = after.document.find(clue.id);
    ASSERT_NE(item, nullptr) << clue_line(clue);
    EXPECT_EQ(line_of(*item), clue_line(clue));
  }
}

TEST(Editing, RemovesAnyClueOfAnyFormAndKeepsTheComments) {
  for (const std::string& text :
       {"# kept\n" + contents_of(source_path("tests/fixtures/every-rule.txt")),
        "# kept\n" + contents_of(source_path("instances/marks-9x9.txt")),
        "# kept\n" + contents_of(source_path("instances/library/yin-yang.txt")),
        "# kept\n" + contents_of(source_path("instances/samurai.txt")),
        std::string("# kept\nrules: windoku\nsize: 9\n"),
        std::string("# kept\n12 34 1234 1\n1234 1234 1234 1234\n1234 2 1234 1234\n1234 1234 1234 "
                    "1234\n")}) {
    const Puzzle puzzle = puzzle_of(text);
    for (std::size_t i = 0; i < puzzle.clues.size(); i += 1 + puzzle.clues.size() / 12) {
      if (!is_a_clue_of_its_own(puzzle.clues[i])) continue;
      const std::string line = clue_line(puzzle.clues[i]);
      const std::string without = edited(text, {.remove = {puzzle.clues[i].id}});
      EXPECT_THAT(without, HasSubstr("# kept\n"));
      EXPECT_EQ(puzzle_of(without).clues.size() + 1, puzzle.clues.size()) << line;
      EXPECT_TRUE(state_the_same(puzzle_of(edited(without, {.add = {line}})), puzzle)) << line;
    }
  }
}

TEST(Editing, RefusesWhatWouldBeAnotherLine) {
  EXPECT_THAT(refusal_of([] { edited(commented_draft, {.add = {"odd: r2c1\nrules: raw"}}); }),
              HasSubstr("one line"));
  EXPECT_THAT(refusal_of([] {
                edited(commented_draft,
                       {.remove = ids_in("size: 4\nrules: classic\nodd: r4c4", {"odd: r4c4"})});
              }),
              HasSubstr("has no"));
  EXPECT_EQ(run({"draft", "size: 4"}).exit, 2);
}

TEST(Editing, TakesAnItemByItsIdOrByItsLine) {
  const auto draft = [](const api::Message& change) {
    return api::answer(
        {{"command", "draft"}, {"puzzle", commented_draft}, {"change", change}})["result"];
  };
  const std::string line = "cage: r3c1 r3c2 = 5";
  const std::string id = name_of(ids_in(commented_draft, {line})[0]);
  const api::Message by_id = draft({{"remove", {id}}});
  EXPECT_THAT(by_id["text"].get<std::string>(), testing::Not(HasSubstr("cage")));
  EXPECT_EQ(by_id, draft({{"remove", {line}}}));
}

TEST(Editing, HasAToolThatDrawsEachKindWithALook) {
  const std::string text =
      "size: 9\nrules: classic\nkind: reef(cells, n) = sum(cells) > n\n  looks: green line\n";
  const api::Message tools =
      api::answer({{"command", "tools"}, {"puzzle", text}})["result"]["tools"];
  EXPECT_EQ(tools[0]["name"], "reef");
  EXPECT_EQ(tools[0]["value"], "required");
  for (const Rule* rule : catalog()) {
    if (rule->look.style == Look::Style::none || rule->shape == Shape::whole_grid) continue;
    EXPECT_EQ(std::ranges::count_if(
                  tools, [&](const api::Message& tool) { return tool["name"] == rule->name; }),
              1)
        << rule->name;
  }
  const auto drawn = [&](const char* kind, const std::vector<std::string>& cells,
                         const char* value) {
    const api::Message change{
        {"draw", api::Message::array({{{"kind", kind}, {"cells", cells}, {"value", value}}})}};
    return api::answer(
        {{"command", "draft"}, {"puzzle", text}, {"change", change}})["result"]["clues"][0]["text"];
  };
  EXPECT_EQ(drawn("reef", {"r1c1", "r1c2"}, "4"), "reef: r1c1 r1c2 = 4");
  EXPECT_EQ(drawn("arrow", {"r1c1", "r1c2", "r2c2"}, ""), "arrow: r1c1 -> r1c2 r2c2");
  EXPECT_EQ(drawn("clone", {"r1c1", "r1c2", "r5c5", "r5c6"}, ""), "clone: r1c1 r1c2 -> r5c5 r5c6");
  EXPECT_EQ(drawn("little-killer", {"r0c7", "r1c8"}, "?"), "little-killer: r0c7 -> r1c8 r2c9 = ?");
}

TEST(Editing, KnowsTheCellsThatEachRequirementReads) {
  const std::string text =
      "rules: classic\nsize: 4\ngiven: r1c1 = 1\nodd: r4c4\nrequire: r1c1 + r1c2 == 3\n"
      "require: all(c != 4 for c in neighbours(r4c1))\n";
  const api::Message list =
      api::answer({{"command", "requirements"}, {"puzzle", text}})["result"]["requirements"];
  ASSERT_EQ(list.size(), 2U);
  EXPECT_EQ(list[0]["clue"]["line"], 5);
  EXPECT_EQ(list[0]["places"], api::Message::array({"r1c1", "r1c2"}));
  EXPECT_EQ(list[1]["places"], api::Message::array({"r3c1", "r4c2"}));
}

TEST(Editing, SharesAnAddressThatEveryCommandReads) {
  const std::string address =
      "https://example.com/editor/#v=1&text=%23+N4Ig%0Atitle%3A+A%2BB+%C3%A9%0Arules%3A+classic%0A"
      "odd%3A+r1c1%0A000000000000000000000000000000000006%0A&end=1";
  const Document meant = document_of(
      "title: A+B é\nrules: classic\nodd: r1c1\n000000000000000000000000000000000006\n");
  for (const std::string& form : {address, "# my draft\r\n<" + address + ">\r\n",
                                  address.substr(0, 72) + " \n" + address.substr(72) + "\n"})
    EXPECT_TRUE(say_the_same(document_of(form), meant)) << form;
  EXPECT_THAT(refusal_of(address.substr(0, address.size() - 9)), HasSubstr("cut short"));
  EXPECT_THAT(refusal_of(address + "\neven: r2c2\n"), HasSubstr("follows the link"));
  EXPECT_THAT(refusal_of(address + " anti-king"), HasSubstr("follows the link"));
  EXPECT_THAT(refusal_of("https://example.com/#v=2&text=a&end=1"), HasSubstr("newer version"));
  EXPECT_THAT(refusal_of("https://example.com/#v=1&text=%FF&end=1"), HasSubstr("not UTF-8"));
}

TEST(Editing, SwitchesOneRuleAndKeepsTheOthersByTheirNames) {
  const auto rules_after = [](const std::string& listed, const std::string& rule, bool is_on) {
    return rules_switched_on(changed(read_draft("size: 9\nrules: " + listed + '\n'),
                                     {.switched_rules = {{rule, is_on}}}));
  };
  using testing::UnorderedElementsAre;
  EXPECT_THAT(rules_after("windoku", "anti-king", true),
              UnorderedElementsAre("classic", "windoku", "anti-king"));
  EXPECT_THAT(rules_after("windoku, anti-king", "windoku", false),
              UnorderedElementsAre("classic", "anti-king"));
}

TEST(Editing, RefusesASlipInAClueThatIsSwitchedOff) {
  const std::string text = "size: 4\nrules: classic\n# off: odd: r1c1";
  EXPECT_THAT(refusal_of([&] {
                edited(text, {.replace = {{ids_in(text, {"odd: r1c1"})[0], "odd: rc1"}}});
              }),
              HasSubstr("rc1"));
}

}  // namespace
}  // namespace nobodyhome::test
