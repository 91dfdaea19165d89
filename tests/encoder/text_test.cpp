#include "encoder/formats/text/text.hpp"

#include <gmock/gmock.h>

#include "encoder/language/library.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/checker.hpp"
#include "tests/support/puzzles.hpp"

namespace nobodyhome::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr const char* four_by_four = "1 . . 4\n. . . .\n. 3 . .\n2 . . .\n";

TEST(Text, ReadsAGridAsPeopleTypeIt) {
  std::vector<Digit> expected{1, 0, 0, 4, 0, 0, 0, 0, 0, 3, 0, 0, 2, 0, 0, 0};
  std::ranges::replace(expected, 0, blank);
  for (const char* text : {
           four_by_four,
           "1..4.....3..2...",
           "1004 0000 0300 2000",
           "1__4/____/_3__/2___",
           "1,,,4,,,,,,3,,,2,,,",
           "1. .4\n.. ..\n.3 ..\n2. ..",
           "\xEF\xBB\xBF"
           "1..4\r\n....\r\n\r\n.3..\r\n2...\r\n\r\n",
           "1..4\r....\r.3..\r2...",
           "1,,,4\n,,,\n,3,,\n2,,,\n",
           "1.0,,,4.0\n,,,\n,3.0,,\n2.0,,,\n",
           "```text\n1..4\n....\n.3..\n2...\n```\n",
           "1;;;4\n;;;\n;3;;\n2;;;\n",
           "1\t\t\t4\n\t\t\t\n\t3\t\t\n2\t\t\t\n",
           "\"1\",\"\",\"\",\"4\"\n\"\",\"\",\"\",\"\"\n\"\",\"3\",\"\",\"\"\n\"2\",\"\",\"\","
           "\"\"\n",
           "1, ., ., 4,\n., ., ., .,\n., 3, ., .,\n2, ., ., .,\n",
           "1,,,4,\n,,,,\n,3,,,\n2,,,,\n",
           "My puzzle,,,\n,,,\n1,,,4\n,,,\n,3,,\n2,,,\n",
           "\t1 . . 4\n\t. . . .\n\t\n\t. 3 . .\n\t2 . . .\n",
           "1\u00A0.\u00A0.\u00A04\n. . . .\n. 3 . .\n2\u2009…\n",
           "+-----+-----+\n| 1 . | . 4 |\n| . . | . . |\n+-----+-----+\n| . 3 | . . |\n| 2 . | . . "
           "|\n+-----+-----+\n",
           ".----.----.\n| 1. | .4 |\n| .. | .. |\n:----+----:\n| .3 | .. |\n| 2. | .. "
           "|\n'----'----'\n",
           "┌─────┬─────┐\n│ 1 . │ . 4 │\n│ . . │ . . │\n╞═════╪═════╡\n│ . 3 │ . . │\n│ 2 . │ . . "
           "│\n└─────┴─────┘\n",
           "| 1 |   |   | 4 |\n|---|---|---|---|\n|   |   |   |   |\n|   | 3 |   |   |\n| 2 |   |  "
           " |   |\n",
           "Puzzle 12 (2024-06-20)\n# a comment\n1..4\n....\n.3..\nAUTHOR : me\n2...\n",
       }) {
    EXPECT_EQ(givens_of(puzzle_of(text)).digits, expected) << text;
  }
}

TEST(Text, ReadsNumbersAboveNine) {
  std::string grid = empty_grid(10);
  grid.replace(0, 3, "10 01");
  std::string one_line = grid;
  std::ranges::replace(one_line, '\n', ' ');
  for (const std::string& text : {grid, one_line}) {
    const Solution givens = givens_of(puzzle_of(text));
    EXPECT_EQ(std::tuple(givens.size, givens.at(1, 1), givens.at(1, 2), givens.at(1, 3)),
              std::tuple(10, 10, 1, blank));
  }
}

TEST(Text, NamesTheLineAndTheCause) {
  const std::string grid = four_by_four;
  const std::vector<std::tuple<std::string, std::string, std::string>> cases{
      {"1..4\n...\n.3..\n2...", "line 2", "too short"},
      {"1..\n....\n.3..\n2...", "line 1", "too short"},
      {"1..4\n....\n.3..\n", "line 3", "3 rows of 4"},
      {"1..4\n..q.\n.3..\n2...", "line 2", "\"q\""},
      {"1.q4\n....\n.3..\n2...", "line 1", "\"q\""},
      {"qqq4\n....\n.3..\n2...", "line 1", "\"q\""},
      {"1..4\n....\n.5..\n2...", "line 3", "too large"},
      {"1 . . 4\n. . 10\n. 3 . .\n2 . . .", "line 2", "too short"},
      {"1 . . 4\n. . 10 .\n. 3 . .\n2 . . .", "line 2", "too large"},
      {"1 % % 4\n% % % %\n% 3 % %\n2 % % %", "line 1", "\"%\""},
      {"1..4.....3..2..", "line 1", "15 cells"},

      {empty_grid(37), "line 1", "37x37"},
      {std::string(100, '.'), "line 1", "separate"},
      {",,,\n1,,,4\n,,,\n,3,,\n,,,\n", "line 5", "5 rows of 4"},
      {"1,.,.,4,\n.,.,.,.,\n.,3,.,.,\n2,.,.,.,\n,,,,\n", "line 1", "4x4 or 5x5"},
      {"titel: x\n" + grid, "line 1", "\"title\""},
      {"room top: . . ? .\n" + grid, "line 1", "\"rooms-top\""},
      {grid + "rules: nobody-hom\n", "line 5", "\"nobody-home\""},
      {"rules classic\n" + grid, "line 1", "key: value"},
      {"rules: classic\nthermo r1c1 r1c2\n" + grid, "line 2", "key: value"},
      {"rules: classic\nMagic square: r1c1 r1c2\n" + grid, "line 2", "unknown key"},
      {"anti-knight: yes\n" + grid, "line 1", "rules: anti-knight"},
      {"rules: thermo\n" + grid, "line 1", "kind of clue"},
      {"rules:\n" + grid, "line 1", "no rule"},
      {"title: a\ntitle: b\n" + grid, "line 2", "already set on line 1"},
      {"rooms-top: . . ?\n" + grid, "line 1", "needs 4"},
      {"rooms-top: . . 5 .\n" + grid, "line 1", "too large"},
      {"clued-digit: 5\n" + grid, "line 1", "not a digit"},
      {"boxes: 2x3\n" + grid, "line 1", "do not fit"},
      {"rules: classic\nregions: 1112 1122 3344\n" + grid, "line 2", "12 cells"},
      {"thermo: r1c1 r1c2\n" + grid, "line 1", "rules: classic"},
      {"rules: classic\nthermo: r1c1 r1c5\n" + grid, "line 2", "r1c5 is outside"},
      {"rules: classic\nthermo: r1c1 r1c2 = 3\n" + grid, "line 2", "no value"},
      {"rules: classic\ncage: r1c1 r1c2 = ten\n" + grid, "line 2", "\"ten\""},
      {"rules: classic\nsandwich: r1c1 = 3\n" + grid, "line 2", "beside a row"},
      {"rules: classic\nrooms-top: ? . . .\n" + grid, "r0c1", "clued digit"},
      {std::string("\xFF\xFE"
                   "1\0.\0",
                   6),
       "line 1", "UTF-16"},
      {std::string("1\0.\0.\0", 6), "line 1", "UTF-16"},
      {grid + "title: caf\xE9\n", "line 5", "UTF-8"},
      {"", "no grid", ""},
      {grid + std::string(max_puzzle_bytes, ' '), "1 MiB", ""},
  };
  for (const auto& [text, line, cause] : cases)
    EXPECT_THAT(refusal_of(text), AllOf(HasSubstr(line), HasSubstr(cause))) << text.substr(0, 80);
}

TEST(Text, AssumesNobodyHomeOnlyWhenNoRulesAreGiven) {
  const Reading bare = read_puzzle(four_by_four);
  EXPECT_THAT(rule_names(bare.puzzle), ElementsAre("nobody-home"));
  EXPECT_THAT(in_words(bare.warnings), ElementsAre(HasSubstr("--rules classic")));
  const Reading told = read_puzzle(four_by_four, {.rules = "classic"});
  EXPECT_THAT(rule_names(told.puzzle), ElementsAre("classic"));
  EXPECT_THAT(in_words(told.warnings), IsEmpty());
  const Reading both = read_puzzle(std::string("RULES: Hidden Digit, anti_king\n") + four_by_four,
                                   {.rules = "distinct-targets"});
  EXPECT_THAT(rule_names(both.puzzle), ElementsAre("nobody-home", "anti-king"));
}

// The reader of a list of rules counts on this, so as to parse the library only when it must.
TEST(Text, NoRuleOfTheLibraryBeginsWithABuiltInName) {
  for (const Statement& statement : language::library().statements) {
    if (statement.role != StatementRole::heading) continue;
    for (const std::string_view name : all_rule_list_names())
      EXPECT_FALSE(statement.name.starts_with(std::string(name) + '-')) << statement.name;
  }
}

TEST(Text, KeepsFurtherHeadingsAsProseAndWarns) {
  const Reading reading = read_puzzle(
      std::string("Knights\nNo digit repeats a move apart\nrules: classic\n") + four_by_four);
  EXPECT_EQ(reading.document.title(), "Knights");
  EXPECT_EQ(reading.document.ruleset(), "No digit repeats a move apart");
  EXPECT_THAT(
      in_words(reading.warnings),
      ElementsAre(HasSubstr("rule prose"), HasSubstr("\"Knights\" was taken as the title")));
}

TEST(Text, TakesAHeadingThatStartsLikeAStatementAsTheFirstReleaseDid) {
  EXPECT_EQ(document_of(std::string("Rule of 45 = fun\nrules: classic\n") + four_by_four).title(),
            "Rule of 45 = fun");
}

TEST(Text, OutsideCluesStayInTheirColumnOrAreRefused) {
  const Puzzle expected = puzzle_with("rooms-top: . 1 . .", 4);
  for (const char* line : {"rooms-top:,,1,,", "rooms-top:\t\t1\t\t", "rooms-top: ,1,,",
                           "rooms-top:\t. 1 . .", "rooms-top: .,1,.,.,,", "rooms-top:.1.."}) {
    EXPECT_TRUE(puzzle_with(line, 4) == expected) << line;
  }
  for (const std::string line : {"rooms-top:\t.\t1\t.", "rooms-top: ,,1,,", "rooms-top:,1,,"}) {
    EXPECT_THAT(refusal_of(line + '\n' + four_by_four), HasSubstr("needs 4")) << line;
  }
}

TEST(Text, EveryHeadingEarnsACaveat) {
  const auto caveats = [](const std::string& lines) {
    return document_of(lines + '\n' + four_by_four).caveats();
  };
  EXPECT_THAT(caveats("anti-knight, anti-king\nrules: classic"),
              ElementsAre(HasSubstr("not as a rule")));
  EXPECT_THAT(caveats("Extra rules: knights\nrules: classic"),
              ElementsAre(HasSubstr("not as a rule")));
  EXPECT_THAT(caveats("Anti-Knight Sudoku\nrules: anti-knight"),
              ElementsAre(HasSubstr("not as a rule")));
}

TEST(Text, ProseCannotSmuggleInLines) {
  for (const char* title : {"a\nrules: anti-king", "\"quoted\"", R"("a\nb")", "C:\\new",
                            "\x1b[31m\u009b\u2028é", " padded ", "# hash"}) {
    Document document = Document::of(puzzle_with("", 4));
    for (const auto role : {Prose::Role::title, Prose::Role::ruleset})
      document.items.push_back({Prose{role, title}});
    const std::string text = write_text(document);
    EXPECT_TRUE(puzzle_of(text) == document.puzzle()) << text;
    EXPECT_EQ(document_of(text).title(), title);
    EXPECT_EQ(document_of(text).ruleset(), title);
    EXPECT_EQ(text.find('\x1b'), std::string::npos);
  }
}

}  // namespace
}  // namespace nobodyhome::test
