// Random puzzles that mix rules, shapes, digits and unknowns, through every query.

#include <gmock/gmock.h>

#include "encoder/formats/text/text.hpp"
#include "encoder/rules/catalog.hpp"
#include "solver_driver/generate/generate.hpp"
#include "solver_driver/proof/certificate.hpp"
#include "solver_driver/queries/candidates.hpp"
#include "solver_driver/queries/check.hpp"
#include "solver_driver/queries/counting/count.hpp"
#include "solver_driver/queries/drafting/redundant.hpp"
#include "solver_driver/queries/drafting/why.hpp"
#include "solver_driver/queries/solve.hpp"
#include "tests/support/puzzles.hpp"
#include "tests/support/random_puzzles.hpp"

namespace nobodyhome::test {
namespace {

class AnyPuzzle : public testing::TestWithParam<int> {
 protected:
  // Runs the comparison on each puzzle of this share, and returns how many had each status.
  template <class Compare>
  std::map<Status, int> on_each(Compare compare) {
    std::map<Status, int> met;
    for (int seed = 100 * GetParam(); seed < 100 * GetParam() + 85 && !HasFailure(); ++seed) {
      PuzzleMaker maker = PuzzleMaker::of_any_shape(seed);
      for (int i = 0; i < 3; ++i) maker.add_any(i > 0 || seed % 4 != 0);
      maker.leave_open(maker.most_open() - seed % 3);
      puzzle_ = maker.puzzle();
      puzzle_.digits_only = GetParam() % 2 == 1;
      SCOPED_TRACE(text_of(puzzle_));
      all_ = brute_force(puzzle_);
      status_ = std::array{Status::none, Status::unique,
                           Status::multiple}[std::min<std::size_t>(all_.size(), 2)];
      ++met[status_];
      compare();
    }
    return met;
  }

  [[nodiscard]] Solution as_counted(const Solution& solution) const {
    return puzzle_.digits_only ? without_unknowns(solution) : solution;
  }

  Puzzle puzzle_{Layout(1)};
  std::vector<Solution> all_;
  Status status_ = Status::unknown;
};

TEST_P(AnyPuzzle, IsSolvedCountedAndProved) {
  const std::map<Status, int> met = on_each([&] {
    EXPECT_EQ(solve(puzzle_).status, status_);
    std::vector<Solution> listed;
    for (int part = 1; part <= 3; ++part)
      count(puzzle_, {.part = {part, 3}, .on_solution = [&](const Solution& found) {
                        listed.push_back(as_counted(found));
                      }});
    EXPECT_EQ(as_set(listed), as_set(all_));

    MemoryStore store;
    EXPECT_EQ(prove({Document::of(puzzle_), puzzle_}, store).verdict.status, status_);
    if (status_ == Status::multiple) return;
    const Verification verified = verify(store);
    EXPECT_EQ(verified.verdict.status, status_) << verified.reason;
  });
  EXPECT_EQ(met.size(), 3U);
}

TEST_P(AnyPuzzle, HasItsCandidatesAndPassesOnlyItsSolutions) {
  on_each([&] {
    puzzle_.digits_only = false;
    std::vector<std::set<Digit>> seen(puzzle_.layout.cells().size() +
                                      puzzle_.layout.extra_cells().size());
    std::set<std::vector<Digit>> grids;
    for (const Solution& solution : brute_force(puzzle_)) {
      grids.insert(solution.digits);
      for (std::size_t i = 0; i < seen.size(); ++i)
        seen[i].insert(i < solution.digits.size() ? solution.digits[i]
                                                  : solution.unknowns[i - solution.digits.size()]);
    }
    Candidates found = candidates(puzzle_);
    found.values.erase(found.values.begin() + puzzle_.layout.clued_digit().slot);
    for (std::size_t i = 0; i < seen.size(); ++i)
      EXPECT_THAT(found.values[i], testing::ElementsAreArray(seen[i]));

    std::vector<Solution> tried = sudoku_grids(puzzle_);
    tried.resize(std::min<std::size_t>(tried.size(), 20));
    for (const Solution& grid : tried)
      EXPECT_EQ(examine(puzzle_, grid).violations.empty(), grids.contains(grid.digits));
  });
}

TEST_P(AnyPuzzle, HasItsConflictOrItsSpareClues) {
  on_each([&] {
    const Conflict conflict = why(puzzle_);
    EXPECT_EQ(conflict.outcome == Outcome::unsatisfiable, all_.empty());
    if (all_.empty()) {
      Puzzle blamed = puzzle_.with_clues({});
      for (const Clue& clue : conflict.clues) {
        if (!add_named_rules(blamed, clue.rule->name)) blamed.clues.push_back(clue);
      }
      EXPECT_EQ(solve(blamed).status, Status::none);
    }
    if (status_ != Status::unique) return;
    std::vector<Clue> spare;
    for (const Clue& clue : puzzle_.clues) {
      Puzzle rest = puzzle_;
      rest.clues.erase(rest.clues.begin() + (&clue - puzzle_.clues.data()));
      if (clue.rule->shape != Shape::whole_grid && brute_force(rest) == all_) spare.push_back(clue);
    }
    EXPECT_TRUE(redundant(puzzle_, false).spare == spare);
  });
}

TEST_P(AnyPuzzle, IsATemplateIfSomeGridSettlesItsUnknowns) {
  on_each([&] {
    std::map<std::vector<Digit>, int> readings;
    for (const Solution& solution : all_) ++readings[solution.digits];
    const bool possible =
        std::ranges::any_of(readings, [](const auto& grid) { return grid.second == 1; });
    const GenerateResult result = generate(puzzle_, {}, [&](const Generated& made) {
      EXPECT_EQ(brute_force(made.puzzle), std::vector{as_counted(made.solution)});
    });
    EXPECT_EQ(result.impossible.has_value(), !possible);
  });
}

INSTANTIATE_TEST_SUITE_P(Share, AnyPuzzle, testing::Range(0, 4));

}  // namespace
}  // namespace nobodyhome::test
