// Candidates by our own search, by CaDiCaL, by both, and when they are cut short.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <array>
#include <memory>

#include "encoder/base/random.hpp"
#include "encoder/formula/formula.hpp"
#include "solver_driver/api/api.hpp"
#include "solver_driver/queries/candidates.hpp"
#include "solver_driver/queries/solve.hpp"
#include "solver_driver/search/search.hpp"
#include "tests/support/puzzles.hpp"

namespace nobodyhome::test {
namespace {

// Two areas that must each be one piece, on a grid with no houses.
std::string draft_with_two_areas(int seed) {
  Random random(seed);
  std::string text = "size: 4x5\ndigits: 1-2\nrules: raw\nconnected: = 1\nconnected: = 2\n";
  for (int cell = 0; cell < 20; ++cell) {
    if (random.below(5) < 2)
      text += fmt::format("given: r{}c{} = {}\n", 1 + cell / 5, 1 + cell % 5, 1 + random.below(2));
  }
  return text;
}

TEST(Candidates, AreThoseOfTheModelsWhicheverEngineFindsThem) {
  std::set<Status> statuses;
  for (int seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(draft_with_two_areas(seed));
    const Puzzle puzzle = puzzle_of(draft_with_two_areas(seed));
    ASSERT_EQ(encode_reduced(puzzle).cnf.lazy_pieces().size(), 2U);
    std::vector<Solution> models;
    Search(puzzle, {}, encode_reduced(puzzle, {}, {})).collect(models, 1U << 20U);
    std::vector<std::set<Digit>> digits(puzzle.layout.cells().size());
    for (const Solution& model : models) {
      for (std::size_t cell = 0; cell < digits.size(); ++cell)
        digits[cell].insert(model.digits[cell]);
    }
    const Status status = std::array{Status::none, Status::unique,
                                     Status::multiple}[std::min<std::size_t>(models.size(), 2)];
    statuses.insert(status);
    for (const Effort& effort :
         {Effort(), Effort{.patience = 0}, Effort{.patience = 1}, Effort{.jobs = 2, .patience = 0},
          Effort{.passes = Passes::all().without(Pass::lazy_pieces)}}) {
      EXPECT_EQ(solve(puzzle, {}, effort).status, status);
      const Candidates found = candidates(puzzle, {}, effort);
      ASSERT_TRUE(found.complete);
      for (std::size_t cell = 0; cell < digits.size(); ++cell) {
        EXPECT_THAT(found.values[cell], testing::ElementsAreArray(digits[cell]));
        EXPECT_EQ(found.values[cell].size() + found.impossible[cell].size(), 2U);
      }
    }
  }
  EXPECT_EQ(statuses.size(), 3U);
}

TEST(Candidates, ThatAreCutShortAreRightAsFarAsTheyGo) {
  using api::Message;
  const Message request{
      {"command", "candidates"},
      {"puzzle", "rules: classic\nsize: 6\nthermo: r1c1-r1c4\ncage: r2c1 r3c1 r4c1 = 8\n"}};
  int looks = 0;
  const Message whole = api::answer(request, {.cancelled = [&] { return ++looks < 0; }})["result"];
  EXPECT_FALSE(whole.contains("impossible"));
  int with_all_three_states = 0;
  for (int look = 1; look <= looks; ++look) {
    const auto left = std::make_shared<int>(look);
    const Message part =
        api::answer(request, {.cancelled = [left] { return --*left <= 0; }})["result"];
    if (part["complete"] == true) continue;
    std::set<std::pair<bool, bool>> states;
    for (int place = 0; place < 6 * 6 * 6; ++place) {
      const auto has = [place](const Message& marks) {
        const Message& digits = marks.at(place / 36).at(place / 6 % 6);
        return std::find(digits.begin(), digits.end(), 1 + place % 6) != digits.end();
      };
      EXPECT_FALSE(has(part[has(whole["candidates"]) ? "impossible" : "candidates"]));
      states.emplace(has(part["candidates"]), has(part["impossible"]));
    }
    with_all_three_states += states.size() == 3 ? 1 : 0;
  }
  EXPECT_GT(with_all_three_states, 0);
}

}  // namespace
}  // namespace nobodyhome::test
