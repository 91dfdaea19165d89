// Each pass of presolve, on and off, on puzzles of the kind that it works on.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "encoder/formats/text/text.hpp"
#include "encoder/rules/catalog.hpp"
#include "tests/support/puzzles.hpp"
#include "tests/support/random_puzzles.hpp"

namespace nobodyhome::test {
namespace {

// Long sums of a hidden grid: some overlap, some lie side by side, and now and then one is off.
Puzzle puzzle_of_sums(int seed) {
  PuzzleMaker maker(seed % 3 == 0 ? 4 : 6, seed);
  maker.leave_open(0);
  const Puzzle full = maker.puzzle();
  const Solution hidden = sudoku_grids(full).front();
  maker = PuzzleMaker(full.layout.rows(), seed);
  maker.leave_open(seed % 3 == 0 ? 16 : 30);
  Random& random = maker.random();
  std::string text = text_of(maker.puzzle());
  Cells cells = full.layout.cells();
  if (seed % 2 == 0) random.shuffle(cells);
  for (std::size_t start = 0; start + 7 < cells.size(); start += 1 + random.below(7)) {
    int total = random.below(40) == 0 ? 1 : 0;
    text += "\ntotal:";
    for (const Cell cell : std::span(cells).subspan(start, 4 + random.below(4))) {
      text += ' ' + name_of(cell);
      total += hidden.at(cell.row, cell.column);
    }
    text += fmt::format(" = {}", total);
  }
  return puzzle_of(text);
}

// Two or three areas on a grid with no houses. Their digits may overlap, and their cells differ.
Puzzle puzzle_of_areas(int seed) {
  const std::array pairs{"connected: = 1\nconnected: = 2",
                         "connected: = 1 2\nconnected: = 3",
                         "connected: = 1 2\nconnected: = 2 3",
                         "connected: = 1\nconnected: = 2\nconnected: = 3",
                         "connected: = 1\nconnected: r1c1 r1c2 r1c3 r2c1 r2c2 r2c3 = 2",
                         "connected: r1c1 r1c2 r1c3 r2c1 r2c2 r2c3 r3c1 r3c2 = 1\n"
                         "connected: r1c1 r1c2 r1c3 r2c1 r2c2 r2c3 r3c1 r3c2 = 2"};
  Random random(seed);
  std::string text =
      fmt::format("size: 3x{}\ndigits: 1-3\nrules: raw\n{}\n", 3 + seed / 6 % 2, pairs[seed % 6]);
  for (int row = 1; row <= 3; ++row)
    text += fmt::format("given: r{}c{} = {}\n", row, 1 + random.below(3), 1 + random.below(3));
  return puzzle_of(text);
}

Puzzle puzzle_of_regions(int seed) {
  const int size = seed % 3 == 0 ? 5 : 4;
  PuzzleMaker maker(size, seed);
  maker.leave_open(size == 4 ? 6 : 2);
  std::string text =
      fmt::format("size: {0}\nrules: classic\nboxes: none\nchaos-construction: {0}\n", size);
  for (const Clue& clue : maker.puzzle().clues)
    text += fmt::format("given: {} = {}\n", name_of(clue.cell()), clue.value());
  if (seed % 2 == 0) text += fmt::format("chaos-count: r2c{} ->", 1 + seed % size);
  return puzzle_of(text);
}

std::vector<Literals> clauses_of(const Formula& formula) {
  std::vector<Literals> clauses;
  for (std::size_t i = 0; i < formula.cnf.size(); ++i)
    clauses.emplace_back(formula.cnf[i].begin(), formula.cnf[i].end());
  return clauses;
}

void expect_the_same_solutions(Pass pass, Puzzle (*make)(int), int seeds) {
  int changed = 0;
  int solvable = 0;
  for (int seed = 0; seed < seeds; ++seed) {
    const Puzzle puzzle = make(seed);
    SCOPED_TRACE(text_of(puzzle));
    const Formula off = encode_reduced(puzzle, {}, {});
    const Formula alone = encode_reduced(puzzle, {}, {pass});
    const Solutions expected = models_of(off);
    ASSERT_EQ(models_of(alone), expected);
    ASSERT_EQ(models_of(encode_reduced(puzzle)), expected);
    changed += clauses_of(alone) != clauses_of(off) ? 1 : 0;
    solvable += expected.empty() ? 0 : 1;
  }
  EXPECT_GT(changed, seeds / 4);
  EXPECT_GT(solvable, seeds / 4);
}

TEST(Passes, DomainsKeepTheSolutions) {
  expect_the_same_solutions(Pass::domains, puzzle_of_sums, 30);
}
TEST(Passes, InniesKeepTheSolutions) {
  expect_the_same_solutions(Pass::innies, puzzle_of_sums, 30);
}
TEST(Passes, SumGroupsKeepTheSolutions) {
  expect_the_same_solutions(Pass::sum_groups, puzzle_of_sums, 60);
}
TEST(Passes, SumCombinationsKeepTheSolutions) {
  expect_the_same_solutions(Pass::sum_combinations, puzzle_of_sums, 60);
}
TEST(Passes, FiltersKeepTheSolutions) {
  for (int seed = 0; seed < 120; ++seed) {
    const Puzzle puzzle = puzzle_of_sums(seed);
    ASSERT_EQ(filtered_solutions_of(puzzle), models_of(encode_reduced(puzzle, {}, {})))
        << text_of(puzzle);
  }
}
TEST(Passes, SumGroupsKeepTheSolutionsWhereAGroupIsNearlyAHouse) {
  expect_the_same_solutions(
      Pass::sum_groups,
      [](int seed) {
        PuzzleMaker maker(6, seed);
        maker.leave_open(30);
        return puzzle_of(text_of(maker.puzzle()) +
                         (seed % 2 == 0 ? "equal-sum: r1c1-r1c5 | r2c2-r6c2"
                                        : "extra-region: r2c1 r3c2 r3c3 r4c4 r5c4\n"
                                          "equal-sum: r2c1 r3c2 r3c3 r4c4 r5c4 | r6c1-r6c4"));
      },
      30);
}
TEST(Passes, PiecesKeepTheSolutions) {
  expect_the_same_solutions(Pass::pieces, puzzle_of_areas, 24);
  expect_the_same_solutions(Pass::pieces, puzzle_of_regions, 6);
}
TEST(Passes, LazyPiecesKeepTheSolutions) {
  expect_the_same_solutions(Pass::lazy_pieces, puzzle_of_areas, 24);
}
TEST(Passes, LazyPiecesLeaveRoomForALargeLoop) {
  const Puzzle puzzle = puzzle_of("size: 25\nrules: classic, loop\n");
  EXPECT_LT(encode_reduced(puzzle).cnf.size(), max_clauses / 4);
}
TEST(Passes, RegionsKeepTheSolutions) {
  expect_the_same_solutions(Pass::regions, puzzle_of_regions, 12);
}

// What is derived from a clue must go when the clue is switched off.
TEST(Passes, WhatTheyDeriveFollowsTheSwitches) {
  for (int seed = 0; seed < 36; ++seed) {
    Puzzle puzzle = seed % 3 == 0 ? puzzle_of_areas(seed / 3) : puzzle_of_sums(seed);
    Formula switched = encode_switchable(puzzle);
    Random random(seed);
    std::vector<std::size_t> stated;
    for (std::size_t i = 0; i < puzzle.clues.size(); ++i) {
      const Rule* const rule = puzzle.clues[i].rule;
      if (rule != &rules::given && rule->shape != Shape::whole_grid) stated.push_back(i);
    }
    puzzle.clues[random.pick(stated)].muted = true;
    for (std::size_t i = 0; i < puzzle.clues.size(); ++i)
      switched.cnf.add({puzzle.clues[i].muted ? ~switched.switches[i] : switched.switches[i]});
    ASSERT_EQ(models_of(switched), models_of(encode_reduced(puzzle, {}, {}))) << text_of(puzzle);
  }
}

}  // namespace
}  // namespace nobodyhome::test
