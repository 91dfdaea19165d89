#include <gmock/gmock.h>

#include "encoder/base/random.hpp"
#include "solver_driver/cli/input.hpp"
#include "solver_driver/proof/drat_checker.hpp"
#include "solver_driver/proof/refutation.hpp"

namespace nobodyhome::test {
namespace {

using testing::HasSubstr;

// All eight clauses over three variables.
constexpr const char* full_cube =
    "c x\np cnf 3 8\n1 2 3 0\n1 2 -3 0\n1 -2 3 0\n1 -2 -3 0\n-1 2 3 0\n-1 2 -3 0\n-1 -2 3 0\n-1 -2 "
    "-3 0\n";

std::string rejection_of(std::string formula, std::string proof) {
  const File formula_file(fmemopen(formula.data(), formula.size(), "r"));
  const File proof_file(fmemopen(proof.data(), proof.size(), "r"));
  try {
    check_refutation({formula_file.get(), "formula"}, {proof_file.get(), "proof"}, nullptr, {});
  } catch (const Rejected& rejection) {
    return rejection.what();
  }
  return "accepted";
}

TEST(Drat, AcceptsRupAndRatSteps) {
  EXPECT_EQ(rejection_of(full_cube, "1 2 0\nd 2 3 1 0\n1 0\n2 0\n0\n"), "accepted");
  // Defines a new variable, with a large name, as the conjunction of 1 and 2.
  EXPECT_EQ(
      rejection_of(full_cube,
                   "-2000000000 1 0\n-2000000000 2 0\n2000000000 -1 -2 0\n1 2 0\n1 0\n2 0\n0\n"),
      "accepted");
}

TEST(Drat, RejectsTruncatedAlteredAndFalseProofs) {
  EXPECT_THAT(rejection_of(full_cube, "1 2 0\n1 0\n"), HasSubstr("ends before the empty clause"));
  EXPECT_THAT(rejection_of(full_cube, "1 2 0\n1"), HasSubstr("ends inside a clause"));
  EXPECT_THAT(rejection_of(full_cube, "0\n"), HasSubstr("does not follow"));
  EXPECT_THAT(rejection_of(full_cube, "d 0\n"), HasSubstr("ends before"));
  EXPECT_THAT(rejection_of(full_cube, "1 2 0\n1 0\n0\n"), HasSubstr("line 3"));
  EXPECT_THAT(rejection_of(full_cube, "1 2 0\n1 0\nd -1 2 3 0\nd -1 -2 3 0\n2 0\n0\n"),
              HasSubstr("does not follow"));
  EXPECT_THAT(rejection_of(full_cube, "a\x02\x04"), HasSubstr("must be text"));
  EXPECT_THAT(rejection_of(full_cube, "99999999999 0"), HasSubstr("too large"));
  // A fixed literal may not be flipped, whether or not its unit clause was deleted.
  EXPECT_THAT(rejection_of("p cnf 2 2\n1 0\n-1 2 0\n", "d 1 0\n-1 0\n0\n"),
              HasSubstr("does not follow"));
  EXPECT_THAT(rejection_of("p cnf 1 1\n1 0\n-1 0\n", "0\n"), HasSubstr("more clauses"));
  EXPECT_THAT(rejection_of("p cnf 1 3\n1 0\n-1 0\n", "0\n"), HasSubstr("fewer clauses"));
}

TEST(Drat, NoRandomStepsRefuteAFormulaThatHasAModel) {
  constexpr int variables = 6;
  int accepted = 0;
  for (int seed = 0; seed < 1500; ++seed) {
    Random random(seed);
    const auto random_clause = [&](std::size_t length) {
      std::vector<int> clause(length);
      for (int& literal : clause)
        literal = static_cast<int>(1 + random.below(variables)) * (random.below(2) == 0 ? 1 : -1);
      return clause;
    };
    DratChecker checker;
    std::vector<std::vector<int>> added;
    while (added.size() < 14) {
      const std::vector<int> clause = random_clause(1 + random.below(8) % 3 + random.below(2));
      if (std::ranges::max(clause) < 0) continue;  // So "all true" is a model.
      checker.add_premise(added.emplace_back(clause));
    }
    for (int step = 0; step < 60; ++step) {
      if (random.below(4) == 0) checker.remove(random.pick(added));
      const std::vector<int> lemma = random_clause(1 + random.below(3));
      if (!checker.add_lemma(lemma)) continue;
      added.push_back(lemma);
      ++accepted;
    }
    ASSERT_FALSE(checker.add_lemma({})) << "seed " << seed;
  }
  EXPECT_GT(accepted, 10'000);
}

}  // namespace
}  // namespace nobodyhome::test
