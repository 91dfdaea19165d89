// The ideas that steps use, and how they are told.

#include <gmock/gmock.h>

#include "encoder/formats/text/text.hpp"
#include "tests/support/program.hpp"
#include "tests/support/puzzles.hpp"
#include "tests/support/random_puzzles.hpp"
#include "tests/support/step_audit.hpp"

namespace nobodyhome::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

Output steps_to(const std::string& puzzle, const std::vector<std::string>& goals,
                bool as_json = true) {
  std::vector<std::string> words{"steps", "-"};
  for (const std::string& goal : goals) words.insert(words.end(), {"--goal", goal});
  if (as_json) words.emplace_back("--json");
  return run(words, {puzzle});
}

std::string all_text_of(const json& steps) {
  std::string text;
  for (const json& step : steps) text += step["text"].get<std::string>() + '\n';
  return text;
}

struct IdeaCase {
  const char* name;
  std::string puzzle;
  std::vector<std::string> goals;
  /// The sort of fact that it learns, if any, and words that it says.
  std::string fact;
  std::string words;

  friend void PrintTo(const IdeaCase& idea, std::ostream* out) { *out << idea.name; }
};

const std::string classic_nine = "size: 9\nrules: classic\n";

const std::vector<IdeaCase>& idea_cases() {
  static const std::vector<IdeaCase> all{
      {"Polarity",
       classic_nine + "whispers: r2c2 r1c3 r1c4 r1c5 r2c6 r3c5 r3c4 r3c3 r3c2\ncage: r2c2 r3c2 = 7",
       {"r1c3=6,7,8,9"},
       "classes",
       "both low or both high"},
      {"Supply",
       classic_nine +
           "white-dot: r1c5 r2c5\nwhite-dot: r3c5 r4c5\nwhite-dot: r5c5 r6c5\nwhite-dot: r7c5 r8c5",
       {"r9c5=1,3,5,7,9"},
       "",
       "Of the four evens in column 5"},
      {"EqualCells",
       classic_nine + "clone: r1c1 -> r2c4\nclone: r2c4 -> r4c7\nclone: r4c7 -> r7c8\nodd: r3c9",
       {"r1c1=1,3,5,7,9"},
       "equal",
       "hold one digit"},
      {"Totals",
       classic_nine + "cage: r1c1-r1c4 = 22\ncage: r1c5-r1c7 = 20",
       {"r1c9=1,2"},
       "total",
       "Row 1 makes 45"},
      {"Remainders",
       classic_nine +
           "white-dot: r1c1 r1c2\nwhite-dot: r1c3 r1c4\nwhite-dot: r1c5 r1c6\ncage: r1c7 r1c8 = 10",
       {"r1c9=2,4,6,8"},
       "",
       "even"},
      {"Sets",
       "size: 6\nrules: classic\ncage: r1c2-r1c5 = 13\ncage: r6c2-r6c5 = 14\ncage: r2c6-r5c6 = "
       "14\ncage: r2c1-r4c1 = 9",
       {"r5c1=4"},
       "same-digits",
       "against columns 1 and 6"},
      {"MustContain",
       classic_nine + "cage: r2c3 r3c3 r3c4 = 22",
       {"r3c1!=9"},
       "one-of",
       "with a 9 in"},
      {"Doublers",
       "size: 6\nrules: doublers\ncage: r2c1 r2c2 = 14",
       {"doubled[r2c6]=0"},
       "one-of",
       "r2c6 is not a doubler"},
      {"Checkerboard",
       "size: 6\nrules: yin-yang\nyin: r3c3 r4c4\nyang: r3c4",
       {"shaded[r4c3]=shaded"},
       "",
       "cannot be a checkerboard"},
      {"Rim",
       "size: 6\nrules: yin-yang\nyin: r1c2 r1c5\nyang: r6c3",
       {"shaded[r1c3]=1"},
       "",
       "one arc of the rim"},
      {"OwnRule",
       classic_nine + "kind: unlike(cells) = (cells[1] in [1, 4, 9]) != (cells[2] in [1, 4, 9])\n  "
                      "looks: red dot\nunlike: r5c1 r5c2\nunlike: r5c3 r5c4\nunlike: r5c5 r5c6",
       {"r5c9=2,3,5,6,7,8"},
       "",
       "the red dots at"},
      {"OwnWords",
       "size: 4\nrules: classic\nunknown: wet[cell] in 0..1\n  value-words: dry, under "
       "water\nrequire: wet[r1c1] == 1",
       {"wet[r1c1]=under water"},
       "",
       "r1c1 is under water"},
      {"Sandwich",
       classic_nine + "sandwich: r3c0 = 33",
       {"r3c1=1,2,9"},
       "",
       "leaves 2 for the cells outside it, which can only be 2"},
      {"XSum",
       classic_nine + "x-sum: r0c4 = 6",
       {"r1c4=2,3"},
       "",
       "can only be 2 then 4, or 3 then 1+2"},
      {"Skyscraper",
       classic_nine + "skyscraper: r2c0 = 8",
       {"r2c1=1,2"},
       "",
       "sees 7 rising digits before the 9"},
      {"Arrow",
       classic_nine + "arrow: r1c1 -> r1c2 r1c3 r1c4",
       {"r1c1=6,7,8,9"},
       "",
       "r1c2-r1c4 make at least 6"},
      {"RegionSum",
       classic_nine + "region-sum: r1c1 r1c2 r1c3 r1c4 r2c4 r3c4 r4c4",
       {"r4c4=6,7,8,9"},
       "",
       "make at least 6"},
      {"NobodyHome",
       "size: 9\nrules: nobody-home\ngiven: r4c9 = 9",
       {"r9c1!=6"},
       "",
       "A 6 in r9c1 would point at r4c1, as the 9 in r4c9 does."},
  };
  return all;
}

class Ideas : public testing::TestWithParam<IdeaCase> {};

TEST_P(Ideas, ReachTheirGoalWithNoChainAndHoldUp) {
  const IdeaCase& idea = GetParam();
  const Output told = steps_to(idea.puzzle, idea.goals);
  ASSERT_EQ(told.exit, 0) << told.out << told.err;
  const json steps = told.json()["steps"];
  EXPECT_EQ(told.json()["reached"], true);
  EXPECT_LE(steps.size(), 4U);
  EXPECT_THAT(all_text_of(steps), HasSubstr(idea.words));
  std::set<std::string> facts{""};
  for (const json& step : steps) {
    EXPECT_NE(step["technique"], "chain");
    EXPECT_EQ(step["by_search"], false);
    for (const json& fact : step.value("learns", json()))
      facts.insert(fact["fact"].get<std::string>());
  }
  EXPECT_THAT(facts, testing::Contains(idea.fact));
  EXPECT_EQ(audit_steps(puzzle_of(idea.puzzle), steps).failure, "");
}

INSTANTIATE_TEST_SUITE_P(Each, Ideas, testing::ValuesIn(idea_cases()),
                         [](const auto& one) { return one.param.name; });

// Each sort of fact is spoilt in turn.
TEST(Facts, AreCaughtByTheAuditIfTheyAreWrong) {
  std::set<std::string> caught;
  for (const IdeaCase& idea : idea_cases()) {
    json steps =
        idea.fact.empty() ? json::array() : steps_to(idea.puzzle, idea.goals).json()["steps"];
    const auto step = std::ranges::find_if(steps, [&](const json& one) {
      return one.contains("learns") && one["learns"][0]["fact"] == idea.fact;
    });
    if (step == steps.end()) continue;
    json& fact = (*step)["learns"][0];
    if (fact.contains("entries")) fact["entries"].erase(0);
    if (fact.contains("patterns")) fact["patterns"][0][0] = 1 - fact["patterns"][0][0].get<int>();
    if (fact.contains("times") || fact["fact"] == "equal") fact["cells"][0] = "r4c3";
    EXPECT_THAT(audit_steps(puzzle_of(idea.puzzle), steps).failure, HasSubstr("does not follow"))
        << idea.name;
    caught.insert(fact["fact"].get<std::string>());
  }
  EXPECT_THAT(caught, testing::ElementsAre("classes", "equal", "one-of", "same-digits", "total"));
}

TEST(Facts, OnUnknownsHoldUp) {
  for (const char* name : {"doublers", "yin-yang", "loop"}) {
    const std::string text =
        contents_of(source_path(std::string("instances/library/") + name + ".txt"));
    // The later steps are long chains, which take the audit minutes.
    json steps = steps_to(text, {}).json()["steps"];
    steps.erase(steps.begin() + 16, steps.end());
    const Audit audit = audit_steps(puzzle_of(text), steps);
    EXPECT_EQ(audit.failure, "") << name;
    EXPECT_GT(audit.on_unknowns, 1) << name;
  }
}

TEST(Goals, ThatSomeSolutionBreaksShowThatSolution) {
  const std::string draft = "size: 4\nrules: classic\ncage: r1c1 r1c2 = 3\n";
  const Output told = steps_to(draft, {"r1c1=1,2", "r1c1!=2"});
  EXPECT_EQ(told.exit, 1);
  EXPECT_EQ(told.json()["reached"], false);
  EXPECT_EQ(told.json()["solutions"][0]["grid"][0][0], 2);
  EXPECT_THAT(steps_to(draft, {"R1C1 = 1"}, false).out, HasSubstr("in this solution, r1c1 is 2"));
}

TEST(Goals, AreRefusedWithTheCauseIfTheyAreMistyped) {
  const std::string draft = "size: 4\nrules: yin-yang\n";
  for (const auto& [goal, cause] : {std::pair("r1c1", "has no ="),
                                    {"r5c1=1", "not a cell of this grid"},
                                    {"r1c1=5", "from 1 to 4"},
                                    {"r1c1=", "no value"},
                                    {"shady[r1c1]=1", "no cell or unknown called"},
                                    {"shaded=1", "as in shaded[r1c1]=1"}}) {
    const Output told = steps_to(draft, {goal}, false);
    EXPECT_EQ(told.exit, 2) << goal;
    EXPECT_THAT(told.err, HasSubstr(cause));
  }
}

TEST(Goals, OnRandomPuzzlesAreReachedByStepsThatHoldUp) {
  int reached = 0;
  for (int seed = 0; seed < 80 && !HasFailure(); ++seed) {
    PuzzleMaker maker(seed % 2 == 0 ? 4 : 6, seed);
    for (int i = 0; i < 5; ++i) maker.add_any(true);
    maker.leave_open(maker.most_open());
    const std::string text = text_of(maker.puzzle());
    SCOPED_TRACE(text);
    const json whole = steps_to(text, {}).json();
    if (whole["status"] == "none" || whole["steps"].empty() ||
        whole["steps"].back()["places"].empty())
      continue;
    const json last = whole["steps"].back()["places"][0];
    if (!last.contains("digit")) continue;
    const Cell cell = parse_cell(last["cell"].get<std::string>()).value();
    const json answer = steps_to(text, {name_of(cell) + '=' + last["digit"].dump()}).json();
    EXPECT_EQ(answer["reached"], true);
    EXPECT_EQ(audit_steps(puzzle_of(text), answer["steps"]).failure, "");
    EXPECT_EQ(answer["candidates"][cell.row - 1][cell.column - 1], json::array({last["digit"]}));
    ++reached;
  }
  EXPECT_GT(reached, 30);
}

TEST(BrokenDrafts, AreWalkedToTheContradictionAndNoFurther) {
  const std::string draft =
      classic_nine + "cage: r1c1 r1c2 = 3\ncage: r1c5 r1c6 = 4\nthermo: r7c1-r7c5\n";
  const Output told = steps_to(draft, {});
  const json steps = told.json()["steps"];
  EXPECT_EQ(told.exit, 1);
  EXPECT_EQ(told.json()["status"], "none");
  ASSERT_FALSE(steps.empty());
  EXPECT_EQ(steps.back()["learns"], json::parse(R"([{"fact": "contradiction"}])"));
  EXPECT_THAT(all_text_of(steps),
              testing::AllOf(HasSubstr("there is no solution"), Not(HasSubstr("thermometer"))));
  EXPECT_EQ(audit_steps(puzzle_of(draft), steps).failure, "");
}

TEST(BrokenDrafts, SayWhyOneClueCannotHold) {
  for (const auto& [clues, reason] :
       {std::pair("cage: r1c1 r1c2 = 18", "r1c1 and r1c2 make at most 17"),
        {"palindrome: r1c1 r2c2 r3c3", "are equal, but by box 1 they differ"},
        {"given: r1c1 = 5\ngiven: r1c9 = 5", "The givens in r1c1 and r1c9 are both 5"},
        {"sandwich: r1c0 = 34", "leaves 1 for the cells outside it"}})
    EXPECT_THAT(all_text_of(steps_to(classic_nine + clues, {}).json()["steps"]), HasSubstr(reason));
}

TEST(Trimming, KeepsEveryEliminationOnlyOnADraftWithNoGoal) {
  const std::string draft = "size: 4\nrules: classic\nthermo: r1c1 r1c2\nthermo: r4c3 r4c4\n";
  EXPECT_EQ(steps_to(draft, {}).json()["steps"].size(), 2U);
  const json steps = steps_to(draft, {"r1c1!=4"}).json()["steps"];
  ASSERT_EQ(steps.size(), 1U);
  EXPECT_EQ(steps[0]["removes"], json::parse(R"([{"cell": "r1c1", "digit": 4}])"));
}

TEST(Telling, OpensWithASummaryAndPutsARunOfSinglesOnOneLine) {
  const std::string puzzle = "rules: classic\n12..\n3.1.\n2..3\n....\n";
  EXPECT_THAT(steps_to(puzzle, {}, false).out,
              HasSubstr("\nsummary: 10 steps, all singles.\n1-10. singles: "));
  EXPECT_EQ(steps_to(puzzle, {}).json()["steps"].size(), 10U);
}

TEST(Telling, NeverPrintsAnAutomatonsCode) {
  const json steps = steps_to("size: 4\nrules: classic\nregex: r1c1 r1c2 r1c3 = (12|21)[34]\n", {})
                         .json()["steps"];
  ASSERT_FALSE(steps.empty());
  EXPECT_THAT(all_text_of(steps), Not(HasSubstr("|")));
}

TEST(Telling, RefusesWordsThatDoNotFitTheValues) {
  const std::string start = "size: 4\nrules: classic\n";
  EXPECT_THAT(steps_to(start + "unknown: a[cell] in 0..2\n  value-words: x, y\n", {}, false).err,
              HasSubstr("it has 3 values, but value-words: names 2"));
  EXPECT_THAT(steps_to(start + "require: r1c1 == 1\n  value-words: x, y\n", {}, false).err,
              HasSubstr("just below an unknown"));
}

TEST(HintsOnUnknowns, StartFromASolversMarks) {
  Scratch scratch;
  const std::string path = scratch.write("p.txt", "size: 6\nrules: yin-yang\n");
  const auto hint = [&](const std::string& state) {
    return run({"hint", path, "--state", "-", "--json"}, {state}).json();
  };
  EXPECT_EQ(hint("shaded[r3c3]=1\nshaded[r4c4] = shaded\nshaded[r3c4]=0\n")["steps"][0]["places"],
            json::parse(R"([{"unknown": "shaded", "cell": "r4c3", "value": 1}])"));
  EXPECT_EQ(hint(empty_grid(6) +
                 "\nshaded[r3c3]=1\nshaded[r3c4]=1\nshaded[r4c3]=1\nshaded[r4c4]=1\n")["mistakes"]
                .size(),
            4U);
}

// A symmetry is a choice of swapping rows with columns, and of reversing each.
Cell turned(Cell cell, unsigned symmetry, int size) {
  if ((symmetry & 1U) != 0) std::swap(cell.row, cell.column);
  if ((symmetry & 2U) != 0) cell.row = size + 1 - cell.row;
  if ((symmetry & 4U) != 0) cell.column = size + 1 - cell.column;
  return cell;
}

TEST(Rating, IsTheSameHoweverTheGridIsTurned) {
  std::vector<std::string> puzzles{
      "rules: "
      "classic\n..534.....4..8.2.6.8..75....16...3......5.9.........24..1....6.95...1.....3...89."
      "\n"};
  for (const char* kinds : {"cage,thermo", "whispers,cage", "arrow,difference"})
    puzzles.push_back(run({"generate", "--rules", "classic", "--size", "6", "--kinds", kinds,
                           "--seed", "2", "--jobs", "1"})
                          .out);
  for (const std::string& text : puzzles) {
    const json rating = run({"rate", "-", "--json"}, {text}).json()["rating"];
    ASSERT_TRUE(rating.is_number()) << text;
    for (const unsigned symmetry : {1U, 2U, 5U, 7U}) {
      Puzzle puzzle = puzzle_of(text);
      const GridSize boxes = puzzle.layout.boxes().value();
      if (symmetry % 2 == 1) puzzle.layout.set_boxes({boxes.columns, boxes.rows});
      for (Clue& clue : puzzle.clues) {
        for (Cell& cell : clue.cells) cell = turned(cell, symmetry, puzzle.layout.rows());
        for (Cell& cell : clue.origin) cell = turned(cell, symmetry, puzzle.layout.rows());
      }
      EXPECT_EQ(run({"rate", "-", "--json"}, {text_of(puzzle)}).json()["rating"], rating)
          << text << symmetry;
    }
  }
}

}  // namespace
}  // namespace nobodyhome::test
