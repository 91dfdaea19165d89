// Reading SudokuPad's own format, and guessing rules from pictures.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "encoder/base/strings.hpp"
#include "encoder/formats/link.hpp"
#include "encoder/formats/lz_string.hpp"
#include "encoder/formats/text/player_lines.hpp"
#include "encoder/formats/text/text.hpp"
#include "encoder/language/library.hpp"
#include "encoder/rules/catalog.hpp"
#include "tests/support/program.hpp"
#include "tests/support/puzzles.hpp"

namespace nobodyhome::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

json picture_of(const std::string& text) {
  return json::parse(
      json_in_link(run({"convert", "-", "--to", "scl", "--picture-only"}, {text}).out));
}

std::string scl_with(const std::string& keys) {
  json root = picture_of("size: 4\nrules: classic\nsolution: 1234341221434321");
  root.merge_patch(json::parse('{' + keys + '}'));
  return root.dump();
}

std::string text_from(const std::string& input) { return write_text(document_of(input)); }

TEST(SudokuPad, ReadsEveryFormOfALink) {
  const std::string document =
      scl_with(R"("cages": [{"cells": [[0,0],[0,1]], "value": 3, "unique": true}])");
  const std::string text = text_from(document);
  EXPECT_THAT(text, testing::AllOf(HasSubstr("cage: r1c1 r1c2 = 3"),
                                   HasSubstr("solution: 1234341221434321")));
  for (const char* start :
       {"https://sudokupad.app/scl", "https://app.crackingthecryptic.com/sudoku/ctc", "scl", "",
        "https://example.com/?puzzleid=scl"})
    EXPECT_EQ(text_from(start + lz_compress(document)), text) << start;
  EXPECT_EQ(text_from(sudokupad_link(document, Format::sudokupad) + "?setting-nogrid=1"), text);
  EXPECT_THAT(warnings_of(document),
              testing::ElementsAre(HasSubstr("covers only the listed rules")));
  EXPECT_THAT(refusal_of("https://sudokupad.app/james/a-puzzle?x=1"),
              HasSubstr("curl https://sudokupad.app/api/puzzle/james/a-puzzle | nobodyhome"));
  EXPECT_THAT(refusal_of("https://sudokupad.app/a;b"), Not(HasSubstr("curl")));
}

TEST(SudokuPad, ReadsTheShortenedSpelling) {
  EXPECT_EQ(
      text_from(
          "scl" +
          lz_compress(
              R"({id:'a',ce:[[,{v:2}],[,]],ca:[{v:'title: It\'s, t:f'},{v:'rules: A'},{v:'rules: B'}],)"
              R"(u:[{ct:[1,1],w:1,h:0.5,r:t,c2:123456,c1:#0,te:123456}]})")),
      text_from(
          R"({"cells": [[{}, {"value": 2}], [{}, {}]], "metadata": {"title": "It's, t:f", "rules": "A\nB"},
        "underlays": [{"center": [1,1], "width": 1, "height": 0.5, "rounded": true, "backgroundColor": "#123456",
        "borderColor": "#000000", "text": "123456"}]})"));
}

TEST(SudokuPad, ReadsDrawingsAsThePlayerShowsThem) {
  const auto lines_for = [](const std::string& keys) {
    return player_lines(document_of(scl_with(keys)));
  };
  EXPECT_EQ(
      lines_for(R"("lines": [{"wayPoints": [[0.5,0.5],[1,2]], "color": "#f00", "thickness": 1}])"),
      "draw: line r1c1 r1.5c2.5 colour=#FF0000 width=0.03125\n");
  EXPECT_EQ(
      lines_for(
          R"("underlays": [{"center": [0.5,0.5], "width": 1, "height": 1, "backgroundColor": "#ff0000"}])"),
      "draw: rectangle r1c1 fill=#FF000080 outline=none size=1 layer=under\n");
  EXPECT_THAT(
      lines_for(R"("lines": [{"d": "M32 32h64a32 32 0 0 1 0 64", "color": "#000"}])"),
      testing::AllOf(HasSubstr("line r1c1 r1c2 "), HasSubstr(" r1.5c2.5 "), HasSubstr(" r2c2 ")));
  EXPECT_EQ(lines_for(R"("lines": [{"d": "M32.+32l.64e2-0 31.5.5", "color": "#000"}])"),
            lines_for(R"("lines": [{"d": "M 32 32 l 64 0 31.5 0.5", "color": "#000"}])"));
  const std::string strange =
      scl_with(R"("lines": [{"wayPoints": [[0,0],[1,1]], "color": "red", "onload": "evil"}])");
  EXPECT_THAT(warnings_of(strange), testing::Contains(HasSubstr("onload")));
  EXPECT_THAT(json_in_link(run({"convert", strange, "--to", "scl"}).out), Not(HasSubstr("evil")));
}

TEST(SudokuPad, TakesOnlyPlainKillerCagesForClues) {
  const auto with_cage = [](const std::string& fields) {
    return text_from(scl_with(R"("cages": [{"cells": [[0,0],[0,1]], )" + fields + "}]"));
  };
  EXPECT_THAT(with_cage(R"("value": "3")"), HasSubstr("draw: cage r1c1 r1c2 \"3\""));
  EXPECT_THAT(
      with_cage(R"("value": "2", "unique": true)"),
      testing::AllOf(HasSubstr("\ncage: r1c1 r1c2\n"), HasSubstr("none was read as a total")));
  EXPECT_THAT(with_cage(R"("unique": true, "hidden": true)"),
              HasSubstr("extra-region: r1c1 r1c2\nhide: extra-region"));
  EXPECT_THAT(with_cage(R"("value": "FOGLIGHT")"), HasSubstr("fog: r1c1-r1c2"));
}

TEST(SudokuPad, FindsTheSubgridsThatAPictureShows) {
  const std::string samurai =
      run({"convert", source_path("instances/samurai.txt"), "--to", "text", "--with-solution"}).out;
  json root = picture_of(samurai);
  EXPECT_EQ(puzzle_of(root.dump()), puzzle_of(samurai));
  root.erase("cages");
  root["metadata"].erase("norowcol");
  EXPECT_EQ(puzzle_of(root.dump()), puzzle_of(samurai));
  root["metadata"].erase("solution");
  EXPECT_EQ(puzzle_of(root.dump()), puzzle_of(samurai));

  const std::string ring = "size: 6\nsubgrid: r2c2 r5c5\nholes: outside\nrules: classic\n";
  root = picture_of(ring);
  root.erase("cages");
  root.erase("metadata");
  EXPECT_EQ(puzzle_of(root.dump()), puzzle_of(ring));

  const Reading as_drawn =
      read_puzzle(scl_with(R"("regions": [], "metadata": {"solution": "11..22..33..44.."})"));
  EXPECT_TRUE(as_drawn.puzzle.layout.is_raw());
  EXPECT_THAT(in_words(as_drawn.warnings), testing::Contains(HasSubstr("kept as drawn")));
}

TEST(SudokuPad, RefusesWhatIsWrongOrTooLarge) {
  EXPECT_THAT(refusal_of(R"({"cells": []})"), Not("no error"));
  EXPECT_THAT(refusal_of(json{{"cells", std::vector(37, std::vector(37, json::object()))}}.dump()),
              HasSubstr("36"));
  EXPECT_THAT(refusal_of(scl_with(R"("lines": [{"wayPoints": [[0], [1, 1]]}])")),
              HasSubstr("lines, entry 1"));
  json many = json::parse(scl_with(""));
  many["overlays"] = std::vector(20'001, json{{"center", {0, 0}}});
  EXPECT_THAT(refusal_of(many.dump()), HasSubstr("more than 20000 drawings"));
}

constexpr const char* drawn_6x6 = R"(rules: classic
size: 6
solution: 123456456123231564564231312645645312
draw: line r1c1-r1c5 grey width=0.3
draw: circle r1c1 fill=grey outline=none size=0.8
draw: line r2c4 r2c3 r3c3 r4c2 r5c2 r6c1 green
draw: circle r5c2+r5c3 r6c5+r6c6 r6c2+r6c3 size=0.3
)";

json guessed_from(const std::string& lines, const std::string& format = "scl") {
  std::vector<std::string> convert{"convert", "-", "--to", format};
  if (format == "scl") convert.emplace_back("--picture-only");
  std::string link = run(convert, {drawn_6x6 + lines}).out;
  if (format == "json") {
    json root = json::parse(link);
    root.erase("nobodyhome");
    link = root.dump();
  }
  const json answer = run({"solve", "-", "--guess-rules", "--json"}, {link}).json();
  EXPECT_THAT(answer["warnings"].dump(), HasSubstr("rules were guessed"));
  std::set<std::string> kinds;
  for (const json& clue : answer["guessed"]) kinds.insert(clue["clue"].get<std::string>());
  return kinds;
}

TEST(Guessing, NeedsBothTheProseAndTheSolution) {
  const std::string prose =
      "ruleset: Digits increase from the bulb. Adjacent digits on a green line have a difference "
      "of at "
      "least 3. A white dot separates consecutive digits.\n";
  for (const char* format : {"scl", "sudokumaker", "json", "text"})
    EXPECT_EQ(guessed_from(prose, format), json({"difference", "thermo", "whispers"})) << format;
  EXPECT_EQ(guessed_from("ruleset: Normal sudoku rules apply. The rest is decoration."),
            json::array());
  EXPECT_EQ(guessed_from("ruleset: Green lines are renbans. Anti-knight rules apply."),
            json::array());
  // One dot that the solution does not obey speaks against all that look like it.
  EXPECT_EQ(guessed_from(prose + "draw: circle r2c3+r2c4 size=0.3"), json({"thermo", "whispers"}));
}

TEST(Guessing, NeedsASolutionAndNeverCallsAPuzzleBroken) {
  const Output without =
      run({"solve", scl_with(R"("metadata": {"solution": null})"), "--guess-rules"});
  EXPECT_EQ(without.exit, 2);
  EXPECT_THAT(without.err, HasSubstr("no embedded solution"));
  const std::string clashing = scl_with(R"("metadata": {"antiknight": true, "antiking": true})");
  EXPECT_EQ(run({"solve", clashing, "--json"}).json()["status"], "none");
  const json answer = run({"solve", clashing, "--guess-rules", "--json"}).json();
  EXPECT_EQ(answer["status"], "multiple");
  EXPECT_THAT(answer["warnings"].dump(), HasSubstr("anti-king was left out"));
  EXPECT_THAT(answer["warnings"].dump(), Not(HasSubstr("wrong")));
  // A setter's own clue is never left out.
  const Output slip =
      run({"solve", "-", "--guess-rules"}, {drawn_6x6 + std::string("cage: r1c1 r1c2 = 4")});
  EXPECT_EQ(slip.exit, 2);
  EXPECT_THAT(slip.err, HasSubstr("cage r1c1 r1c2 = 4"));
}

TEST(Guessing, FindsEachKindOfTheLibraryFromItsLookAndSentence) {
  int kinds = 0;
  for (const language::Statement& entry : language::library().statements) {
    if (entry.role != StatementRole::kind || entry.within != nullptr) continue;
    // No drawing is read as a direction.
    if (entry.takes_a_direction_at(0)) continue;
    const std::string path = source_path("instances/library/" + entry.name + ".txt");
    const std::string link =
        run({"convert", path, "--to", "scl", "--picture-only", "--with-solution"}).out;
    const json answer = run({"solve", "-", "--guess-rules", "--json"}, {link}).json();
    EXPECT_THAT(answer["guessed"].dump(), HasSubstr('"' + entry.name + '"'));
    // Several numbers at one place outside stand behind each other, and only the nearest is read.
    EXPECT_EQ(answer["status"], entry.name == "outside-digits" ? "multiple" : "unique")
        << entry.name;
    ++kinds;
  }
  EXPECT_GT(kinds, 15);
}

}  // namespace
}  // namespace nobodyhome::test
