// suggest, candidates --counts, why --fix and generate --kinds, each against brute force.

#include <gmock/gmock.h>

#include "encoder/formats/text/text.hpp"
#include "encoder/rules/catalog.hpp"
#include "solver_driver/queries/candidate_counts.hpp"
#include "solver_driver/queries/drafting/fix.hpp"
#include "solver_driver/queries/drafting/offers.hpp"
#include "tests/support/program.hpp"
#include "tests/support/puzzles.hpp"
#include "tests/support/random_puzzles.hpp"

namespace nobodyhome::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

std::size_t count_by_force(const std::string& text) { return brute_force(puzzle_of(text)).size(); }

// Each count is that of the draft with the line pasted in. Returns them by their lines.
std::map<std::string, std::size_t> checked_suggestions(const std::string& draft,
                                                       std::vector<std::string> options,
                                                       const std::string& pasted_into) {
  options.insert(options.begin(), {"suggest", "-", "--json", "--jobs", "1"});
  const Output output = run(options, {draft});
  EXPECT_LE(output.exit, 1) << output.err;
  std::map<std::string, std::size_t> counts;
  std::size_t last = 1;
  for (const json& one : output.json().value("suggestions", json())) {
    const std::string line = one["text"];
    EXPECT_EQ(one["complete"], true);
    EXPECT_EQ(one["count"], counts[line] = count_by_force(pasted_into + line))
        << pasted_into << line;
    EXPECT_GE(counts[line], std::exchange(last, counts[line]));
  }
  return counts;
}

const char* const small_draft = "rules: classic\n1 . . .\n. . . .\n. . 2 .\n. . . .\n";

TEST(Suggest, CountsWhatEachKindOfClueLeaves) {
  std::vector<std::string> kinds{"product-cage", "parity-line", "frame", "average-arrow",
                                 "dutch-whispers"};
  for (const Rule* rule : catalog()) {
    if (can_be_offered(*rule) && rule->needs.rules[0] == nullptr) kinds.emplace_back(rule->name);
  }
  std::size_t offered = 0;
  for (const std::string& kind : kinds) {
    SCOPED_TRACE(kind);
    offered +=
        checked_suggestions(small_draft, {"--kinds", kind, "--top", "3"}, small_draft).empty() ? 0
                                                                                               : 1;
  }
  EXPECT_GT(offered, 40U);
}

TEST(Suggest, MissesNoGivenAndNoDotUnderANegativeRule) {
  for (const std::string draft :
       {"rules: classic, negative-ratio\nratio: r1c1 r1c2\nratio: r2c3 r2c4\nratio: r3c1 "
        "r3c2\nratio: r4c3 r4c4\nsize: 4\n",
        "rules: classic, negative-xv\nsize: 4\n", "rules: hidden-digit\nsize: 4\n", small_draft}) {
    SCOPED_TRACE(draft);
    const std::size_t before = count_by_force(draft);
    const Puzzle puzzle = puzzle_of(draft);
    std::vector<std::string> lines;
    for (const Cell cell : puzzle.layout.cells()) {
      for (const char* digit : {"1", "2", "3", "4"})
        lines.push_back("given: " + name_of(cell) + " = " + digit);
    }
    for (const auto& [a, b] : puzzle.layout.dominoes()) {
      const std::string cells = names_of({a, b});
      if (draft.find(cells) == std::string::npos)
        lines.insert(lines.end(), {"ratio: " + cells + " = 2", "xv: " + cells + " = V"});
    }
    std::map<std::string, std::size_t> expected;
    for (const std::string& line : lines) {
      const std::size_t left = count_by_force(draft + line);
      const bool lifts_a_rule =
          draft.find("negative-" + line.substr(0, line.find(':'))) != std::string::npos;
      if (left > 0 && (left < before || lifts_a_rule)) expected[line] = left;
    }
    EXPECT_EQ(checked_suggestions(draft, {"--kinds", "given,ratio,xv", "--top", "999"}, draft),
              expected);
  }
}

TEST(Suggest, OffersGivensAndTheKindsInUseAsLinesToPaste) {
  const std::string draft = std::string(small_draft) + "thermo: r4c1 r4c2\n";
  const Output told = run({"suggest", "-"}, {draft});
  EXPECT_THAT(told.out, testing::AllOf(HasSubstr("\ngiven: "), HasSubstr("\nthermo: "),
                                       testing::Not(HasSubstr("cage"))));
  const std::size_t end = told.out.find("unique\n");
  const std::size_t start = told.out.rfind('\n', end);
  const std::string finished = draft + told.out.substr(start, end - start);
  EXPECT_EQ(count_by_force(finished), 1U);
  EXPECT_THAT(run({"suggest", "-"}, {finished}).out, HasSubstr("unique already"));
  for (const char* kind : {"cgae", "anti-knight", "clone", "clued-digit"})
    EXPECT_EQ(run({"suggest", "-", "--kinds", kind}, {draft}).exit, 2) << kind;
}

TEST(Suggest, RanksBySamplesAndSaysSo) {
  const std::string draft = "size: 4\nrules: classic\n";
  const json answer =
      run({"suggest", "-", "--json", "--limit", "50", "--top", "5"}, {draft}).json();
  EXPECT_GT(answer["samples"], 30);
  ASSERT_EQ(answer["suggestions"].size(), 5U);
  for (const json& one : answer["suggestions"]) {
    EXPECT_EQ(one["complete"], false);
    EXPECT_LE(one["count"], count_by_force(draft + one["text"].get<std::string>()));
  }
  EXPECT_THAT(run({"suggest", "-", "--limit", "50"}, {draft}).out, HasSubstr("ranked by"));
}

TEST(Suggest, ListsEachValueOfAQuestion) {
  for (const std::string clue : {"cage: r1c2 r1c3 r2c3 = ", "given: r2c2 = ", "sandwich: r2c0 = ",
                                 "difference: r1c1 r1c2 = ", "product-cage: r2c1 r2c2 r2c3 = "}) {
    std::map<std::string, std::size_t> expected;
    for (int value = 0; value < 70; ++value) {
      const std::string line = clue + std::to_string(value);
      if (refusal_of(small_draft + line) == "no error" && count_by_force(small_draft + line) > 0)
        expected[line] = count_by_force(small_draft + line);
    }
    EXPECT_GT(expected.size(), 1U);
    EXPECT_EQ(checked_suggestions(small_draft + clue + '?', {}, small_draft), expected);
    EXPECT_THAT(run({"solve", "-"}, {small_draft + clue + '?'}).err,
                HasSubstr("`nobodyhome suggest` lists the values"));
  }
  for (const char* bad : {"given: r2c2 r2c3 = ?", "thermo: r2c2 r2c3 = ?",
                          "either: (given: r2c2 = ?)", "quadruple: r2c2 r2c3 = ?"})
    EXPECT_EQ(run({"suggest", "-"}, {small_draft + std::string(bad)}).exit, 2) << bad;
}

TEST(Suggest, TriesMoreValuesForAKindOfThePuzzlesOwn) {
  const std::string own =
      "size: 4\nrules: classic\nkind: number(cells, v) = 10 * cells[1] + cells[2] - 15 == v\n"
      "  looks: cage\n";
  EXPECT_EQ(checked_suggestions(own + "number: r1c1 r1c2 = ?", {}, own).size(), 12U);
  const Output told = run({"suggest", "-"}, {own + "number: r1c1 r1c2 = ?"});
  EXPECT_THAT(told.out, HasSubstr("\nthe values that leave a solution"));
  EXPECT_EQ(told.err, "");
  EXPECT_THAT(
      run({"suggest", "-"}, {own + "kind: over(cells, v) = sum(cells) > v\nover: r1c1 r1c2 = ?"})
          .out,
      HasSubstr("only the numbers from -8 to 999"));
}

TEST(Suggest, MendsGapsAndOffersExtraCellsAndEachLineOnce) {
  const std::string stuck =
      "size: 6\nrules: nobody-home\ngiven: r2c2 = 4\ngiven: r4c4 = 5\ngiven: r6c3 = 6\n";
  EXPECT_THAT(run({"suggest", "-", "--top", "2"}, {stuck}).out, HasSubstr("\nmark: "));
  const std::string extra = "rules: classic\nextra-cells: VX = 1\n1234\n3412\n2143\n4321\n";
  EXPECT_EQ(checked_suggestions(extra, {}, extra).count("given: VX = 2"), 1U);
  const auto lines =
      checked_suggestions(small_draft, {"--kinds", "renban", "--top", "999"}, small_draft);
  EXPECT_EQ(lines.count("renban: r1c1 r1c2") + lines.count("renban: r1c2 r1c1"), 1U);
  EXPECT_EQ(run({"suggest", "-", "--kinds", "outside-digits"}, {small_draft}).exit, 2);
}

TEST(CandidateCounts, AreThoseOfBruteForce) {
  for (int seed = 0; seed < 60; ++seed) {
    PuzzleMaker maker = PuzzleMaker::of_any_shape(seed);
    maker.add_any(true);
    maker.leave_open(maker.most_open());
    const Puzzle puzzle = maker.puzzle();
    const Range digits = puzzle.layout.digits();
    const std::uint64_t limit = 2 + seed % 7;
    std::vector expected(puzzle.layout.cells().size(), std::vector<std::uint64_t>(digits.count()));
    for (const Solution& solution : brute_force(puzzle)) {
      for (std::size_t cell = 0; cell < expected.size(); ++cell) {
        std::uint64_t& count = expected[cell][solution.digits[cell] - digits.least];
        count = std::min(count + 1, limit);
      }
    }
    EXPECT_EQ(count_candidates(puzzle, candidates(puzzle), limit).counts, expected)
        << text_of(puzzle);
  }
}

TEST(CandidateCounts, MarkWhatWouldMakeThePuzzleUnique) {
  const std::string draft = "rules: classic\n1234\n3412\n2...\n4...\n";
  const json answer = run({"candidates", "-", "--json", "--counts", "1"}, {draft}).json();
  EXPECT_EQ(answer["counts"][0][0], json({1, 0, 0, 0}));
  EXPECT_EQ(answer["make_unique"].size(), 8U);
  EXPECT_THAT(run({"candidates", "-", "--counts", "5"}, {draft}).out,
              HasSubstr("r3c2: 1 (1*)  3 (1*)"));
  EXPECT_THAT(run({"candidates", "size: 4", "--rules", "classic", "--counts", "5"}).out,
              HasSubstr("r1c1: 1 (5+)"));
}

// By trying every set of clues. Nothing if none will do.
std::optional<std::size_t> fewest_by_force(const Puzzle& puzzle) {
  std::optional<std::size_t> fewest;
  for (unsigned erased = 0; erased < 1U << puzzle.clues.size(); ++erased) {
    const auto size = static_cast<std::size_t>(std::popcount(erased));
    Puzzle rest = puzzle.with_clues({});
    for (std::size_t clue = 0; clue < puzzle.clues.size(); ++clue) {
      if ((erased >> clue & 1U) == 0 || puzzle.clues[clue].rule->shape == Shape::whole_grid)
        rest.clues.push_back(puzzle.clues[clue]);
    }
    if (size < fewest.value_or(size + 1) && !brute_force(rest).empty()) fewest = size;
  }
  return fewest;
}

TEST(Fix, ErasesAsFewAsBruteForceAndLeavesGaps) {
  std::set<std::optional<std::size_t>> met;
  for (int seed = 0; seed < 40; ++seed) {
    PuzzleMaker maker(4, seed);
    const std::array whole{&rules::anti_knight, &rules::negative_xv, &rules::negative_ratio,
                           &rules::hidden_digit};
    const std::array local{&rules::thermo, &rules::xv, &rules::ratio, &rules::mark};
    maker.add(*whole[seed % 4], false);
    for (int i = 0; i < 5; ++i)
      maker.add(i < 2 ? *local[seed % 4] : (i < 4 ? rules::given : rules::maximum), false);
    const Puzzle puzzle = maker.puzzle();
    SCOPED_TRACE(text_of(puzzle));
    const Fix fix = fewest_to_erase(puzzle);
    const std::optional<std::size_t> fewest = fewest_by_force(puzzle);
    met.insert(fewest);
    EXPECT_TRUE(fix.complete);
    ASSERT_EQ(fix.remove ? std::optional(fix.remove->size()) : std::nullopt, fewest);
    if (!fix.remove) continue;
    Puzzle rest = puzzle;
    for (const Clue& clue : *fix.remove) rest.clues.erase(std::ranges::find(rest.clues, clue));
    EXPECT_FALSE(brute_force(rest).empty());
  }
  EXPECT_THAT(
      met, testing::IsSupersetOf(std::vector<std::optional<std::size_t>>{std::nullopt, 1, 2, 3}));
}

TEST(Fix, SaysWhatToEraseAndWhetherThatIsFewest) {
  const std::string broken = "rules: classic\n1 . . 1\n. . . .\n. . . .\n. . . 1\n";
  EXPECT_EQ(run({"why", "-", "--fix", "--json"}, {broken}).json()["remove"],
            json::parse(R"([{"clue": "given", "cells": ["r1c4"], "value": 1}])"));
  EXPECT_THAT(run({"why", "-", "--fix"}, {broken}).out,
              HasSubstr("erase 1 clue, and no fewer will do"));
  EXPECT_EQ(run({"why", "-", "--fix", "--time-limit", "0"}, {broken}).exit, 3);
  EXPECT_EQ(run({"why", "-", "--fix"}, {small_draft}).exit, 1);
}

TEST(GenerateKinds, MakesUniquePuzzlesOfJustThoseKinds) {
  const std::vector<std::pair<std::string, std::string>> requests{
      {"classic", "cage"},
      {"classic", "difference,ratio"},
      {"strict-kropki", "difference,ratio"},
      {"classic", "thermo"},
      {"classic", "arrow,quadruple"},
      {"classic", "skyscraper"},
      {"classic", "product-cage"},
      {"hidden-digit", "mark,given"}};
  for (const auto& [rule, kinds] : requests) {
    const Output made =
        run({"generate", "--size", "4", "--seed", "1", "--rules", rule, "--kinds", kinds});
    SCOPED_TRACE(made.out + made.err);
    ASSERT_EQ(made.exit, 0);
    EXPECT_EQ(count_by_force(made.out), 1U);
    for (const Clue& clue : puzzle_of(made.out).clues) {
      EXPECT_TRUE(clue.rule->shape == Shape::whole_grid ||
                  kinds.find(clue.rule->name) != std::string::npos);
    }
    EXPECT_EQ(run({"redundant", "-", "--json"}, {made.out}).json()["redundant"], json::array());
  }
  const Output mirrored =
      run({"generate", "--size", "4", "--rules", "classic", "--kinds", "renban"});
  EXPECT_EQ(mirrored.exit, 1);
  EXPECT_THAT(mirrored.err, HasSubstr("adding given"));
}

TEST(Suggest, ListsEveryValueThatTheModelAllows) {
  for (const std::string rule : {"negators", "doublers"}) {
    const std::string draft = "size: 4\nrules: " + rule + "\ngiven: r1c1 = 1\n";
    const json all = run({"count", "-", "--json"}, {draft}).json()["count"];
    for (const std::string kind : {"product-cage: r2c1 r2c2 r3c3", "sum: r2c1 r2c2"}) {
      const json answer = run({"suggest", "-", "--json"}, {draft + kind + " = ?"}).json();
      int solutions = 0;
      for (const json& one : answer["suggestions"]) solutions += one["count"].get<int>();
      EXPECT_EQ(solutions, all) << rule << ' ' << kind;
      EXPECT_EQ(answer["tried_all"], true);
      EXPECT_EQ(answer["values"], answer["suggestions"].size());
    }
  }
}

}  // namespace
}  // namespace nobodyhome::test
