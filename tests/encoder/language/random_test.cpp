// The evaluator and the lowering, which share nothing, on random expressions.

#include <gtest/gtest.h>

#include <cstdlib>

#include "encoder/rules/checker.hpp"
#include "nobodyhome/error.hpp"
#include "solver_driver/queries/counting/count.hpp"
#include "tests/support/puzzles.hpp"
#include "tests/support/random_expressions.hpp"

namespace nobodyhome::test {
namespace {

class RandomExpressions : public testing::TestWithParam<int> {};

TEST_P(RandomExpressions, HaveTheSameSolutionsByEvaluationAndByClauses) {
  const char* const asked = std::getenv("NOBODYHOME_SEEDS");
  const int seeds = asked != nullptr ? std::stoi(asked) : 150;
  int telling = 0;
  for (int seed = GetParam(); seed < 4 * seeds; seed += 4) {
    const std::string text = ExpressionMaker(seed).puzzle();
    SCOPED_TRACE("seed " + std::to_string(seed) + ":\n" + text);
    std::optional<Puzzle> puzzle;
    std::optional<Formula> formula;
    try {
      puzzle = puzzle_of(text);
      formula = seed % 3 == 0 ? encode_plain(*puzzle) : encode_reduced(*puzzle);
    } catch (const InputError&) {
      continue;  // Such as for an index of 0, or one into a filtered list.
    }
    std::vector<Solution> solutions;
    ASSERT_NO_THROW(solutions = brute_force(*puzzle));
    ASSERT_TRUE(models_of(*formula) == as_set(solutions));
    ASSERT_TRUE(filtered_solutions_of(*puzzle).value_or(as_set(solutions)) == as_set(solutions));
    Puzzle loose = *puzzle;
    std::erase_if(loose.clues, [](const Clue& clue) { return !clue.rule->is_declaration(); });
    telling +=
        !solutions.empty() && !count(loose, {.limit = solutions.size()}, {}).complete ? 1 : 0;
  }
  EXPECT_GT(telling, seeds / 4);
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomExpressions, testing::Range(0, 4));

}  // namespace
}  // namespace nobodyhome::test
