#include <gmock/gmock.h>

#include "encoder/formats/text/text.hpp"
#include "encoder/rules/catalog.hpp"
#include "nobodyhome/solve.hpp"
#include "solver_driver/queries/candidates.hpp"
#include "solver_driver/queries/counting/count.hpp"
#include "solver_driver/queries/drafting/why.hpp"
#include "solver_driver/queries/solve.hpp"
#include "solver_driver/search/decoder.hpp"
#include "solver_driver/search/search.hpp"
#include "tests/support/puzzles.hpp"
#include "tests/support/random_puzzles.hpp"

namespace nobodyhome::test {
namespace {

// Nobody points at either of two digits in this grid.
constexpr const char* two_digit_grid =
    "618794523473285619592631487165849372387526941924173865856917234749362158231458796";

Puzzle mixed_puzzle(int seed) {
  const int size = seed % 2 == 0 ? 6 : 4;
  PuzzleMaker maker(size, seed);
  if (seed % 4 == 0) maker.add(seed % 8 == 0 ? rules::hidden_digit : rules::strict, true);
  for (int i = 0; i < seed % 4; ++i) maker.add_any(true);
  maker.leave_open(size == 4 ? 15 : 27);
  return maker.puzzle();
}

std::vector<Solution> listed(const Puzzle& puzzle, CountRequest request) {
  std::vector<Solution> solutions;
  request.on_solution = [&](const Solution& solution) { solutions.push_back(solution); };
  const Tally result = count(puzzle, request);
  EXPECT_EQ(result.solutions, solutions.size());
  return solutions;
}

TEST(Queries, AgreeWithBruteForce) {
  for (int seed = 0; seed < 120; ++seed) {
    const Puzzle puzzle = mixed_puzzle(seed);
    SCOPED_TRACE(text_of(puzzle));
    const std::vector<Solution> all = brute_force(puzzle);
    EXPECT_EQ(solve(puzzle).status,
              (std::array{Status::none, Status::unique,
                          Status::multiple}[std::min<std::size_t>(all.size(), 2)]));
    EXPECT_EQ(as_set(listed(puzzle, {})), as_set(all));

    std::vector<std::set<Digit>> digits(puzzle.layout.cells().size());
    std::set<Digit> clued;
    for (const Solution& solution : all) {
      for (std::size_t i = 0; i < digits.size(); ++i) digits[i].insert(solution.digits[i]);
      if (solution.clued_digit) clued.insert(*solution.clued_digit);
    }
    const Candidates found = candidates(puzzle);
    EXPECT_TRUE(found.complete);
    EXPECT_THAT(found.values[puzzle.layout.clued_digit().slot], testing::ElementsAreArray(clued));
    for (std::size_t i = 0; i < digits.size(); ++i)
      EXPECT_THAT(found.values[i], testing::ElementsAreArray(digits[i]));
  }
}

// With no patience, even these small searches go to CaDiCaL and to all the jobs.
TEST(Queries, AnswerAlikeWithAnyNumberOfJobs) {
  std::set<Status> statuses;
  for (int seed = 0; seed < 150; ++seed) {
    PuzzleMaker maker(6, seed);
    for (int i = 0; i < 8; ++i)
      maker.add(i % 2 == 0 ? rules::cage : rules::arrow, i > 0 || seed % 2 == 0);
    maker.leave_open(36 - seed % 5);
    const Puzzle puzzle = maker.puzzle();
    SCOPED_TRACE(text_of(puzzle));
    const Effort alone{.patience = 0};
    const Effort together{.jobs = 3, .patience = 0};
    const Verdict verdict = solve(puzzle, {}, alone);
    statuses.insert(verdict.status);
    EXPECT_EQ(verdict.status, solve(puzzle).status);
    EXPECT_EQ(solve(puzzle, {}, together).status, verdict.status);
    EXPECT_EQ(solve(puzzle, {}, together).solutions, verdict.solutions);
    EXPECT_EQ(solve(puzzle, {}, {.jobs = 3, .race = true, .patience = 0}).status, verdict.status);
    EXPECT_EQ(count(puzzle, {.limit = 5000, .effort = together}).solutions,
              count(puzzle, {.limit = 5000}).solutions);

    const Conflict conflict = why(puzzle, {}, alone);
    EXPECT_EQ(why(puzzle, {}, together).clues, conflict.clues);
    EXPECT_EQ(conflict.minimal, verdict.status == Status::none);
    for (std::size_t i = 0; i < conflict.clues.size(); ++i) {
      std::vector<Clue> fewer = conflict.clues;
      fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(i));
      EXPECT_NE(solve(puzzle.with_clues(fewer)).status, Status::none);
    }
    EXPECT_EQ(solve(puzzle.with_clues(conflict.clues)).status == Status::none, conflict.minimal);
  }
  EXPECT_EQ(statuses.size(), 3U);
}

TEST(Solve, OneGridWithTwoCluedDigitsIsNotUnique) {
  const Verdict verdict = solve(puzzle_of(two_digit_grid));
  ASSERT_EQ(verdict.status, Status::multiple);
  EXPECT_EQ(verdict.solutions[0].digits, verdict.solutions[1].digits);
  EXPECT_NE(verdict.solutions[0].clued_digit, verdict.solutions[1].clued_digit);
  EXPECT_EQ(solve(Sudoku::read(two_digit_grid, "nobody-home-strict")).status, Status::none);
}

TEST(Solve, EveryInstanceIsUnique) {
  int instances = 0;
  for (const auto& entry : std::filesystem::directory_iterator(source_path("instances"))) {
    if (entry.path().extension() != ".txt") continue;
    const Sudoku sudoku = Sudoku::read(contents_of(entry.path()));
    const Verdict verdict = solve(sudoku);
    ASSERT_EQ(verdict.status, Status::unique) << entry.path();
    EXPECT_TRUE(sudoku.is_solved_by(verdict.solutions[0]));
    EXPECT_THAT(sudoku.warnings(), testing::IsEmpty());
    ++instances;
  }
  EXPECT_GE(instances, 5);
}

TEST(Decoder, AModelThatBreaksARuleIsAnInternalError) {
  const Puzzle puzzle = puzzle_with("thermo: r1c1 r1c2\nthermo: r1c2 r1c1", 4);
  EXPECT_THROW(Search(puzzle, {}, encode_plain(puzzle_with("", 4))).find(), InternalError);
  EXPECT_THROW(decode({}, Variables(puzzle), Checker(puzzle)), InternalError);
}

TEST(Count, SplittingLosesAndRepeatsNothing) {
  const Puzzle puzzle =
      puzzle_of("rules: hidden-digit\n123456\n4.....\n......\n......\n......\n......");
  const Solutions all = models_of(encode_plain(puzzle));
  ASSERT_GT(all.size(), 1000U);
  const std::vector<Solution> alone = listed(puzzle, {});
  EXPECT_EQ(as_set(alone), all);
  EXPECT_EQ(count(puzzle, {.effort = {.jobs = 3}}).solutions, all.size());
  EXPECT_EQ(as_set(listed(puzzle, {.effort = {.patience = 0}})), all);
  EXPECT_EQ(listed(puzzle, {.effort = {.jobs = 3}}), alone);
  EXPECT_EQ(listed(puzzle, {.limit = 700, .effort = {.jobs = 3}}),
            std::vector(alone.begin(), alone.begin() + 700));
}

TEST(Count, PartsAreDisjointAndMakeUpTheWhole) {
  for (const Puzzle& puzzle :
       {puzzle_of(empty_grid(6)), puzzle_of(two_digit_grid), puzzle_with("", 3)}) {
    for (const int parts : {2, 7, 40}) {
      Solutions together;
      for (int index = 1; index <= parts; ++index)
        together.merge(as_set(listed(puzzle, {.part = {index, parts}})));
      EXPECT_EQ(together, as_set(listed(puzzle, {})));
    }
  }
}

TEST(Count, IsCompleteOnlyIfTheLimitCutsNothingOff) {
  const Puzzle puzzle = puzzle_with("", 4);
  EXPECT_TRUE(count(puzzle, {.limit = 288}).complete);
  EXPECT_FALSE(count(puzzle, {.limit = 287}).complete);
  EXPECT_EQ(count(puzzle, {.limit = 287}).solutions, 287U);
}

}  // namespace
}  // namespace nobodyhome::test
