// steps, hint and rate.

#include <gmock/gmock.h>

#include "encoder/formats/text/text.hpp"
#include "encoder/puzzle/board.hpp"
#include "encoder/rules/catalog.hpp"
#include "solver_driver/api/api.hpp"
#include "tests/support/program.hpp"
#include "tests/support/puzzles.hpp"
#include "tests/support/random_expressions.hpp"
#include "tests/support/random_puzzles.hpp"
#include "tests/support/step_audit.hpp"

namespace nobodyhome::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

json steps_of(const std::string& puzzle) { return run({"steps", "-", "--json"}, {puzzle}).json(); }

std::string generated(std::vector<std::string> options) {
  options.insert(options.begin(), {"generate", "--rules", "classic", "--jobs", "1"});
  const Output made = run(options);
  EXPECT_EQ(made.exit, 0) << made.err;
  return made.out;
}

// The steps must end with just the digits that brute force finds in some solution.
void expect_true_candidates(const Puzzle& puzzle, const json& answer) {
  const std::vector<Solution> all = brute_force(puzzle);
  EXPECT_EQ(answer["status"], all.empty() ? "none" : (all.size() == 1 ? "unique" : "multiple"));
  for (const Cell cell : all.empty() ? Cells() : puzzle.layout.cells()) {
    std::set<int> digits;
    for (const Solution& solution : all) digits.insert(solution.at(cell.row, cell.column));
    EXPECT_EQ(answer["candidates"][cell.row - 1][cell.column - 1], json(digits)) << name_of(cell);
  }
}

TEST(Steps, FollowFromTheirUsesAloneUnderAnyRule) {
  int checked = 0;
  int passed_over = 0;
  int facts = 0;
  for (int seed = 0; seed < 400 && !HasFailure(); ++seed) {
    PuzzleMaker maker = seed % 2 == 0 ? PuzzleMaker::of_any_shape(seed) : PuzzleMaker(4, seed);
    for (int i = 0; i < 4; ++i) maker.add_any(true);
    maker.leave_open(maker.most_open());
    const std::string text = text_of(maker.puzzle());
    SCOPED_TRACE(text);
    const Puzzle puzzle = puzzle_of(text);
    const json answer = steps_of(text);
    expect_true_candidates(puzzle, answer);
    if (has_second_digits(puzzle)) continue;
    const Audit audit = audit_steps(puzzle, answer["steps"]);
    EXPECT_EQ(audit.failure, "");
    checked += audit.checked;
    passed_over += audit.passed_over;
    facts += audit.facts;
  }
  EXPECT_GT(facts, 10);
  EXPECT_GT(checked, 1000);
  EXPECT_LT(passed_over, checked / 30);
}

TEST(Steps, GoAsFarAsRulesInTheLanguageLead) {
  int steps = 0;
  int refused = 0;
  for (int seed = 0; seed < 100 && !HasFailure(); ++seed) {
    const std::string text = ExpressionMaker(seed).puzzle();
    SCOPED_TRACE(text);
    const json answer = steps_of(text);
    // A random expression may be no puzzle, but then `solve` refuses it in the same words.
    if (answer["status"] == "error") {
      const Output solved = run({"solve", "-", "--json"}, {text});
      EXPECT_EQ(solved.exit, 2);
      EXPECT_EQ(answer["error"], solved.json()["error"]);
      ++refused;
      continue;
    }
    const Puzzle puzzle = puzzle_of(text);
    expect_true_candidates(puzzle, answer);
    if (!has_second_digits(puzzle)) {
      EXPECT_EQ(audit_steps(puzzle, answer["steps"]).failure, "");
    }
    steps += static_cast<int>(answer["steps"].size());
  }
  EXPECT_GT(steps, 20);
  EXPECT_LT(refused, 5);
}

TEST(Steps, NameEachKnownPatternAndHoldUp) {
  std::vector<std::string> puzzles;
  for (const char* seed : {"1", "2", "3", "4", "5", "6"})
    puzzles.push_back(generated({"--level", "fiendish", "--seed", seed}));
  puzzles.push_back(generated({"--kinds", "cage,thermo", "--size", "6", "--seed", "1"}));
  for (const char* seed : {"1", "2", "3"})
    puzzles.push_back(generated({"--kinds", "cage", "--size", "6", "--seed", seed}));
  // Pencil marks that leave one pattern each.
  const std::string marks = "size: 9\nrules: classic\nallowed: ";
  puzzles.push_back(marks + "r1c2-r1c4 r1c6-r1c9 r5c2-r5c4 r5c6-r5c9 = 2 3 4 5 6 7 8 9");
  puzzles.push_back(marks +
                    "r1c2 r1c3 r1c5 r1c6 r1c8 r1c9 r4c2 r4c3 r4c5 r4c6 r4c8 r4c9 r7c2 r7c3 r7c5 "
                    "r7c6 r7c8 r7c9 = 2 3 4 5 6 7 8 9");
  puzzles.push_back(marks + "r1c1 r1c4 r1c7 = 1 2 3");
  puzzles.push_back(marks + "r1c2 r1c3 r1c5 r1c6 r1c8 r1c9 = 4 5 6 7 8 9");
  puzzles.push_back(marks + "r1c1 = 1 2\nallowed: r1c5 = 1 3\nallowed: r5c1 = 2 3");
  puzzles.push_back(marks + "r1c1 = 1 2 3\nallowed: r1c5 = 1 3\nallowed: r2c2 = 2 3");
  std::set<std::string> met;
  for (const std::string& text : puzzles) {
    SCOPED_TRACE(text);
    const json steps = steps_of(text)["steps"];
    EXPECT_EQ(audit_steps(puzzle_of(text), steps).failure, "");
    for (const json& step : steps) {
      met.insert(step["technique"].get<std::string>());
      if (step["technique"] == "chain") {
        EXPECT_THAT(step["text"].get<std::string>(),
                    testing::AllOf(testing::StartsWith("If r"), HasSubstr(", then "),
                                   HasSubstr("contradiction")));
      }
    }
  }
  EXPECT_THAT(met,
              testing::IsSupersetOf({"naked single", "hidden single", "naked pair", "hidden pair",
                                     "naked triple", "pointing", "claiming", "x-wing", "swordfish",
                                     "xy-wing", "xyz-wing", "cage combinations", "45 rule",
                                     "thermometer bounds", "chain"}));
}

TEST(Steps, AreCaughtByTheAuditIfAUseIsMissingOrSpare) {
  const std::string text = "size: 4\nrules: classic\ncage: r1c1 r1c2 = 3\n";
  const json steps = steps_of(text)["steps"];
  json lacking = steps;
  lacking[1]["uses"].erase(0);
  EXPECT_THAT(audit_steps(puzzle_of(text), lacking).failure, HasSubstr("does not follow"));
  json padded = steps;
  padded[0]["uses"].push_back({{"clue", "row"}, {"value", 4}});
  EXPECT_THAT(audit_steps(puzzle_of(text), padded).failure, HasSubstr("to spare"));
}

TEST(Steps, AreOnlySinglesWhereThoseSuffice) {
  const json answer = steps_of(generated({"--level", "easy", "--seed", "1"}));
  EXPECT_EQ(answer["solved"], true);
  ASSERT_GT(answer["steps"].size(), 30U);
  for (const json& step : answer["steps"])
    EXPECT_THAT(step["technique"].get<std::string>(), testing::EndsWith(" single"));
}

TEST(Steps, TakeOneFromTheCornersOfNobodyHomeAndSayWhereTheyStick) {
  const std::string empty = "size: 9\nrules: nobody-home\n";
  const json steps = steps_of(empty)["steps"];
  ASSERT_EQ(steps.size(), 5U);
  for (int i = 0; const char* corner : {"r1c1", "r1c9", "r9c1", "r9c9"}) {
    EXPECT_EQ(steps[i]["removes"], json::array({{{"cell", corner}, {"digit", 1}}}));
    EXPECT_THAT(steps[i++]["text"].get<std::string>(), HasSubstr("would point at itself twice"));
  }
  EXPECT_EQ(steps[4]["removes"], json::parse(R"([{"unknown": "clued-digit", "value": 1}])"));
  const Output told = run({"steps", "-"}, {empty});
  EXPECT_EQ(told.exit, 1);
  EXPECT_THAT(told.out, HasSubstr("stuck after 5 steps, with 81 cells blank"));
}

TEST(Steps, DeduceUnknownsAndSecondDigits) {
  for (const char* name :
       {"doublers", "loop", "schrodinger", "yin-yang", "cipher", "deconstruction"}) {
    const std::string text =
        contents_of(source_path(std::string("instances/library/") + name + ".txt"));
    const json answer = steps_of(text);
    EXPECT_EQ(answer["solved"], true) << name;
    const json solution = run({"solve", "-", "--json"}, {text}).json()["solutions"][0];
    std::size_t unknowns = 0;
    for (const json& step : answer["steps"]) {
      for (const json& entry : step["places"]) {
        unknowns += entry.contains("unknown") ? 1 : 0;
        if (!entry.contains("cell")) continue;
        const Cell cell = parse_cell(entry["cell"].get<std::string>()).value();
        const json& rows = entry.contains("unknown")
                               ? solution["unknowns"][entry["unknown"].get<std::string>()]
                               : solution["grid"];
        const json& held = rows[cell.row - 1][cell.column - 1];
        EXPECT_EQ(held.is_null() ? json(0) : held, entry.value("digit", entry.value("value", -1)))
            << name << step;
      }
    }
    EXPECT_EQ(unknowns, solution["unknowns"].flatten().size()) << name;
  }
}

TEST(Steps, NeverSayThatAHouseWithEmptyCellsNeedsADigit) {
  const Output told = run({"steps", source_path("instances/library/deconstruction.txt")});
  EXPECT_THAT(told.out, HasSubstr("so it stays empty"));
  EXPECT_THAT(told.out, testing::Not(HasSubstr("has no place in")));
}

TEST(Steps, NameTheRuleByWhichCellsSeeEachOther) {
  const Setting puzzle{"size: 9\nrules: classic, anti-king\nwhispers: r3c3 r3c4 r4c4\n"};
  EXPECT_THAT(run({"steps", "-", "--goal", "r3c4!=4"}, puzzle).out,
              HasSubstr("Here r3c3 and r4c4 differ by the anti-king rule."));
}

TEST(Steps, NameALineByACellThatNoOtherOfItsLookHas) {
  const Setting puzzle{
      "size: 9\nrules: classic\nwhispers: r1c2 r2c2 r3c2\nwhispers: r1c1 r1c2 r1c3\n"};
  EXPECT_THAT(run({"steps", "-", "--goal", "r3c2!=5"}, puzzle).out,
              HasSubstr("the whisper through r2c2"));
}

TEST(Steps, KeepThoseSoFarWhenStopped) {
  const Output stopped =
      run({"steps", "-", "--json", "--time-limit", "0"}, {"size: 9\nrules: nobody-home\n"});
  EXPECT_EQ(stopped.exit, 3);
  EXPECT_EQ(stopped.json()["steps"], json::array());

  int seen = 0;
  api::Host host{.cancelled = [&] { return seen == 2; }};
  host.on_step = [&](const api::Message& /*step*/) { ++seen; };
  const api::Message answer =
      api::answer({{"command", "steps"}, {"puzzle", "size: 9\nrules: nobody-home\n"}}, host);
  EXPECT_EQ(answer["exit"], 130);
  EXPECT_EQ(answer["result"]["steps"].size(), 2U);
  EXPECT_EQ(answer["result"]["complete"], false);
}

class Hints : public testing::Test {
 protected:
  Output hint(const std::string& state, const char* option = "--json") {
    return run({"hint", path_, "--state", "-", option}, {state});
  }

  Scratch scratch_;
  // Its solution is 1234 3412 2143 4321.
  std::string path_ = scratch_.write("p.txt", "rules: classic\n12..\n..1.\n2..3\n....\n");
};

TEST_F(Hints, NameWrongDigitsAndPencilMarksThatLackTheRightOne) {
  EXPECT_EQ(hint("1243\n..1.\n2..3\n....").json()["mistakes"], json({"r1c3", "r1c4"}));
  const Output marked = hint("1 2 34 34\n34 34 1 34\n2 14 24 3\n34 134 24 124");
  EXPECT_EQ(marked.exit, 1);
  EXPECT_EQ(marked.json()["mistakes"], json({"r2c4"}));
  EXPECT_EQ(marked.json()["steps"], json::array());
  EXPECT_EQ(hint("3...\n....\n....\n....").json()["mistakes"], json({"r1c1"}));
}

TEST_F(Hints, GoOnFromTheStateAndTellOnlyWhereToLook) {
  const std::string nearly = "1234\n3412\n2143\n432.";
  EXPECT_EQ(hint(nearly).json()["steps"][0]["places"],
            json::parse(R"([{"cell": "r4c4", "digit": 1}])"));
  EXPECT_EQ(hint(nearly, "--jobs=1").out,
            "rules: classic\nLook at r4c4. For the whole step, add --more.\n");
  EXPECT_THAT(hint(nearly, "--more").out, HasSubstr("only digit left for r4c4 is 1"));
  EXPECT_EQ(hint("1234341221434321").json()["solved"], true);
  EXPECT_EQ(hint(empty_grid(6)).exit, 2);
}

TEST_F(Hints, ReadTheStateOfASavedGameAndRefuseALink) {
  EXPECT_EQ(hint("[Puzzle]\n12..\n..1.\n2..3\n....\n[State]\n12..\n..1.\n2..3\n...2\n")
                .json()["mistakes"],
            json({"r4c4"}));
  EXPECT_THAT(hint(run({"convert", path_, "--to", "sudokupad"}).out).err,
              HasSubstr("a grid as text"));
}

TEST_F(Hints, NameEntriesThatClashOnADraft) {
  path_ = scratch_.write("draft.txt", "size: 4\nrules: classic\n");
  EXPECT_EQ(hint("1..1\n....\n.2..\n....").json()["mistakes"], json({"r1c1", "r1c4"}));
}

TEST(Rating, IsTheLevelThatWasAskedOfGenerate) {
  std::string batch;
  double last = 0;
  for (const char* level : {"easy", "medium", "hard", "fiendish"}) {
    const std::string text = generated({"--level", level, "--seed", "7"});
    const json rated = run({"rate", "-", "--json"}, {text}).json();
    EXPECT_EQ(rated["level"], level);
    EXPECT_EQ(rated["calibrated"], true);
    EXPECT_EQ(rated["rating"], steps_of(text)["rating"]);
    EXPECT_GT(rated["rating"].get<double>(), std::exchange(last, rated["rating"].get<double>()));
    batch += json{{"puzzle", text}}.dump() + '\n';
  }
  const Output lines =
      run({"rate", "--batch", "-"}, {batch + R"({"puzzle": "size: 4\nrules: classic"})"});
  EXPECT_EQ(lines.exit, 1);
  EXPECT_THAT(lines.out,
              testing::AllOf(HasSubstr(", medium, "), HasSubstr("line 5: not rated: multiple")));
  EXPECT_EQ(run({"generate", "--level", "tricky"}).exit, 2);
}

TEST(Rating, SaysWhereItIsNotCalibrated) {
  const Output rated = run({"rate", source_path("instances/nobody-home-9x9.txt")});
  EXPECT_THAT(rated.out,
              testing::AllOf(HasSubstr("not calibrated"), HasSubstr("hardest is step ")));
}

}  // namespace
}  // namespace nobodyhome::test
