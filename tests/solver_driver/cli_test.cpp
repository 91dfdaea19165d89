#include <gmock/gmock.h>

#include "tests/support/program.hpp"
#include "tests/support/puzzles.hpp"

namespace nobodyhome::test {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

constexpr const char* unique_6x6 = ".2.....5..1......5..................";
constexpr const char* ambiguous_digit =
    "618794523473285619592631487165849372387526941924173865856917234749362158231458796";
constexpr const char* filled_4x4 = "1234341221434321";

TEST(Cli, SolvePrintsWhatTheReadmeShows) {
  const Output solved = run({"solve", source_path("instances/nobody-home-9x9.txt")});
  EXPECT_EQ(solved.exit, 0);
  EXPECT_THAT(solved.out, AllOf(HasSubstr("clued digit: "), HasSubstr("solution code: "),
                                EndsWith("\nunique\n")));
  EXPECT_THAT(contents_of(source_path("README.md")), HasSubstr(solved.out));
  EXPECT_EQ(solved.err, "");
}

TEST(Cli, SolveAnswersInJson) {
  const Output solved = run({"solve", "-", "--json"}, {.input = unique_6x6});
  const json answer = solved.json();
  EXPECT_EQ(answer["status"], "unique");
  EXPECT_EQ(answer["rules"], json{"nobody-home"});
  EXPECT_GT(answer["ms"], 0);
  const json& solution = answer["solutions"].at(0);
  std::string code;
  for (const int digit : solution["grid"][solution["clued_digit"].get<int>() - 1])
    code += std::to_string(digit);
  EXPECT_EQ(solution["code"], code);
  EXPECT_THAT(solved.err, HasSubstr(answer["warnings"].at(0).get<std::string>()));
  EXPECT_FALSE(run({"solve", filled_4x4, "--rules", "classic", "--json"})
                   .json()["solutions"][0]
                   .contains("code"));
}

TEST(Cli, SolveExplainsEachVerdict) {
  EXPECT_THAT(run({"solve", empty_grid(6)}).out,
              AllOf(HasSubstr("second solution"), HasSubstr("They differ in")));
  EXPECT_THAT(run({"solve", ambiguous_digit}).out, HasSubstr("the clued digit that is ambiguous"));
  const Output clash = run({"solve", "1..1............", "--rules", "classic"});
  EXPECT_EQ(clash.exit, 1);
  EXPECT_THAT(clash.out, HasSubstr("nobodyhome why"));
  EXPECT_THAT(clash.err, HasSubstr("r1c1 r1c4"));
}

TEST(Cli, TheGridShowsWallsAndOutsideClues) {
  EXPECT_EQ(run({"solve",
                 "rules: classic\nregions: 1112 1222 3444 3334\nrooms-left: 1 . . .\nrooms-top: . "
                 "1 . .\n1234 4123 2341 3412"})
                .out,
            "rules: classic, numbered-room\n"
            "        1\n"
            "  +---------+---+\n"
            "1 | 1   2 3 | 4 |\n"
            "  |   +-----+   |\n"
            "  | 4 | 1 2   3 |\n"
            "  +---+---------+\n"
            "  | 2 | 3 4   1 |\n"
            "  |   +-----+   |\n"
            "  | 3   4 1 | 2 |\n"
            "  +---------+---+\n"
            "unique\n");
}

TEST(Cli, ColourIsOnlyForATerminalAndTitlesCannotAddAny) {
  const std::string puzzle = std::string("title: \x1b[2J\u009b\n") + unique_6x6;
  EXPECT_THAT(run({"solve", puzzle}, {.colour = true}).out,
              AllOf(HasSubstr("\x1b[31m"), HasSubstr("\x1b[32m"), Not(HasSubstr("\x1b[2J"))));
  EXPECT_THAT(run({"solve", puzzle}).out, AllOf(Not(HasSubstr("\x1b")), Not(HasSubstr("\u009b"))));
  EXPECT_EQ(run({"solve", puzzle, "--json"}).json()["title"], "\x1b[2J\u009b");
}

TEST(Cli, BadUsageExitsTwoWithTheCause) {
  for (const auto& [arguments, cause] :
       std::vector<std::pair<std::vector<std::string>, std::string>>{
           {{}, "command is needed"},
           {{"slove", "x"}, "\"solve\""},
           {{"solve"}, "missing"},
           {{"solve", "no-such-file.txt"}, "cannot read no-such-file.txt"},
           {{"solve", "/"}, "cannot read /"},
           {{"solve", "/dev/zero"}, "1 MiB"},
           {{"solve", "1..4....q3..2...................1..."}, "\"q\""},
           {{"solve", unique_6x6, "--jso"}, "--jso"},
           {{"solve", unique_6x6, "--rules", "clasic"}, "\"classic\""},
           {{"solve", unique_6x6, "--time-limit", "nan"}, "--time-limit"},
           {{"solve", unique_6x6, "--jobs", "0"}, "--jobs"},
           {{"count", unique_6x6, "--part", "3/2"}, "--part"},
           {{"count", unique_6x6, "--limit", "-1"}, "--limit"},
           {{"check", "-", "-"}, "only one argument"},
           {{"check", unique_6x6, unique_6x6}, "r1c1 is blank"},
           {{"check", unique_6x6, filled_4x4}, "6x6 has 36"},
           {{"prove", unique_6x6}, "-o DIR"},
           {{"convert", unique_6x6, "--to", "pdf"}, "sudokupad"},
           {{"encode", unique_6x6, "-o", "/dev/full"}, "No space left"},
           {{"generate", unique_6x6, "--size", "9"}, "template"},
           {{"generate", "--symmetry", "odd"}, "half-turn"},
       }) {
    const Output output = run(arguments);
    EXPECT_EQ(output.exit, 2) << cause;
    EXPECT_THAT(output.err, HasSubstr(cause));
    EXPECT_EQ(output.out, "");
  }
}

TEST(Cli, EveryCommandHasHelpIsDocumentedAndStopsWhenToldTo) {
  Scratch scratch;
  const std::string kept = scratch.write("kept", "as it was");
  const std::string manual = contents_of(source_path("docs/commands.md"));
  for (std::vector<std::string> arguments : std::vector<std::vector<std::string>>{
           {"solve", unique_6x6},
           {"count", unique_6x6},
           {"candidates", unique_6x6},
           {"why", unique_6x6},
           {"redundant", unique_6x6},
           {"generate"},
           {"encode", unique_6x6, "-o", kept},
           {"render", unique_6x6, "--solution", "-o", kept},
           {"prove", unique_6x6, "-o", scratch.path("c")},
           {"verify", source_path("tests/fixtures/release-1/certificates/format-1")}}) {
    SCOPED_TRACE(arguments[0]);
    EXPECT_THAT(run({arguments[0], "--help"}).out, HasSubstr("--time-limit"));
    EXPECT_THAT(manual, HasSubstr('`' + arguments[0]));
    const Output interrupted = run(arguments, {.interrupted = true});
    EXPECT_EQ(interrupted.exit, 130);
    EXPECT_THAT(interrupted.out + interrupted.err, HasSubstr("incomplete"));
    arguments.insert(arguments.end(), {"--time-limit", "0"});
    EXPECT_EQ(run(arguments).exit, 3);
  }
  EXPECT_THAT(scratch.names(), ElementsAre("kept"));
  EXPECT_EQ(contents_of(kept), "as it was");
}

TEST(Cli, ABatchGoesOnPastBadLinesAndKeepsItsOrder) {
  const std::string input = std::string("\xEF\xBB\xBF") + unique_6x6 + "\r\n\n# note\n12x\n" +
                            fpuzzles_with("") + '\n' + std::string(max_puzzle_bytes + 9, '.') +
                            "\n{\"puzzle\":\"rules: classic\\n" + filled_4x4 +
                            "\"}\n................";
  for (const char* jobs : {"1", "3"}) {
    const Output batch = run({"solve", "--batch", "-", "--json", "--jobs", jobs}, {.input = input});
    EXPECT_EQ(batch.exit, 2);
    std::vector<std::string> lines;
    for (const json& line : batch.json_lines())
      lines.push_back(line["line"].dump() + ' ' + line["status"].get<std::string>());
    EXPECT_THAT(lines,
                ElementsAre("1 unique", "4 error", "5 multiple", "6 error", "7 unique", "8 none"));
  }
  EXPECT_EQ(run({"solve", "--batch", "-"}, {.input = unique_6x6}).exit, 0);
  EXPECT_EQ(run({"solve", "--batch", "-"}, {.input = ambiguous_digit}).exit, 1);
  EXPECT_EQ(run({"solve", "--batch", "-", "--time-limit", "0"}, {.input = unique_6x6}).exit, 3);
}

TEST(Cli, ABatchWarnsOfWhatItMayHaveMistaken) {
  const auto messages = [](const std::string& input) {
    return run({"solve", "--batch", "-"}, {.input = input}).err;
  };
  EXPECT_THAT(messages(R"({"puzzle":"................","boxes":"none"})"),
              HasSubstr("not \"boxes\""));
  EXPECT_THAT(messages(empty_grid(9)), HasSubstr("leave out --batch"));
}

TEST(Cli, CheckReadsWhatTheProgramPrints) {
  const std::string marked = source_path("instances/marks-9x9.txt");
  const std::string listed = run({"count", marked, "--list"}).out;
  for (const std::string& printed :
       {run({"solve", marked}).out, run({"solve", marked, "--json"}).out,
        listed.substr(0, listed.find('\n'))}) {
    EXPECT_EQ(run({"check", marked, "-"}, {.input = printed}).exit, 0) << printed;
  }
}

TEST(Cli, CountListsAndLimits) {
  EXPECT_EQ(run({"count", empty_grid(4)}).exit, 0);
  const Output limited = run({"count", empty_grid(6), "--limit", "5", "--list", "--json"});
  EXPECT_EQ(limited.exit, 3);
  const std::vector<json> lines = limited.json_lines();
  ASSERT_EQ(lines.size(), 6U);
  EXPECT_TRUE(lines.front().contains("grid"));
  EXPECT_EQ(std::pair(lines.back()["count"], lines.back()["complete"]),
            std::pair(json(5), json(false)));
}

TEST(Cli, CheckNamesEachBrokenRule) {
  EXPECT_EQ(run({"check", empty_grid(9), ambiguous_digit, "--json"}).json()["clued_digits"].size(),
            2U);
  EXPECT_EQ(run({"check", empty_grid(9), std::string("clued-digit: 1\n") + ambiguous_digit}).exit,
            1);
  const Output broken = run({"check", "2...............", "1234341221434312", "--json"});
  EXPECT_EQ(broken.exit, 1);
  std::set<std::string> rules;
  const json answer = broken.json();
  for (const json& violation : answer["violations"]) {
    rules.insert(violation["rule"].get<std::string>());
    EXPECT_FALSE(violation["cells"].empty());
  }
  EXPECT_THAT(rules, ElementsAre("classic", "distinct-targets", "given", "hidden-digit"));
}

TEST(Cli, DecodeTrustsNoModel) {
  std::string model = "SAT\n";
  for (int cell = 0; cell < 16; ++cell)
    model += std::to_string(4 * cell + filled_4x4[cell] - '0') + ' ';
  const auto decode = [](const std::string& puzzle, const std::string& text) {
    return run({"decode", puzzle, "-", "--rules", "classic", "--json"}, {.input = text});
  };
  EXPECT_EQ(decode(empty_grid(4), model + "0").json()["solutions"][0]["grid"][1],
            (json{3, 4, 1, 2}));
  EXPECT_THAT(decode("2...............", model + "0").err, HasSubstr("not a model"));
  EXPECT_EQ(decode(empty_grid(4), model + "2 0").exit, 2);
  EXPECT_EQ(decode(empty_grid(4), "s UNSATISFIABLE").exit, 1);
  EXPECT_EQ(decode(empty_grid(4), "s UNKNOWN").exit, 3);
  EXPECT_EQ(decode(empty_grid(4), "c limit reached\nc UNKNOWN\nc exit 0\n").exit, 3);
}

TEST(Cli, SettersQuestionsHaveTheirJsonAndExitStatuses) {
  const Output why = run({"why", "..2...3.............................", "--json"});
  EXPECT_EQ(why.exit, 0);
  EXPECT_EQ(
      why.json()["conflict"],
      json::parse(R"([{"clue":"given","cells":["r1c3"],"value":2},)"
                  R"({"clue":"given","cells":["r2c1"],"value":3},{"clue":"distinct-targets"}])"));
  EXPECT_EQ(run({"why", unique_6x6}).exit, 1);
  EXPECT_EQ(run({"redundant", empty_grid(6)}).exit, 1);
  EXPECT_EQ(
      run({"redundant", filled_4x4, "--rules", "classic", "--json"}).json()["redundant"].size(),
      16U);
  EXPECT_EQ(run({"solve", run({"redundant", unique_6x6, "--minimize"}).out}).exit, 0);
  EXPECT_EQ(run({"candidates", empty_grid(6), "--json"}).json()["clued_digits"],
            (json{2, 3, 4, 5, 6}));
  EXPECT_EQ(run({"solve", run({"generate", "--size", "6", "--seed", "1"}).out}).exit, 0);
  EXPECT_EQ(run({"generate", "--size", "4"}).exit, 1);
}

}  // namespace
}  // namespace nobodyhome::test
