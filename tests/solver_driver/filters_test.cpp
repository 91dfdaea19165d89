// The search by filters on whole puzzles, and its turns with the other engines. The filters
// themselves are compared with brute force in the tests of the model and of every rule.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "encoder/base/random.hpp"
#include "solver_driver/queries/solve.hpp"
#include "solver_driver/search/domain_search.hpp"
#include "tests/support/puzzles.hpp"

namespace nobodyhome::test {
namespace {

// Cages of a few cells over the whole of a 6x6, from one of its grids. Now and then a total is off.
Puzzle small_killer(int seed) {
  Random random(seed);
  const Puzzle empty = puzzle_with("", 6);
  const Solution hidden =
      solve(puzzle_with(
                fmt::format("given: r{}c{} = {}", 1 + seed % 6, 1 + seed / 6 % 6, 1 + seed % 5), 6))
          .solutions.front();
  Cells left = empty.layout.cells();
  std::string lines;
  while (!left.empty()) {
    std::set<int> digits;
    int total = random.below(25) == 0 ? 1 : 0;
    lines += "cage:";
    const std::size_t size = 2 + random.below(4);
    std::erase_if(left, [&](Cell cell) {
      const int digit = hidden.at(cell.row, cell.column);
      if (digits.size() == size || (!digits.empty() && random.below(3) == 0) ||
          !digits.insert(digit).second)
        return false;
      lines += ' ' + name_of(cell);
      total += digit;
      return true;
    });
    lines += fmt::format(" = {}\n", total);
  }
  return puzzle_with(lines, 6);
}

TEST(Filters, ServeTheCommonRules) {
  for (const char* lines :
       {"rules: nobody-home", "rules: anti-knight, non-consecutive", "cage: r1c1 r2c1 r2c2 = 12",
        "arrow: r1c1 -> r2c2 r3c3", "little-killer: r0c0 -> r1c1 = 20", "thermo: r1c1-r1c3",
        "renban: r1c1-r1c3", "whispers: r1c1-r1c3", "between: r1c1-r1c4", "regex: r1c1-r1c3 = 1.*",
        "region-sum: r1c2-r1c5", "either: (odd: r1c1) (cage: r1c1 r1c2 = 5)"})
    EXPECT_NE(DomainSearch(StatedPuzzle(puzzle_with(lines, 6), {})).engine(), nullptr) << lines;
}

TEST(Filters, LeaveAloneATableOfValuesThatTheyCannotHold) {
  for (const char* line : {"require: r1c1 + r1c2 + r2c3 + r3c4 + 1000000 in [1000008, 1000011]",
                           "require: 100 * r1c1 + 10 * r1c2 + r1c3 in [123, 324, 412]"})
    EXPECT_EQ(solve(puzzle_with(line, 4)).status, Status::multiple) << line;
}

TEST(Filters, FindEachSolutionOnceThoughTheyPauseRestartAndLookAhead) {
  int restarted = 0;
  for (int seed = 0; seed < 25; ++seed) {
    Puzzle puzzle = small_killer(seed);
    puzzle.clues.resize(puzzle.clues.size() * 2 / 3);
    DomainSearch search(StatedPuzzle(puzzle, {}));
    cp::DepthFirstSearch& engine = *search.engine();
    std::vector<Solution> found;
    bool has_tried = false;
    for (std::uint64_t ticks = 500; search.collect(found, 1U << 20U, ticks) == Outcome::unknown;
         ticks += 500) {
      const double before = engine.progress();
      if (before == 0 || std::exchange(has_tried, true)) continue;
      engine.restart_with_care();
      restarted += engine.progress() < before ? 1 : 0;
    }
    ASSERT_EQ(as_set(found), models_of(encode_reduced(puzzle, {}, {}))) << text_of(puzzle);
    EXPECT_NEAR(engine.progress(), 1, 1e-6);
  }
  EXPECT_GT(restarted, 0);
}

TEST(Filters, GiveTheSameVerdictWhereverTheyHandOver) {
  std::set<Status> statuses;
  for (int seed = 0; seed < 40; ++seed) {
    const Puzzle puzzle = small_killer(seed);
    const Status status = solve(puzzle, {}, {.passes = {}}).status;
    statuses.insert(status);
    for (const int patience : {1, 3, 10, 1000}) {
      const Verdict alone = solve(puzzle, {}, {.patience = patience});
      ASSERT_EQ(alone.status, status) << text_of(puzzle);
      ASSERT_EQ(solve(puzzle, {}, {.jobs = 2, .patience = patience}).solutions, alone.solutions);
    }
  }
  EXPECT_EQ(statuses.size(), 3U);
}

// To know whether the 14th digit from the end is a 1, sets of states must tell 2^14 pasts apart.
TEST(Filters, AndClausesFollowSingleStatesWhereTheirSetsAreTooMany) {
  const std::string line = "r1c1-r1c6 r2c6-r2c1 r3c1-r3c6 r4c6-r4c1 r5c1-r5c6 r6c6-r6c1";
  const std::string empty = "size: 6\ndigits: 1-2\nrules: raw\nregex: " + line + " = .*1.{13}2.?\n";
  EXPECT_LT(encode_plain(puzzle_of(empty)).cnf.size(), 20'000U);
  for (int seed = 0; seed < 6; ++seed) {
    Random random(seed);
    // Givens would leave the automaton too few values to need so many sets, but totals do not.
    std::string totals;
    std::string givens;
    for (int cell = 0; cell < 36; ++cell) {
      if (cell % 6 > 3 && cell > 17) continue;
      const std::string clue =
          fmt::format(": r{}c{} = {}\n", 1 + cell / 6, 1 + cell % 6, 1 + random.below(2));
      totals += "total" + clue;
      givens += "given" + clue;
    }
    const Puzzle puzzle = puzzle_of(empty + totals);
    const Solutions expected = as_set(brute_force(puzzle_of(empty + givens)));
    EXPECT_EQ(models_of(encode_plain(puzzle)), expected);
    EXPECT_EQ(filtered_solutions_of(puzzle), expected);
  }
}

}  // namespace
}  // namespace nobodyhome::test
