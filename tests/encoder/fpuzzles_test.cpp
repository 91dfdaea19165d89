#include "encoder/formats/fpuzzles/fpuzzles.hpp"

#include <gmock/gmock.h>

#include "encoder/formats/link.hpp"
#include "encoder/formats/lz_string.hpp"
#include "encoder/formats/text/text.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/checker.hpp"
#include "tests/support/puzzles.hpp"

namespace nobodyhome::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string with_first_cell(const std::string& fields) {
  std::string json = fpuzzles_with("");
  return json.replace(json.find("{}"), 2, fields);
}

std::vector<std::string> clues_in(const std::string& input, const ReadOptions& options = {}) {
  std::vector<std::string> clues;
  for (const Clue& clue : read_puzzle(input, options).puzzle.clues) clues.push_back(describe(clue));
  return clues;
}

std::string replaced(std::string text, char from, const std::string& to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
    text.replace(at, 1, to);
  return text;
}

// The payloads are what the npm package lz-string 1.5.0 makes of the texts.
TEST(LzString, AgreesWithTheOriginalInBothDirections) {
  const std::vector<std::pair<std::string, std::string>> pairs{
      {"", "Q==="},
      {"a", "IZA="},
      {"aaaaaaaaaaaaaaaaaaaaaaaa", "IY18aQ=="},
      {"abababcabcdabcde", "IYI1oY0gTGFMg==="},
      {R"({"size":9,"title":"Fraπ ルック é 🏠🏠"})",
       "N4IgzglgXgpiBcBOANCALhNAbO8QDEAnAQ0AHgAAkGuGQYYZB6hnIEvzAeDcAP9tkAXyA==="},
  };
  for (const auto& [text, payload] : pairs) {
    EXPECT_EQ(lz_compress(text), payload);
    EXPECT_EQ(lz_decompress(payload), text);
  }
}

TEST(LzString, RefusesDamageAndBombs) {
  const std::string payload = lz_compress(fpuzzles_with(""));
  EXPECT_THAT(refusal_of(payload.substr(0, payload.size() / 2)), HasSubstr("cut short"));
  EXPECT_THAT(refusal_of(payload.substr(0, 20) + "!" + payload.substr(20)), HasSubstr("\"!\""));
  EXPECT_THAT(
      refusal_of([] { lz_decompress(lz_compress(std::string(max_decompressed_bytes + 1, 'a'))); }),
      HasSubstr("8 MiB"));
}

TEST(Link, IsReadInEveryForm) {
  const std::string json = fpuzzles_with(R"("title":"Fraπ ~~~???>>> ルック","antiking":true)", 9);
  const std::string payload = lz_compress(json);
  ASSERT_THAT(payload, AllOf(HasSubstr("+"), HasSubstr("/")));
  const std::string encoded =
      replaced(replaced(replaced(payload, '+', "%2B"), '/', "%2f"), '=', "%3D");
  for (const std::string& data : {payload, encoded, replaced(payload, '+', " "),
                                  payload.substr(0, 50) + "\r\n" + payload.substr(50)}) {
    for (const char* start :
         {"", "https://www.f-puzzles.com/?load=", "f-puzzles.com/?a=b&load=",
          "https://sudokupad.app/fpuzzles", "fpuz", "https://sudokupad.app/sudoku/fpuz",
          "https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles"}) {
      for (const char* end : {"", "\n", "?setting-nogrid=1", "&x=1#y"}) {
        EXPECT_TRUE(puzzle_of(start + data + end) == puzzle_of(json)) << start << data << end;
      }
    }
  }
}

TEST(Link, ThatDoesNotHoldItsPuzzleSaysWhatToDo) {
  for (const char* link : {"https://f-puzzles.com/?id=yxl4ab2c", "https://tinyurl.com/2p8abcde"})
    EXPECT_THAT(refusal_of(link), HasSubstr("copy the long address")) << link;
  EXPECT_THAT(refusal_of("https://sudokupad.app/abc123xyz"),
              HasSubstr("open https://sudokupad.app/api/puzzle/abc123xyz and paste"));
}

TEST(Fpuzzles, OnlyGivensAndGivenMarksAreClues) {
  EXPECT_THAT(
      clues_in(with_first_cell(R"({"value":1,"centerPencilMarks":[2],"highlight":"#FF0000"})")),
      IsEmpty());
  EXPECT_THAT(clues_in(with_first_cell(R"({"value":1,"given":true})")),
              ElementsAre("given r1c1 = 1"));
  EXPECT_THAT(clues_in(with_first_cell(R"({"givenPencilMarks":[3,2]})")),
              ElementsAre("allowed r1c1 = 2 3"));
}

TEST(Fpuzzles, ParityAndExtremesInACellAreClues) {
  EXPECT_THAT(clues_in(with_first_cell(R"({"parity":"Even","extreme":"Maximum"})")),
              ElementsAre("even r1c1", "maximum r1c1"));
  EXPECT_THAT(clues_in(with_first_cell(R"({"parity":"Odd","extreme":"Minimum"})")),
              ElementsAre("odd r1c1", "minimum r1c1"));
  EXPECT_THAT(refusal_of(with_first_cell(R"({"parity":"Prime"})")), HasSubstr("Odd or Even"));
}

TEST(Fpuzzles, NullAndMinusOneMeanNoRegion) {
  const std::string json =
      R"({"grid":[[{"region":null},{"region":-1},{"region":-1}],[{},{},{}],[{},{},{}]]})";
  EXPECT_EQ(puzzle_of(json).layout.regions().size(), 2U);
}

TEST(Fpuzzles, ReadsValuesAsTheEditorWritesThem) {
  const auto clues = [](const std::string& keys) { return clues_in(fpuzzles_with(keys)); };
  EXPECT_THAT(
      clues(
          R"("sandwichsum":[{"cell":"R0C1","value":"0"},{"cell":"R0C2","value":""},{"cell":"R0C3"},{"cell":"R5C4","value":3}])"),
      ElementsAre("sandwich r0c1 = 0", "sandwich r5c4 = 3"));
  EXPECT_THAT(
      clues(
          R"("killercage":[{"cells":["R1C1"],"value":"0"}],"ratio":[],"antiknight":false,"unknown":[])"),
      ElementsAre("cage r1c1"));
  EXPECT_THAT(
      clues(
          R"("arrow":[{"cells":["R1C1"],"lines":[["R1C1","R1C2"],["R1C1","R2C1"],["R1C1"]]},{"cells":["R4C4"],"lines":[]}])"),
      ElementsAre("arrow r1c1 -> r1c2", "arrow r1c1 -> r2c1"));
  EXPECT_THAT(clues(R"("littlekillersum":[{"cell":"R5C3","direction":"UL","value":"5"}])"),
              ElementsAre("little-killer r5c3 -> r4c2 r3c1 = 5"));
}

TEST(Fpuzzles, NamesWhatItCannotRead) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"\"magicsquare\":[{}]", "magicsquare"},
      {R"("negative":["quadruple"])", "negative"},
      {R"("killercage":[{"cells":["R1C1"],"value":"<5"}])", "killercage"},
      {R"("xsum":[{"cell":"R0C1","value":"4.5"}])", "xsum"},
      {R"("xv":[{"cells":["R1C1","R1C2"],"value":"XV"}])", "xv"},
      {R"("difference":[{"cells":["R0C1","R1C1"]}])", "difference"},
      {R"("thermometer":[{"cells":["R1C1","R1C2"]}])", "thermometer"},
      {R"("arrow":[{"cells":["R1C1"],"lines":[["R1C2","R1C3"]]}])", "arrow"},
      {R"("antiking":"no")", "antiking"},
      {R"("nobodyhome":{"version":4})", "nobodyhome"},
  };
  for (const auto& [keys, key] : cases) {
    EXPECT_THAT(refusal_of(fpuzzles_with(keys)),
                AllOf(HasSubstr('"' + key + '"'), HasSubstr("--ignore")));
    const Reading ignored = read_puzzle(fpuzzles_with(keys), {.ignore = {key}});
    EXPECT_THAT(ignored.puzzle.clues.size(), 0U);
    EXPECT_THAT(in_words(ignored.warnings), ElementsAre(HasSubstr(key)));
  }
  EXPECT_THAT(refusal_of(with_first_cell(R"({"doubler":true})")), HasSubstr("doubler"));
  EXPECT_THAT(refusal_of(with_first_cell(R"({"region":1})")), HasSubstr("5 cells"));
  EXPECT_THAT(refusal_of(fpuzzles_with(R"("odd":[{"cell":"R1C1"}],"odd":[])")), HasSubstr("twice"));
  EXPECT_THAT(refusal_of(fpuzzles_with("\"x\":" + std::string(64, '[') + std::string(64, ']'))),
              HasSubstr("64 deep"));
  EXPECT_THAT(refusal_of(R"({"size":4,"grid":[[)"), HasSubstr("bad JSON"));
}

TEST(Ignoring, NeverMakesAPuzzleStricter) {
  const std::string dotted = fpuzzles_with(
      R"("nonconsecutive":true,"negative":["ratio","xv"],"difference":[{"cells":["R1C1","R1C2"]}])");
  EXPECT_THAT(clues_in(dotted, {.ignore = {"difference"}}), ElementsAre("negative-xv"));
  EXPECT_THAT(
      clues_in("rules: negative-xv\nxv: r1c1 r1c2 = V\n" + empty_grid(4), {.ignore = {"XV"}}),
      IsEmpty());
  EXPECT_THAT(refusal_of("rooms-top: ? . . .\n" + empty_grid(4), {.ignore = {"rooms-top"}}),
              HasSubstr("cannot be ignored"));
  EXPECT_THAT(clues_in(with_first_cell(R"({"value":1,"given":true})"), {.ignore = {"value"}}),
              IsEmpty());
}

TEST(Link, FollowedByWordsIsRefused) {
  const std::string link = sudokupad_link(fpuzzles_with(""));
  for (const char* end :
       {"\nanti-knight", "?a=1\nanti-knight", "?a=1 rules: anti-knight", "\nrules: anti-knight"}) {
    EXPECT_THAT(refusal_of(link + end), HasSubstr("anti-knight")) << end;
  }
}

TEST(Fpuzzles, CaveatsSurviveEveryConversion) {
  for (
      const char* keys :
      {R"("renban":[{"lines":[["R1C1","R1C2"]]}],"line":[{"lines":[["R3C1","R3C2"]],"isNewConstraint":true}])",
       R"("ruleset":"Dots are lies.")", R"("circle":[{"cells":["R1C1"]}])",
       R"("line":[{"lines":[["R1C1","R1C2"]],"fromConstraint":"Renban"}])",
       R"("cage":[{"value":"rules: Dots are lies."}])",
       R"("thermometer":[{"lines":[["R1C1","R1C2"]],"slow":true}])"}) {
    const Reading reading = read_puzzle(fpuzzles_with(keys), {.rules = "nobody-home"});
    EXPECT_THAT(in_words(reading.warnings), ElementsAre(HasSubstr("covers only the listed rules")))
        << keys;
    EXPECT_EQ(read_puzzle(write_fpuzzles(reading.document)).warnings, reading.warnings);
    EXPECT_EQ(read_puzzle(write_fpuzzles(document_of(write_text(reading.document)))).warnings,
              reading.warnings);
  }
}

TEST(Fpuzzles, DrawingsOfStatedRulesNeedNoWarning) {
  EXPECT_THAT(
      read_puzzle(
          fpuzzles_with(
              R"("whispers":[{"lines":[["R1C1","R1C2"]]}],"line":[{"fromConstraint":"German Whispers"}],)"
              R"("cage":[{"value":"msgcorrect: Yes"}])"))
          .warnings,
      IsEmpty());
}

TEST(Fpuzzles, ShowsOurOwnRulesToAPlayerAndWarnsOnlyIfTheProseWasEdited) {
  std::string json = write_fpuzzles(
      Document::of(puzzle_with("rules: nobody-home\nrooms-top: ? . . .\nrenban: r1c1 r1c2", 4)));
  EXPECT_THAT(json, AllOf(HasSubstr("no cell is pointed at twice"), HasSubstr(R"("value":"?")"),
                          HasSubstr(R"("fromConstraint":"Renban")")));
  EXPECT_THAT(in_words(read_puzzle(json).warnings), IsEmpty());
  json.insert(json.find("no cell is pointed"), "not quite ");
  EXPECT_THAT(in_words(read_puzzle(json).warnings), ElementsAre(HasSubstr("prose")));
}

TEST(Fpuzzles, NumbersAroundTheGridBecomeRoomsOnRequest) {
  const std::string json = fpuzzles_with(R"("text":[{"cells":["R2C5"],"value":"3"}])");
  EXPECT_THAT(clues_in(json), IsEmpty());
  EXPECT_THAT(in_words(read_puzzle(json).warnings), Contains(HasSubstr("--rooms-from-text")));
  EXPECT_THAT(clues_in(json, {.rooms_from_text = true}), ElementsAre("numbered-room r2c5 = 3"));
}

TEST(Fpuzzles, ReportsAnEmbeddedSolutionThatDisagrees) {
  const std::string solution = R"("solution":"1234341221434321")";
  EXPECT_THAT(in_words(read_puzzle(fpuzzles_with(solution)).warnings), IsEmpty());
  EXPECT_THAT(
      in_words(read_puzzle(fpuzzles_with(solution + R"(,"even":[{"cell":"R1C1"}])")).warnings),
      ElementsAre(HasSubstr("embedded solution disagrees")));
}

}  // namespace
}  // namespace nobodyhome::test
