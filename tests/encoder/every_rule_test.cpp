#include <gtest/gtest.h>

#include "encoder/formats/fpuzzles/fpuzzles.hpp"
#include "encoder/formats/link.hpp"
#include "encoder/formats/text/text.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/checker.hpp"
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
      SCOPED_TRACE(write_text(puzzle));
      const Solutions expected = as_set(brute_force(puzzle));
      ASSERT_EQ(models_of(encode_plain(puzzle), size), expected);
      ASSERT_EQ(models_of(encode_reduced(puzzle), size), expected);
      solvable += expected.empty() ? 0 : 1;
      restrictive +=
          expected.size() != sudoku_grids(size == 4 ? Puzzle{puzzle.layout} : puzzle).size() ? 1
                                                                                             : 0;
    }
  }
  EXPECT_GT(solvable, 0);
  EXPECT_GT(restrictive, 0);
}

TEST_P(EveryRule, SurvivesEveryFormat) {
  for (int seed = 0; seed < 8; ++seed) {
    const int size = seed % 4 == 0 ? 10 : 6;
    const Puzzle puzzle = random_puzzle(*GetParam(), size, seed, size * size - 3);
    const std::string json = write_fpuzzles(puzzle);
    for (const std::string& written :
         {write_text(puzzle), json, fpuzzles_link(json), sudokupad_link(json)}) {
      const Reading back = read_puzzle(written);
      EXPECT_TRUE(back.puzzle == puzzle) << write_text(puzzle) << "came back as\n"
                                         << write_text(back.puzzle);
    }
  }
}

TEST_P(EveryRule, IsInTheTableOfRules) {
  EXPECT_NE(contents_of(source_path("docs/rules.md")).find('`' + std::string(GetParam()->name)),
            std::string::npos);
}

INSTANTIATE_TEST_SUITE_P(Catalog, EveryRule, testing::ValuesIn(catalog().begin(), catalog().end()),
                         [](const auto& instance) {
                           std::string name(instance.param->name);
                           if (name.ends_with('+')) name.replace(name.size() - 1, 1, "_rising");
                           std::ranges::replace(name, '-', '_');
                           return name;
                         });

TEST(MixedRules, ClausesAndPlainCheckAllowTheSameSolutions) {
  for (int seed = 0; seed < 300; ++seed) {
    const int size = seed % 3 == 0 ? 6 : 4;
    PuzzleMaker maker(size, seed);
    if (seed % 6 == 0) maker.add(rules::strict, true);
    for (int i = 0; i < 3; ++i) maker.add_any(true);
    maker.leave_open(size == 4 ? 16 : 26);
    const Puzzle puzzle = maker.puzzle();
    const Solutions expected = as_set(brute_force(puzzle));
    ASSERT_EQ(models_of(encode_plain(puzzle), size), expected) << write_text(puzzle);
    ASSERT_EQ(models_of(encode_reduced(puzzle), size), expected) << write_text(puzzle);
  }
}

}  // namespace
}  // namespace nobodyhome::test
