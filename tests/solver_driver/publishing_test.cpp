// What players get: links in SudokuPad's own format and in others, and the picture of the start.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "encoder/base/strings.hpp"
#include "encoder/formats/link.hpp"
#include "encoder/formats/sudokumaker/sudokumaker.hpp"
#include "encoder/formats/sudokupad/sudokupad.hpp"
#include "encoder/formats/text/player_lines.hpp"
#include "encoder/formats/text/text.hpp"
#include "encoder/rules/catalog.hpp"
#include "tests/support/player.hpp"
#include "tests/support/program.hpp"
#include "tests/support/puzzles.hpp"
#include "tests/support/random_puzzles.hpp"

namespace nobodyhome::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

constexpr const char* small_answer = "1234341221434321";

std::string with_small_grid(const std::string& lines) {
  return lines + "\nrules: classic\n1.3.\n341.\n.1.3\n4.2.\n";
}

Output converted_to(const std::string& format, const std::string& puzzle,
                    std::vector<std::string> flags = {}) {
  flags.insert(flags.begin(), {"convert", "-", "--to", format});
  return run(flags, {puzzle});
}

Player player_of(const std::string& puzzle, const std::vector<std::string>& flags = {}) {
  const Output link = converted_to("scl", puzzle, flags);
  EXPECT_EQ(link.exit, 0) << link.err;
  EXPECT_THAT(link.out, testing::StartsWith("https://sudokupad.app/sclN"));
  return Player(link.out);
}

json payload_of(const std::string& format, const std::string& puzzle) {
  return json::parse(json_in_link(converted_to(format, puzzle).out));
}

TEST(Publishing, AcceptsTheSolutionOfEveryExampleAndReadsItBackWhole) {
  int examples = 0;
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator(source_path("instances"))) {
    const std::filesystem::path& path = entry.path();
    if (path.parent_path().filename() != "library" && path.filename() != "samurai.txt") continue;
    SCOPED_TRACE(path);
    const std::string text = converted_to("text", contents_of(path), {"--with-solution"}).out;
    const Output link = converted_to("scl", text);
    const Player player(link.out);
    EXPECT_EQ(player.solution().size(),
              player.json()["cells"].size() * player.json()["cells"][0].size());
    EXPECT_EQ(player.conflicts_in(player.solution()), 0);
    const Output back = converted_to("text", link.out);
    EXPECT_EQ(back.out, text);
    EXPECT_EQ(back.err, "");
    ++examples;
  }
  EXPECT_GT(examples, 25);
}

TEST(Publishing, MarksNoConflictInAnySolutionAndEveryRepeatInAHouse) {
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    PuzzleMaker maker = PuzzleMaker::of_any_shape(seed);
    maker.add(seed % 2 == 0 ? rules::cage : rules::extra_region, true);
    maker.add_any(true);
    maker.leave_open(std::min(maker.most_open(), 5));
    const Puzzle puzzle = maker.puzzle();
    SCOPED_TRACE(text_of(puzzle));
    const Layout& layout = puzzle.layout;
    const Player player(sudokupad_link(write_sudokupad(Document::of(puzzle)), Format::sudokupad));
    for (const Solution& solution : brute_force(puzzle)) {
      std::string grid;
      for (const Digit digit : solution.digits) grid += static_cast<char>('a' + digit);
      ASSERT_EQ(player.conflicts_in(layout.with_holes(grid, '.')), 0);
    }
    const auto place_of = [&](Cell cell) {
      return (cell.row - 1) * layout.columns() + cell.column - 1;
    };
    for (const House& house : layout.houses()) {
      EXPECT_TRUE(house.cells.size() == 1 ||
                  player.sees(place_of(house.cells.front()), place_of(house.cells.back())));
    }
  }
}

TEST(Publishing, ChecksWhatTheRulesBanAndNothingElse) {
  const auto sees = [](const std::string& lines, int a, int b) {
    return player_of("size: 6\n" + lines).sees(a, b);
  };
  EXPECT_FALSE(sees("rules: raw", 0, 1));
  EXPECT_FALSE(sees("rules: classic", 0, 35));
  EXPECT_TRUE(sees("rules: classic, diagonal-", 0, 35));
  EXPECT_TRUE(sees("rules: classic, disjoint-groups", 0, 15));
  EXPECT_TRUE(sees("rules: classic, anti-knight", 2, 10));
  EXPECT_TRUE(sees("rules: classic\nboxes: none\ncage: r1c1 r1c2", 35, 5));
  EXPECT_TRUE(sees("rules: classic\ncage: r1c3 r1c4 r2c4", 2, 9));
  EXPECT_TRUE(sees("rules: classic\nmultiple-cage: r1c3 r1c4 r2c4 = 3", 2, 9));
  EXPECT_FALSE(sees("rules: classic\nproduct-cage: r1c3 r1c4 r2c4 = 12", 2, 9));
  EXPECT_FALSE(sees("rules: classic\ndraw: cage r1c3 r1c4 r2c4", 2, 9));
  EXPECT_FALSE(sees("rules: classic\ncage: r1c3 r1c4 r2c4\nhide: cage", 2, 9));
  const std::string apart =
      "kind: apart(cells) = distinct(value(c) for c in cells)\n  looks: cage\napart: r1c3 r1c4 "
      "r2c4\n";
  EXPECT_TRUE(sees("rules: classic\n" + apart, 2, 9));
  EXPECT_FALSE(sees("rules: doublers\n" + apart, 2, 9));
}

TEST(Publishing, WritesHighDigitsAsLettersAndHolesAsEmpty) {
  const Player wide = player_of(
      "size: 1x3\ndigits: 1-11\nrules: classic\ngiven: r1c1 = 11\ngiven: r1c2 = 9\nallowed: r1c3 = "
      "10",
      {"--with-solution"});
  EXPECT_EQ(wide.solution(), "b9a");
  EXPECT_EQ(wide.json()["cells"][0][0]["value"], "B");
  EXPECT_THAT(wide.rules(),
              HasSubstr("Enter 10 to 11 as the letters A to B, with the letter tool"));
  EXPECT_EQ(
      player_of("size: 2x3\nsubgrid: r1c1 r2c2\nholes: outside\nrules: classic\ngiven: r1c1 = 2",
                {"--with-solution"})
          .solution(),
      "21.12.");
  EXPECT_THAT(converted_to("sudokupad", "size: 12\nrules: classic").err,
              HasSubstr("does not check digits above 9"));
}

TEST(Publishing, CarriesNoNotesAndSaysIfThePictureWasChanged) {
  const std::string puzzle = with_small_grid(
      "# secret one\nthermo: r1c1 r1c2  # secret two\n# off: cage: r4c3 r4c4 = 3\n"
      "rule: secret\n  require: r1c1 == 2\nkind: low(cells) = all(c < 3 for c in cells)\n  says: "
      "It's \"low\".\n  looks: circle\nlow: r1c2");
  json root = player_of(puzzle).json();
  EXPECT_THAT(root.dump(), Not(testing::AnyOf(HasSubstr("secret"), HasSubstr("r4c3"))));
  EXPECT_FALSE(player_of(puzzle, {"--picture-only"}).json().contains("nobodyhome"));
  EXPECT_THAT(warnings_of(root.dump()), testing::IsEmpty());

  root["metadata"]["title"] = "Renamed";
  root["lines"][0]["extra"] = json::array();
  root["cells"][0][0]["value"] = "1";
  EXPECT_THAT(warnings_of(root.dump()), testing::IsEmpty());
  EXPECT_EQ(document_of(root.dump()).title(), "Renamed");

  root["cells"][0][0].erase("value");
  EXPECT_THAT(warnings_of(root.dump()),
              testing::Contains(HasSubstr("picture was changed in another program")));
  EXPECT_THAT(text_of(puzzle_of(root.dump())), HasSubstr("\n. . | 3 .\n"));
  EXPECT_FALSE(read_puzzle(root.dump(), {.ignore = {"nobodyhome"}}).puzzle.has(rules::thermo));
}

TEST(Publishing, GivesAwayNothingOfAClueThatIsSwitchedOff) {
  const std::string puzzle =
      with_small_grid("# off: cage: r1c1 r1c2 = 3\nrestyle: cage r1c1 label=\"secret\"");
  for (const char* format : {"scl", "sudokupad", "sudokumaker"})
    EXPECT_THAT(payload_of(format, puzzle).dump(), Not(HasSubstr("secret"))) << format;
}

TEST(Publishing, WarnsOfWhatPlayersWouldGetWrong) {
  for (const auto& [lines, warning] : std::vector<std::pair<std::string, std::string>>{
           {"thermo: r1c1 r1c2\nhide: thermo", "for players the puzzle may not be unique: thermo"},
           {"whispers: r1c1 r1c3\nrenban: r2c1 r2c2\nrestyle: renban green",
            "is green like another kind"},
           {"restyle: given r1c1 red", "givens in its own colour"},
           {"message: Well done.  # r1c2 is 2", "players will read"}})
    EXPECT_THAT(converted_to("scl", with_small_grid(lines)).err, HasSubstr(warning));
  EXPECT_EQ(player_of(with_small_grid("restyle: given r1c1 red")).json()["cells"][0][0]["value"],
            1);
  json link = payload_of("sudokupad", with_small_grid("draw: text r1c2 \"A\""));
  link["text"][0]["value"] = "B";
  EXPECT_THAT(warnings_of(link.dump()), testing::Contains(HasSubstr("changed in another program")));
}

TEST(Publishing, TakesLinesAsSettersTypeThem) {
  for (const auto& [typed, tidy] : std::vector<std::pair<std::string, std::string>>{
           {"draw: line r1c1 r1c2 #f00  # a note", "draw: line r1c1 r1c2 colour=#FF0000"},
           {"draw: arrow r1c1 -> r1c3", "draw: arrow r1c1 r1c3"},
           {"draw: cage r1c1 r1c2 = 10A", "draw: cage r1c1 r1c2 \"10A\""},
           {"restyle: cage r1c1 r1c2 = 3 red", "restyle: cage r1c1 r1c2 red"},
           {"restyle: white dot red", "restyle: difference red"},
           {"fog: none", "fog:"}})
    EXPECT_EQ(player_lines(document_of(with_small_grid(typed))), tidy + '\n');
  for (const char* slip :
       {"draw: line r1c1 r1c2 #ff000", "draw: line r1c1 r1c2 #ff00gg", "draw: circle r1c1+ r1c2"})
    EXPECT_THAT(refusal_of(with_small_grid(slip)), HasSubstr("is not a")) << slip;
}

TEST(Publishing, LiftsFogAsTheTextSays) {
  const auto fog_after = [](const std::string& lines, const std::string& typed) {
    return player_of(with_small_grid(lines)).fog_after(typed + std::string(16 - typed.size(), '.'));
  };
  EXPECT_EQ(fog_after("fog:", ""), "################");
  EXPECT_EQ(fog_after("fog: r4c4", ".2"), "...#...########.");
  EXPECT_EQ(fog_after("fog: r4c4", ".4"), "###############.");
  EXPECT_EQ(fog_after("fog-lifts: column knights", ".2"), "#.###.#....##.##");
  EXPECT_EQ(fog_after("fog-lifts: nothing\nreveal: r1c2 r1c4 -> r4c1", ".2"), "################");
  EXPECT_EQ(fog_after("fog-lifts: nothing\nreveal: r1c2 r1c4 -> r4c1", ".2.4"), "############.###");
  // A given that is typed lights only its own cell, with triggers or without.
  EXPECT_EQ(fog_after("fog:", "1"), ".###############");
  EXPECT_EQ(fog_after("reveal: r1c1 -> r4c4", "1"), ".##############.");
}

TEST(Publishing, EmbedsTheSolutionThatFogNeeds) {
  EXPECT_EQ(player_of(with_small_grid("fog:")).solution(), small_answer);
  for (const Output& refused :
       {converted_to("scl", "size: 4\nrules: classic\nfog:"),
        converted_to("scl", with_small_grid("fog:"), {"--without-solution"})}) {
    EXPECT_EQ(refused.exit, 1);
    EXPECT_EQ(refused.out, "");
    EXPECT_THAT(refused.err, HasSubstr("a link with fog needs"));
  }
  const Output wrong = converted_to("scl", with_small_grid("solution: 4321214334121234"));
  EXPECT_EQ(Player(wrong.out).solution(), "4321214334121234");
  EXPECT_THAT(wrong.err, HasSubstr("disagrees"));
}

TEST(Publishing, RestylesAndHidesClues) {
  const std::string two = "thermo: r1c1 r1c2\nthermo: r2c3 r2c4\n";
  const json one_red =
      player_of(with_small_grid(two + "restyle: thermo r2c3 red width=0.25")).json();
  EXPECT_THAT(
      one_red["lines"].dump(),
      testing::AllOf(HasSubstr(R"("color":"#E0504A","thickness":16)"), HasSubstr("#CFCFCF")));
  const std::string hidden = with_small_grid(two + "hide: thermo\nhide: given r1c1");
  EXPECT_FALSE(player_of(hidden).json().contains("lines"));
  EXPECT_EQ(player_of(hidden).json()["cells"][0][0], json::object());
  EXPECT_FALSE(payload_of("sudokupad", hidden).contains("thermometer"));
  EXPECT_EQ(puzzle_of(converted_to("sudokupad", hidden).out), puzzle_of(hidden));
  EXPECT_THAT(player_of(with_small_grid("renban: r1c1 r1c2\nrestyle: renban orange")).rules(),
              HasSubstr("An orange line"));
  EXPECT_THAT(warnings_of(with_small_grid("restyle: arrow red")),
              testing::Contains(HasSubstr("changes nothing")));

  const auto shown = [](const std::string& look) {
    return player_of(with_small_grid("kind: k(cells) = sum(cells) < 7\n  says: K.\n  looks: " +
                                     look + "\nk: r1c1 r1c2"))
        .json();
  };
  EXPECT_EQ(shown("white circle")["overlays"][0]["borderColor"], "#000000");
  EXPECT_EQ(shown("red arrow")["arrows"][0]["color"], "#E0504A");
  EXPECT_EQ(shown("wall")["lines"][0]["wayPoints"], json::parse("[[0,1],[1,1]]"));
  EXPECT_EQ(shown("square fill=blue outline=red size=0.5")["overlays"][0]["backgroundColor"],
            "#4F8FE0FF");
}

TEST(Publishing, MendsWhatTheFpuzzlesLinkGotWrong) {
  const std::string own = with_small_grid(
      "kind: k(cells) = sum(cells) < 7\n  says: left<right & more\n  looks: red arrow\nk: r1c1 "
      "r1c2");
  const json link = payload_of("sudokupad", own);
  EXPECT_GE(link["rectangle"].size(), 2);
  EXPECT_THAT(link["ruleset"], HasSubstr("left < right & more"));
  EXPECT_THAT(player_of(own).rules(), HasSubstr("left < right & more"));
  EXPECT_THAT(warnings_of(link.dump()), testing::IsEmpty());
  EXPECT_EQ(payload_of("sudokupad", "size: 4\nrules: raw")["metadata"]["norowcol"], true);
}

constexpr const char* all_for_players = R"(title: "Quotes" & <tags>
rules-text: Mind the <gap>.
message: The word is <b>OAK</b>.
draw: line r1c1-r1c3 r2.25c3 red width=0.25
draw: arrow r4c1 r3c2+r3c3 blue
draw: polygon r1c1 r2c2 r3c1 fill=#00FF0040 layer=under
draw: circle r2c2 r3c3 "A" fill=yellow size=0.6
draw: rectangle r0c2 size=1x0.25 angle=30
draw: text r4c4 "🦊" size=0.7
draw: shade r2c1 r2c2 pink
draw: cage r4c1 r4c2 "FOGLIGHT" green
fog: r1c1..r2c2
fog-lifts: self knights
reveal: r1c2 r1c4 -> r4c1 r4c2
solution: 1234341221434321)";

TEST(Publishing, KeepsDrawingsFogAndProseInEveryFormat) {
  const std::string text = converted_to("text", with_small_grid(all_for_players)).out;
  for (const char* format : {"scl", "sudokupad", "fpuzzles", "json"}) {
    const Output back = converted_to("text", converted_to(format, text).out);
    EXPECT_EQ(back.out, text) << format;
    EXPECT_EQ(back.err, "") << format;
  }
  const Document whole = document_of(text);
  for (const Output& link :
       {converted_to("sudokumaker", text), converted_to("scl", text, {"--picture-only"})}) {
    const Reading back = read_puzzle(link.out);
    EXPECT_EQ(back.document.fog(), whole.fog());
    EXPECT_EQ(back.document.fog_lifts(), whole.fog_lifts());
    EXPECT_EQ(*back.document.all<Reveal>().at(0), *whole.all<Reveal>().at(0));
    EXPECT_EQ(back.document.solution(), whole.solution());
    EXPECT_EQ(back.document.title(), whole.title());
    EXPECT_THAT(back.document.ruleset(), HasSubstr("gap>."));
    EXPECT_THAT(back.document.message(), HasSubstr("OAK"));
    EXPECT_THAT(player_lines(back.document),
                testing::AllOf(HasSubstr("r2.25c3 colour=red width=0.25"), HasSubstr("🦊"),
                               HasSubstr("FOGLIGHT")));
    EXPECT_THAT(in_words(back.warnings),
                testing::Contains(HasSubstr("drawings that may carry rules")));
  }
  EXPECT_THAT(converted_to("sudokumaker", text).err, HasSubstr("shows 1 drawing only roughly"));
  EXPECT_THAT(converted_to("iss", text).err, HasSubstr("drawings, fog"));
}

TEST(Publishing, GivesSudokuMakerEachClueOrSaysThatItIsOnlyDrawn) {
  int whole = 0;
  for (std::uint64_t seed = 0; const Rule* rule : catalog()) {
    for (int round = 0; round < 4 && !brings_extra_cells(*rule); ++round) {
      PuzzleMaker maker(4, ++seed);
      maker.add(*rule, true);
      maker.add(*rule, true);
      maker.leave_open(9);
      const Puzzle puzzle = maker.puzzle();
      SCOPED_TRACE(text_of(puzzle));
      const SudokuMakerFile file = write_sudokumaker(Document::of(puzzle));
      const Solutions ours = as_set(brute_force(puzzle));
      const Solutions theirs = as_set(brute_force(puzzle_of(sudokumaker_link(file.json))));
      if (!file.warnings.empty()) continue;
      EXPECT_EQ(theirs, ours);
      ++whole;
    }
  }
  EXPECT_GT(whole, 120);
  const Output zipper = converted_to("sudokumaker", with_small_grid("zipper: r1c1 r1c3 r1c2"));
  EXPECT_THAT(zipper.err, HasSubstr("became drawings, which its solver does not know: zipper"));
  EXPECT_THAT(converted_to("text", zipper.out).out, HasSubstr("draw: line r1c1 r1c3 r1c2"));
  EXPECT_EQ(converted_to("sudokumaker", "size: 12\nrules: classic").exit, 2);
}

TEST(Publishing, DrawsOnlyWhatAPlayerSeesAtTheStart) {
  const std::string puzzle = with_small_grid(
      "fog: r1c1 r1c2\ncage: r1c1 r2c1 = 4\ndraw: text r4c4 \"$\"\nrules-text: Find it.");
  EXPECT_THAT(run({"render", "-"}, {puzzle}).out, HasSubstr("$"));
  const std::string start = run({"render", "-", "--start"}, {puzzle}).out;
  EXPECT_THAT(
      start, testing::AllOf(HasSubstr(">1</text>"), HasSubstr(">4</text>"), HasSubstr("Find it.")));
  EXPECT_THAT(start, Not(testing::AnyOf(HasSubstr("$"), HasSubstr(">3</text>"))));
}

}  // namespace
}  // namespace nobodyhome::test
