#include <gmock/gmock.h>

#include "encoder/formats/fpuzzles/fpuzzles.hpp"
#include "encoder/formats/text/text.hpp"
#include "encoder/rules/catalog.hpp"
#include "tests/support/puzzles.hpp"
#include "tests/support/random_puzzles.hpp"

namespace nobodyhome::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Ignoring, AnyKeyKeepsEverySolution) {
  int loosened = 0;
  for (int seed = 0; seed < 120; ++seed) {
    PuzzleMaker maker(4, seed);
    for (int i = 0; i < 4; ++i) maker.add_any(true);
    maker.leave_open(9);
    const Puzzle puzzle = maker.puzzle();
    std::set<std::vector<Digit>> grids;
    for (const Solution& solution : brute_force(puzzle)) grids.insert(solution.digits);

    std::set<std::string> keys{"boxes",      "regions",  "region",   "rules",
                               "nobodyhome", "negative", "rooms-top"};
    for (const Clue& clue : puzzle.clues) {
      if (clue.rule != &rules::given) keys.emplace(clue.rule->name);
    }
    for (const std::string& key : keys) {
      const std::string written =
          seed % 2 == 0 ? text_of(puzzle) : write_fpuzzles(Document::of(puzzle));
      const ReadOptions options{.ignore = {key}};
      if (refusal_of(written, options) != "no error") {
        EXPECT_TRUE(puzzle.has(rules::hidden_digit)) << key << '\n' << written;
        continue;
      }
      std::set<std::vector<Digit>> looser;
      for (const Solution& solution : brute_force(read_puzzle(written, options).puzzle))
        looser.insert(solution.digits);
      EXPECT_TRUE(std::ranges::includes(looser, grids)) << key << '\n' << written;
      loosened += looser.size() > grids.size() ? 1 : 0;
    }
  }
  EXPECT_GT(loosened, 50);
}

TEST(Ignoring, RegionsTakesAlongTheCluesThatRestOnThem) {
  const std::string text =
      "rules: disjoint-groups\nboxes: none\nregion-sum: r1c1 r2c1\nbox-indexer: r1c1\nsize: 4";
  const Puzzle puzzle = read_puzzle(text, {.ignore = {"boxes"}}).puzzle;
  EXPECT_TRUE(puzzle.clues.empty());
  EXPECT_EQ(brute_force(puzzle).size(), 576U);
}

TEST(Ignoring, SaysWhenNothingMatches) {
  const std::string text = "rules: classic\nthermometer: r1c1 r1c2\nsize: 4";
  EXPECT_THAT(in_words(read_puzzle(text, {.ignore = {"thermos"}}).warnings),
              ElementsAre(HasSubstr(
                  "\"thermos\", matches nothing in this puzzle; did you mean \"thermo\"?")));
  EXPECT_TRUE(
      read_puzzle("rules: nobody-home\nsize: 4", {.ignore = {"nobody-home"}}).puzzle.clues.empty());
  EXPECT_TRUE(read_puzzle(text, {.ignore = {"thermo"}}).puzzle.clues.empty());
}

}  // namespace
}  // namespace nobodyhome::test
