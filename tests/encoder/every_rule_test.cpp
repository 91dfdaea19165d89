#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include <fstream>
#include "encoder/formats/fpuzzles/fpuzzles.hpp"
#include "encoder/formats/iss/iss.hpp"
#include "encoder/formats/link.hpp"
#include "encoder/formats/text/text.hpp"

#include "encoder/formats/picture/svg.hpp"
#include "encoder/formats/sudokupad/sudokupad.hpp"
#include "encoder/model/support.hpp"
#include "encoder/rules/checker.hpp"
#include "encoder/rules/kit.hpp"
#include "tests/support/puzzles.hpp"
#include "tests/support/random_puzzles.hpp"

namespace nobodyhome::test {
namespace {

// The dots that give a negative rule its exemptions and its values.
const Rule* companion_of(const Rule& rule, Random& random) {
  if (&rule == &rules::hidden_digit || &rule == &rules::strict)
    return random.below(2) == 0 ? &rules::mark : &rules::numbered_room;
  if (&rule == &rules::negative_xv || &rule == &rules::negative_sum)
    return random.below(2) == 0 ? &rules::xv : &rules::pair_sum;
  return random.below(2) == 0 ? &rules::difference : &rules::ratio;
}

Puzzle random_puzzle(const Rule& rule, int size, int seed, int open_cells) {
  PuzzleMaker maker(size, 1000 * size + seed);
  const bool fitting = seed % 4 != 0;
  if (rule.shape == Shape::whole_grid) {
    // Many dots, since few small grids obey a negative rule without them.
    for (int i = seed % 2 == 0 ? 0 : seed; i > 0; --i)
      maker.add(*companion_of(rule, maker.random()), true);
  }
  if (&rule != &rules::given) {
    for (int i = 0; i <= seed % 3; ++i) maker.add(rule, fitting);
  }
  maker.leave_open(&rule == &rules::given ? open_cells - 3 : open_cells);
  return maker.puzzle();
}

std::string example_line(const Rule& rule) {
  return rule.shape == Shape::whole_grid ? fmt::format("rules: {}", rule.name)
                                         : fmt::format("{}: {}", rule.name, rule.spelling.example);
}

// Those that bring extra cells have tests of their own, on smaller grids.
std::vector<const Rule*> rules_on_any_grid() {
  std::vector<const Rule*> all(catalog().begin(), catalog().end());
  std::erase_if(all, [](const Rule* rule) { return brings_extra_cells(*rule); });
  return all;
}

class EveryRule : public testing::TestWithParam<const Rule*> {};

TEST_P(EveryRule, ClausesAndPlainCheckAllowTheSameSolutions) {
  int solvable = 0;
  int restrictive = 0;
  for (const auto& [size, seeds, open_cells] :
       {std::tuple{4, 24, 16}, {5, 4, 17}, {6, 10, 27}, {9, 3, 45}, {12, 2, 72}}) {
    for (int seed = 0; seed < seeds; ++seed) {
      // Rules on the whole grid are hard to satisfy on large ones, and add nothing new there.
      if (size > 6 && GetParam()->shape == Shape::whole_grid && seed > 0) continue;
      const Puzzle puzzle = random_puzzle(*GetParam(), size, seed, open_cells);
      SCOPED_TRACE(text_of(puzzle));
      const Solutions expected = as_set(brute_force(puzzle));
      ASSERT_EQ(models_of(encode_plain(puzzle)), expected);
      ASSERT_EQ(models_of(encode_reduced(puzzle)), expected);
      ASSERT_EQ(filtered_solutions_of(puzzle).value_or(expected), expected);
      solvable += expected.empty() ? 0 : 1;
      restrictive +=
          expected.size() != sudoku_grids(size == 4 ? Puzzle{puzzle.layout} : puzzle).size() ? 1
                                                                                             : 0;
    }
  }
  EXPECT_GT(solvable, 0);
  EXPECT_GT(restrictive, 0);
}

TEST_P(EveryRule, AgreesWithItsPlainCheckOnAnyGrid) {
  for (int seed = 0; seed < 36; ++seed) {
    PuzzleMaker maker = PuzzleMaker::of_any_shape(seed);
    for (int i = 0; i <= seed % 2; ++i) maker.add(*GetParam(), seed % 5 != 0);
    maker.leave_open(maker.most_open());
    const Puzzle puzzle = maker.puzzle();
    SCOPED_TRACE(text_of(puzzle));
    const Solutions expected = as_set(brute_force(puzzle));
    ASSERT_EQ(models_of(encode_plain(puzzle)), expected);
    ASSERT_EQ(models_of(encode_reduced(puzzle)), expected);
    ASSERT_EQ(filtered_solutions_of(puzzle).value_or(expected), expected);
    ASSERT_TRUE(puzzle_of(text_of(puzzle)) == puzzle);
    ASSERT_TRUE(!puzzle.layout.is_square() ||
                puzzle_of(write_fpuzzles(Document::of(puzzle), Audience::players)) == puzzle);
    EXPECT_TRUE(write_svg(Document::of(puzzle)).ends_with("</svg>\n"));
  }
}

TEST_P(EveryRule, DoesNotDependOnTheOrderOfItsConstraints) {
  for (int seed = 0; seed < 8; ++seed) {
    const Puzzle puzzle = random_puzzle(*GetParam(), 4, seed, 14);
    Model model;
    Scope scope(puzzle, model);
    state_puzzle(scope, puzzle);
    Random(seed).shuffle(model.constraints());
    ASSERT_EQ(models_of(formula_of(scope, puzzle, Cnf::Style::plain)), as_set(brute_force(puzzle)))
        << text_of(puzzle);
  }
}

// A step may cite any instance alone, so no two may share a free variable of the rule's own.
TEST_P(EveryRule, StatesInstancesThatStandAlone) {
  const Puzzle puzzle = random_puzzle(*GetParam(), 6, 1, 27);
  Model model;
  Scope scope(puzzle, model);
  const int slots = model.variables();
  state_puzzle(scope, puzzle);
  std::map<Var, std::pair<int, int>> owners;
  for (const Constraint& constraint : model.constraints()) {
    const bool is_one_clue =
        constraint.source >= 0 && is_a_clue_of_its_own(puzzle.clues[constraint.source]);
    const std::pair premise{constraint.source, is_one_clue ? 0 : constraint.instance};
    for (const Var var : support_of(model, constraint)) {
      if (var.id < slots || model.range_of(var).count() == 1) continue;
      ASSERT_EQ(owners.try_emplace(var, premise).first->second, premise) << text_of(puzzle);
    }
  }
}

// Every third cell counts double, and every fifth is taken away.
int worth_of(int index, Digit digit) {
  return (index % 3 == 0 ? 2 : 1) * (index % 5 == 1 ? -digit : digit);
}

TEST_P(EveryRule, HasTheRightTruthValueEvenWhereCellsAreWorthOtherValues) {
  const Rule& rule = *GetParam();
  std::array<std::size_t, 2> found{};
  for (int seed = 0; seed < 24; ++seed) {
    PuzzleMaker maker = seed % 2 == 0 ? PuzzleMaker(4, seed) : PuzzleMaker::of_any_shape(seed);
    maker.add(rule, true);
    const Puzzle stated = maker.puzzle();
    const auto clue = std::ranges::find(stated.clues, &rule, &Clue::rule);
    if (clue == stated.clues.end()) continue;
    maker.leave_open(maker.most_open());
    Puzzle puzzle = maker.puzzle();
    for (Clue& other : puzzle.clues) other.muted = other.rule != &rules::given || other == *clue;
    SCOPED_TRACE(text_of(puzzle));
    const bool revalued = seed % 4 >= 2;
    Cells cells = puzzle.layout.cells();
    cells.insert(cells.end(), puzzle.layout.extra_cells().begin(),
                 puzzle.layout.extra_cells().end());

    std::array<std::vector<Solution>, 2> by_truth;
    const ClueIndex index(puzzle);
    for (const Solution& solution : brute_force(puzzle)) {
      std::vector<int> values;
      for (int i = 0; revalued && i < std::ssize(cells); ++i)
        values.push_back(worth_of(i, digit_in(solution, puzzle.layout, cells[i])));
      const Board board(puzzle.layout, index, solution, {values});
      by_truth[(rule.check.faults != nullptr ? rule.check.faults(board).empty()
                                             : rule.check.holds(board, *clue))
                   ? 1
                   : 0]
          .push_back(solution);
    }
    for (const int wanted : {0, 1}) {
      Model model;
      Scope scope(puzzle, model);
      state_puzzle(scope, puzzle);
      const int most = 2 * puzzle.layout.digits().most;
      for (int i = 0; revalued && i < std::ssize(cells); ++i)
        scope.set_value(cells[i], mapped(model, scope.digit(cells[i]), {-most, most},
                                         [i](int digit) { return worth_of(i, digit); }));
      const Truth holds = model.truth_of([&] { rule.state(scope, *clue); });
      model.require(wanted == 1 ? holds : !holds);
      ASSERT_EQ(models_of(formula_of(scope, puzzle, Cnf::Style::reduced)), as_set(by_truth[wanted]))
          << "seed " << seed << ", truth " << wanted;
      found[wanted] += by_truth[wanted].size();
    }
  }
  EXPECT_GT(found[0] + found[1], 0U);
}

TEST_P(EveryRule, SurvivesEveryFormat) {
  for (int seed = 0; seed < 8; ++seed) {
    const int size = seed % 4 == 0 ? 10 : 6;
    const Puzzle puzzle = random_puzzle(*GetParam(), size, seed, size * size - 3);
    const std::string json = write_fpuzzles(Document::of(puzzle));
    for (const std::string& written :
         {text_of(puzzle), json, fpuzzles_link(json), sudokupad_link(json),
          write_sudokupad(Document::of(puzzle))}) {
      const Reading back = read_puzzle(written);
      EXPECT_TRUE(back.puzzle == puzzle) << text_of(puzzle) << "came back as\n"
                                         << write_text(back.document);
    }
  }
}

TEST_P(EveryRule, KeepsItsCountInTheWordsOfIss) {
  int written = 0;
  for (int seed = 0; seed < 30; ++seed) {
    PuzzleMaker maker =
        seed < 18 ? PuzzleMaker::of_any_shape(seed) : PuzzleMaker(seed < 28 ? 4 : 9, seed);
    for (int i = 0; i <= seed % 2; ++i) maker.add(*GetParam(), seed % 5 != 0);
    maker.leave_open(seed < 28 ? maker.most_open() : 45);
    const Puzzle puzzle = maker.puzzle();
    SCOPED_TRACE(text_of(puzzle));
    std::string string;
    const std::string refusal = refusal_of([&] { string = write_iss(puzzle); });
    if (refusal.starts_with("ISS cannot state")) continue;
    ASSERT_EQ(models_of(encode_reduced(read_iss(string).puzzle)).size(), brute_force(puzzle).size())
        << string;
    written += puzzle.has(*GetParam()) ? 1 : 0;
    if (const char* path = std::getenv("NOBODYHOME_ISS_STRINGS"))
      std::ofstream(path, std::ios::app) << brute_force(puzzle).size() << ' ' << string << '\n';
  }
  EXPECT_GT(written, 0);
}

TEST_P(EveryRule, HasAnExampleThatIsReadAndDrawn) {
  const Puzzle puzzle = puzzle_of("size: 9\nrules: hidden-digit\n" + example_line(*GetParam()));
  EXPECT_TRUE(puzzle.has(*GetParam()));
  const bool drawn = write_svg(Document::of(puzzle)).size() >
                     write_svg(document_of("size: 9\nrules: hidden-digit")).size() + 40;
  EXPECT_TRUE(drawn || GetParam()->look.style == Look::Style::none);
}

INSTANTIATE_TEST_SUITE_P(Catalog, EveryRule, testing::ValuesIn(rules_on_any_grid()),
                         [](const auto& instance) {
                           std::string name(instance.param->name);
                           if (name.ends_with('+')) name.replace(name.size() - 1, 1, "_rising");
                           std::ranges::replace(name, '-', '_');
                           return name;
                         });

// To renew the table, run this test with NOBODYHOME_WRITE_DOCS set.
TEST(Catalog, IsTheTableInTheManual) {
  std::string table =
      "| text spelling | meaning | also called | f-puzzles key |\n| --- | --- | --- | --- |\n";
  for (const Rule* rule : catalog()) {
    std::vector<std::string> names = words_of(rule->spelling.aliases);
    for (const Preset& preset : rule->spelling.presets) names.emplace_back(preset.name);
    const bool negative = rule->spelling.fpuzzles.form == FpuzzlesKey::Form::negative;
    // Even between backticks, a bare bar ends a cell of a Markdown table.
    const std::string example =
        fmt::to_string(fmt::join(split_at(example_line(*rule), "|"), "\\|"));
    table += fmt::format("| `{}` | {} | {} | {} |\n", example, rule->words.meaning,
                         joined(names, ", "), negative ? "negative" : rule->spelling.fpuzzles.key);
  }
  const std::filesystem::path path = source_path("docs/rules.md");
  std::string page = contents_of(path);
  const std::size_t start = page.find("| text spelling");
  const std::size_t length = page.find("\n\n", start) + 1 - start;
  if (std::getenv("NOBODYHOME_WRITE_DOCS") != nullptr)
    std::ofstream(path) << std::string(page).replace(start, length, table);
  EXPECT_EQ(page.substr(start, length), table);
}

void expect_agreement(const std::string& text, std::set<std::size_t>& counts) {
  SCOPED_TRACE(text);
  const Puzzle puzzle = puzzle_of(text);
  const Solutions expected = as_set(brute_force(puzzle));
  counts.insert(expected.size());
  EXPECT_EQ(models_of(encode_plain(puzzle)), expected);
  EXPECT_EQ(models_of(encode_reduced(puzzle)), expected);
  EXPECT_TRUE(puzzle_of(text_of(puzzle)) == puzzle);
  EXPECT_TRUE(!puzzle.layout.is_square() ||
              puzzle_of(write_fpuzzles(Document::of(puzzle))) == puzzle);
  EXPECT_EQ(models_of(encode_reduced(puzzle_of(write_iss(puzzle)))).size(), expected.size());
  EXPECT_TRUE(write_svg(Document::of(puzzle)).ends_with("</svg>\n"));
}

TEST(UnknownRegions, ClausesAndPlainCheckAllowTheSameSolutions) {
  std::set<std::size_t> counts;
  Random random(1);
  for (int seed = 0; seed < 24; ++seed) {
    const Layout layout(seed % 6 == 0 ? GridSize{3, 3} : GridSize{2, 3});
    const auto cell = [&] { return name_of(random.pick(layout.cells())); };
    const std::string start = cell();
    const std::string arms =
        seed % 4 < 2 ? ""
                     : fmt::format("{} {} {}", start, cell(), cell()) +
                           (seed % 4 == 2 ? fmt::format(" | {} {}", start, cell()) : "");
    expect_agreement(fmt::format("size: {}x3\nrules: classic\nboxes: none\ngiven: r1c1 = "
                                 "1\nchaos-construction: {}\nchaos-{}: {} -> {} = {}",
                                 layout.rows(), seed % 6 == 1 ? 2 : 3,
                                 seed % 2 == 0 ? "arrow" : "count", cell(), arms, random.below(2)),
                     counts);
  }
  EXPECT_GT(counts.size(), 3U);
}

TEST(Doppelganger, ClausesAndPlainCheckAllowTheSameSolutions) {
  std::set<std::size_t> counts;
  expect_agreement("size: 2\ndigits: 0-2\nrules: doppelganger", counts);
  for (const char* rows : {"0 1 2\n1 . 3\n. . .", "0 1 2\n3 0 1\n. . .", "1 2 3\n2 3 1\n. . ."})
    expect_agreement(std::string("digits: 0-3\nrules: doppelganger\n") + rows, counts);
  EXPECT_GT(counts.size(), 1U);
}

TEST(MixedRules, ClausesAndPlainCheckAllowTheSameSolutions) {
  for (int seed = 0; seed < 300; ++seed) {
    const int size = seed % 3 == 0 ? 6 : 4;
    PuzzleMaker maker(size, seed);
    if (seed % 6 == 0) maker.add(rules::strict, true);
    for (int i = 0; i < 3; ++i) maker.add_any(true);
    maker.leave_open(size == 4 ? 16 : 26);
    const Puzzle puzzle = maker.puzzle();
    const Solutions expected = as_set(brute_force(puzzle));
    ASSERT_EQ(models_of(encode_plain(puzzle)), expected) << text_of(puzzle);
    ASSERT_EQ(models_of(encode_reduced(puzzle)), expected) << text_of(puzzle);
  }
}

}  // namespace
}  // namespace nobodyhome::test
