#include <gmock/gmock.h>

#include <bit>

#include "encoder/base/random.hpp"
#include "encoder/cnf/cardinality.hpp"
#include "encoder/cnf/integer.hpp"

#include "solver_driver/sat/solver.hpp"
#include "tests/support/puzzles.hpp"

namespace nobodyhome::test {
namespace {

Literals first_variables(int count) {
  Literals literals;
  for (int variable = 1; variable <= count; ++variable)
    literals.push_back(Literal::of_variable(variable));
  return literals;
}

// Whether the formula has a model in which the first variables spell these bits.
bool allows(Solver& solver, int variables, unsigned long long bits) {
  Literals assumed = first_variables(variables);
  for (int i = 0; i < variables; ++i) {
    if ((bits >> i) % 2 == 0) assumed[i] = ~assumed[i];
  }
  return solver.solve(assumed).outcome == Outcome::satisfiable;
}

TEST(Cnf, PlainClausesAreNeverEmptyRepetitiveOrTautological) {
  Cnf cnf(2, Cnf::Style::plain);
  const Literal a = Literal::of_variable(1);
  const Literal b = Literal::of_variable(2);
  cnf.add({a, b, ~a});
  cnf.add({b, always});
  cnf.add({b, never, b, a});
  cnf.add({never});
  ASSERT_EQ(cnf.size(), 3U);
  EXPECT_TRUE(std::ranges::equal(cnf[0], Literals{b, a}));
  EXPECT_TRUE(std::ranges::equal(cnf[1], Literals{a}));
  EXPECT_TRUE(std::ranges::equal(cnf[2], Literals{~a}));
}

TEST(Cnf, AUnitUnderAConditionDecidesNothing) {
  Cnf cnf(2, Cnf::Style::reduced);
  const Literal a = Literal::of_variable(1);
  {
    const Cnf::Condition condition(cnf, Literal::of_variable(2));
    cnf.add({a});
  }
  EXPECT_FALSE(cnf.is_true(a));
  cnf.add({a});
  EXPECT_TRUE(cnf.is_true(a));
}

TEST(Cnf, WorkPastTheBudgetIsRefused) {
  Cnf cnf(1, Cnf::Style::plain);
  EXPECT_THAT(refusal_of([&] { cnf.charge(max_literals + 1); }), testing::HasSubstr("budget"));
}

TEST(Cardinality, ExactlyOneAllowsEachLiteralAloneAndNoPair) {
  for (const int count : {1, 2, 9, 16, 17, 36, 63}) {
    Cnf cnf(count, Cnf::Style::plain);
    exactly_one(cnf, first_variables(count));
    Solver solver(cnf, 0, {});
    EXPECT_FALSE(allows(solver, count, 0));
    for (int i = 0; i < count; ++i) {
      for (int j = 0; j <= i; ++j)
        EXPECT_EQ(allows(solver, count, (1ULL << i) | (1ULL << j)), i == j) << count;
    }
  }
}

TEST(Integer, SumsAgreeWithArithmetic) {
  constexpr int bits = 7;
  for (int total = -1; total <= 2 * bits + 1; ++total) {
    Cnf cnf(bits, Cnf::Style::plain);
    Integers terms;
    for (const Literal bit : first_variables(bits))
      terms.push_back(Integer(1 + bit.variable() % 2).only_if(cnf, bit));
    require_sum(cnf, terms, Integer(total));
    Solver solver(cnf, 0, {});
    for (unsigned set = 0; set < 1U << bits; ++set) {
      EXPECT_EQ(allows(solver, bits, set),
                std::popcount(set) + std::popcount(set & 0x55U) == total);
    }
  }
}

}  // namespace
}  // namespace nobodyhome::test
