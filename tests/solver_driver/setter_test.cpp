#include <gmock/gmock.h>

#include <bit>

#include "encoder/formats/text/text.hpp"
#include "encoder/rules/catalog.hpp"
#include "solver_driver/generate/generate.hpp"
#include "solver_driver/queries/counting/count.hpp"
#include "solver_driver/queries/drafting/redundant.hpp"
#include "solver_driver/queries/drafting/why.hpp"
#include "solver_driver/queries/solve.hpp"
#include "solver_driver/search/clue_selectors.hpp"
#include "tests/support/program.hpp"
#include "tests/support/puzzles.hpp"
#include "tests/support/random_puzzles.hpp"

namespace nobodyhome::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> described(const std::vector<Clue>& clues) {
  std::vector<std::string> texts;
  std::ranges::transform(clues, std::back_inserter(texts), describe);
  return texts;
}

Puzzle only(const Puzzle& puzzle, const std::vector<Clue>& stated) {
  Puzzle rest{puzzle.layout};
  for (Clue clue : puzzle.clues) {
    clue.muted = true;
    if (clue.rule->shape != Shape::whole_grid) rest.clues.push_back(clue);
  }
  for (const Clue& clue : stated) {
    if (!add_named_rules(rest, clue.rule->name)) rest.clues.push_back(clue);
  }
  return rest;
}

Puzzle lacking(Puzzle puzzle, std::size_t clue) {
  puzzle.clues.erase(puzzle.clues.begin() + static_cast<std::ptrdiff_t>(clue));
  return puzzle;
}

std::vector<Generated> generated(const Puzzle& base, const GenerateRequest& request) {
  std::vector<Generated> all;
  const GenerateResult result =
      generate(base, request, [&](const Generated& made) { all.push_back(made); });
  EXPECT_TRUE(result.complete);
  return all;
}

TEST(Why, GivesAMinimalConflictByBruteForce) {
  int broken = 0;
  for (int seed = 0; seed < 150; ++seed) {
    PuzzleMaker maker(4, seed);
    for (int i = 0; i < 5; ++i) maker.add_any(i > 1);
    maker.leave_open(12);
    const Puzzle puzzle = maker.puzzle();
    SCOPED_TRACE(text_of(puzzle));
    const Conflict conflict = why(puzzle);
    ASSERT_EQ(conflict.outcome == Outcome::unsatisfiable, brute_force(puzzle).empty());
    if (conflict.outcome != Outcome::unsatisfiable) continue;
    ++broken;
    EXPECT_TRUE(conflict.minimal);
    const Puzzle blamed{puzzle.layout, conflict.clues};
    EXPECT_TRUE(brute_force(only(puzzle, conflict.clues)).empty());
    EXPECT_TRUE(brute_force(only(blamed, conflict.clues)).empty())
        << "the conflict alone has a solution";
    for (std::size_t i = 0; i < conflict.clues.size(); ++i) {
      EXPECT_FALSE(brute_force(only(puzzle, lacking(blamed, i).clues)).empty())
          << describe(conflict.clues[i]);
    }
  }
  EXPECT_GT(broken, 50);
}

TEST(Why, BlamesTwoPointersAmongHarmlessGivens) {
  const Puzzle empty = puzzle_of(empty_grid(9));
  for (const Generated& made : generated(empty, {.puzzles = 8})) {
    Puzzle puzzle = empty;
    puzzle.clues.push_back({&rules::given, {{1, 3}}, {2}});
    puzzle.clues.push_back({&rules::given, {{2, 1}}, {3}});
    for (const Cell cell : empty.layout.cells()) {
      const Digit digit = made.solution.at(cell.row, cell.column);
      const bool inner = cell.row > 3 && cell.row < 9 && cell.column > 3 && cell.column < 8;
      if (inner) puzzle.clues.push_back({&rules::given, {cell}, {digit}});
    }
    const Conflict conflict = why(puzzle);
    EXPECT_THAT(described(conflict.clues),
                ElementsAre("given r1c3 = 2", "given r2c1 = 3", "distinct-targets"));
    EXPECT_THAT(conflict.explanation, ElementsAre(HasSubstr("both point at r2c3")));
  }
}

TEST(Why, NamesTheClueThatGivesANegativeRuleItsValue) {
  const auto blamed = [](const std::string& lines) {
    return described(why(puzzle_with(lines + "\ngiven: r1c1 = 4\ngiven: r1c2 = 6", 9)).clues);
  };
  EXPECT_THAT(
      blamed("rules: negative-sum\nsum: r6c1 r6c2 = 10"),
      ElementsAre("given r1c1 = 4", "given r1c2 = 6", "sum r6c1 r6c2 = 10", "negative-sum"));
  EXPECT_THAT(
      blamed("rules: negative-difference\ndifference: r6c1 r6c2 = 2\ndifference: r8c1 r8c2 = 7"),
      ElementsAre("given r1c1 = 4", "given r1c2 = 6", "difference r6c1 r6c2 = 2",
                  "negative-difference"));
}

TEST(Why, DoesNotBlameAGapThatTheSetterNeverLeft) {
  const Puzzle puzzle = puzzle_with(
      "rules: non-consecutive\ndifference: r1c1 r1c2\nallowed: r1c1 = 1\nallowed: r1c2 = 2\nodd: "
      "r9c9\neven: r9c9",
      9);
  EXPECT_THAT(described(why(puzzle).clues), ElementsAre("odd r9c9", "even r9c9"));
}

TEST(Redundant, AgreesWithDeletingEachClueByBruteForce) {
  int unique = 0;
  for (int seed = 0; seed < 150; ++seed) {
    PuzzleMaker maker(4, seed);
    if (seed % 5 == 0) maker.add(seed % 2 == 0 ? rules::negative_xv : rules::hidden_digit, true);
    for (int i = 0; i < 4; ++i) maker.add(seed % 3 == 0 ? rules::maximum : rules::xv, true);
    if (seed % 2 == 1) maker = PuzzleMaker(4, seed);
    for (int i = 0; i < 3; ++i) maker.add_any(true);
    maker.leave_open(11);
    const Puzzle puzzle = maker.puzzle();
    SCOPED_TRACE(text_of(puzzle));
    const std::vector<Solution> solutions = brute_force(puzzle);
    const Redundancy result = redundant(puzzle, true);
    ASSERT_EQ(result.status == Status::unique, solutions.size() == 1);
    if (solutions.size() != 1) continue;
    ++unique;
    const auto spare_in = [&](const Puzzle& whole) {
      std::vector<Clue> spare;
      for (const std::size_t i : local_clues(whole)) {
        if (brute_force(lacking(whole, i)) == solutions) spare.push_back(whole.clues[i]);
      }
      return described(spare);
    };
    EXPECT_EQ(described(result.spare), spare_in(puzzle));
    EXPECT_EQ(brute_force({puzzle.layout, result.kept}), solutions);
    EXPECT_THAT(spare_in({puzzle.layout, result.kept}), ElementsAre());
  }
  EXPECT_GT(unique, 40);
}

TEST(Redundant, MinimizeDropsTheMostThatCanGoTogether) {
  // Dropping in reading order would leave five givens; a 4x4 needs four.
  const Redundancy result = redundant(puzzle_of("rules: classic\n1234\n3412\n2341\n41.."), true);
  EXPECT_EQ(result.kept.size(), 4U);
}

TEST(Redundant, AMarkIsNeverSpareSinceItsGapSaysTheOpposite) {
  Puzzle puzzle = puzzle_of(contents_of(source_path("instances/marks-9x9.txt")));
  const Solution solution = solve(puzzle).solutions.at(0);
  ASSERT_TRUE(puzzle.has(rules::mark));
  std::erase_if(puzzle.clues, [](const Clue& clue) { return clue.rule == &rules::given; });
  for (const Cell cell : puzzle.layout.cells())
    puzzle.clues.push_back({&rules::given, {cell}, {solution.at(cell.row, cell.column)}});
  const std::vector<Clue> spare = redundant(puzzle, false).spare;
  EXPECT_EQ(spare.size(), 81U);
  EXPECT_FALSE(Puzzle({puzzle.layout, spare}).has(rules::mark));
}

TEST(Generate, MakesUniqueMinimalPuzzlesThatKeepTheTemplate) {
  const Puzzle base = puzzle_with("rules: nobody-home\nthermo: r3c3 r3c4", 6);
  for (const Generated& made :
       generated(base, {.puzzles = 10, .pin = Pin{base.layout.clued_digit().slot, 5}})) {
    EXPECT_EQ(solve(made.puzzle).solutions, std::vector{made.solution});
    EXPECT_EQ(made.solution.clued_digit, 5);
    EXPECT_TRUE(made.puzzle.has(rules::thermo));
    EXPECT_FALSE(made.puzzle.has(rules::clued_digit));
    EXPECT_FALSE(Puzzle({base.layout, redundant(made.puzzle, false).spare}).has(rules::given));
  }
}

TEST(Generate, DependsOnTheSeedAndNotOnTheJobs) {
  const Puzzle base = puzzle_of(empty_grid(9));
  const auto texts = [&](const GenerateRequest& request) {
    std::vector<std::string> all;
    for (const Generated& made : generated(base, request)) all.push_back(text_of(made.puzzle));
    return all;
  };
  const std::vector<std::string> three = texts({.seed = 4, .puzzles = 3});
  EXPECT_EQ(texts({.seed = 4, .puzzles = 3, .jobs = 3}), three);
  EXPECT_EQ(texts({.seed = 5}), std::vector{three[1]});
  EXPECT_NE(three[0], three[1]);
  EXPECT_EQ(texts({.max_givens = 16, .jobs = 2}), texts({.max_givens = 16}));
}

TEST(Generate, KeepsTheSymmetryAndTheMostGivens) {
  const Generated made =
      generated(puzzle_of(empty_grid(9)), {.symmetry = Symmetry::half_turn, .max_givens = 20})
          .at(0);
  EXPECT_LE(made.givens, 20);
  const std::vector<Digit> digits = givens_of(made.puzzle).digits;
  for (std::size_t i = 0; i < digits.size(); ++i)
    EXPECT_EQ(digits[i] == blank, digits[digits.size() - 1 - i] == blank);
}

TEST(Generate, SaysWhenARequestIsImpossible) {
  const auto impossible = [](const Puzzle& base, const GenerateRequest& request) {
    return generate(base, request, [](const Generated&) {}).impossible.has_value();
  };
  EXPECT_TRUE(impossible(puzzle_of(empty_grid(4)), {}));
  EXPECT_TRUE(impossible(puzzle_of(empty_grid(16)), {.pin = Pin{16 * 16, 1}}));
  EXPECT_TRUE(impossible(puzzle_of(empty_grid(9)), {.max_givens = 0}));
  EXPECT_TRUE(impossible(puzzle_with("", 9), {.max_givens = 16}));
}

// Settles the figure in instances/README.md by looking at all 352 solutions.
TEST(Generate, TheFewestGivensOfA6x6AreTwo) {
  std::map<std::array<int, 4>, int> solutions_with;
  count(puzzle_of(empty_grid(6)), {.on_solution = [&](const Solution& solution) {
          for (int a = 0; a < 36; ++a) {
            for (int b = 0; b <= a; ++b)
              ++solutions_with[{a, solution.digits[a], b, solution.digits[b]}];
          }
        }});
  std::array<int, 3> unique_by_givens{};
  for (const auto& [givens, solutions] : solutions_with)
    unique_by_givens[givens[0] == givens[2] ? 1 : 2] += solutions == 1 ? 1 : 0;
  EXPECT_THAT(unique_by_givens, ElementsAre(0, 0, 532));
}

TEST(BareGrid, SaysInItsVerdictThatItIsAClassicSudoku) {
  const Setting grid{"1234\n3412\n21..\n..21\n"};
  for (const char* command : {"solve", "count", "candidates", "why", "steps", "rate", "hint"}) {
    EXPECT_THAT(run({command, "-"}, grid).out, HasSubstr("as a classic sudoku it is unique"))
        << command;
    EXPECT_EQ(run({command, "-", "--json"}, grid).json()["as_classic"], "unique") << command;
  }
  EXPECT_EQ(run({"solve", "-"}, grid).exit, 1);
  for (const std::string& other :
       {"rules: nobody-home\n" + grid.input, "11..\n" + std::string("....\n....\n....")})
    EXPECT_FALSE(run({"solve", "-", "--json"}, {other}).json().contains("as_classic")) << other;
}

TEST(EmbeddedSolution, IsKeptWithAWarningOnceItIsNotTheOnlyOne) {
  const std::string solved = "rules: classic\nsize: 4\nsolution: 1234341221434321\n";
  for (const auto& [clues, warning] : std::vector<std::pair<std::string, std::string>>{
           {"", "allow others"}, {"cage: r1c1 r1c2 = 2", "allow none"}}) {
    const Output link = run({"convert", "-", "--to", "sudokupad"}, {solved + clues});
    EXPECT_THAT(link.err, HasSubstr(warning));
    EXPECT_FALSE(document_of(link.out).solution().empty());
    const Output bare =
        run({"convert", "-", "--to", "sudokupad", "--without-solution"}, {solved + clues});
    EXPECT_THAT(bare.err, testing::Not(HasSubstr(warning)));
    EXPECT_TRUE(document_of(bare.out).solution().empty());
  }
  EXPECT_EQ(run({"convert", "-", "--to", "text"}, {solved + "1234\n3412\n21..\n..21\n"}).err, "");
}

}  // namespace
}  // namespace nobodyhome::test
