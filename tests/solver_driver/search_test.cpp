// Our own search and the team of solvers, on formulas that have nothing to do with sudoku.

#include <gtest/gtest.h>

#include <set>

#include "encoder/base/random.hpp"
#include "solver_driver/sat/enumerator.hpp"
#include "solver_driver/sat/portfolio.hpp"
#include "solver_driver/sat/restarting_search.hpp"

namespace nobodyhome::test {
namespace {

Literal any_literal(Random& random, int variables) {
  const Literal literal = Literal::of_variable(1 + static_cast<int>(random.below(variables)));
  return random.below(2) == 0 ? literal : ~literal;
}

void add_random_clauses(Cnf& cnf, Random& random, int clauses) {
  for (const int variables = cnf.variables(); clauses > 0; --clauses) {
    cnf.add({any_literal(random, variables), any_literal(random, variables),
             any_literal(random, variables)});
  }
}

Projection groups_of(int groups, int width) {
  Projection projection;
  for (int i = 0; i < groups; ++i) projection.groups.push_back({i * width + 1, (i + 1) * width});
  return projection;
}

const Projection three_of_each = groups_of(7, 3);

Cnf projected_formula(int seed) {
  Random random(seed);
  Cnf cnf(three_of_each.variables() + 30, Cnf::Style::reduced);
  for (int first = 1; first <= three_of_each.variables(); first += 3) {
    const auto [a, b, c] = std::array{Literal::of_variable(first), Literal::of_variable(first + 1),
                                      Literal::of_variable(first + 2)};
    for (const Literals& clause : {Literals{a, b, c}, {~a, ~b}, {~a, ~c}, {~b, ~c}})
      cnf.add(clause);
  }
  add_random_clauses(cnf, random, 60 + 2 * seed);
  return cnf;
}

std::multiset<Literals> models_by_blocking(const Cnf& cnf) {
  std::multiset<Literals> models;
  Solver solver(cnf, three_of_each.variables(), {});
  for (SatAnswer answer; (answer = solver.solve()).outcome == Outcome::satisfiable;) {
    models.insert(answer.true_variables);
    for (Literal& literal : answer.true_variables) literal = ~literal;
    solver.add(answer.true_variables);
  }
  return models;
}

TEST(Enumerator, VisitsEachProjectedModelOnceWhateverItGivesAwayOrLeavesToAnOracle) {
  std::size_t asked = 0;
  std::size_t given_away = 0;
  for (int seed = 0; seed < 60; ++seed) {
    const Cnf cnf = projected_formula(seed);
    Random random(seed);
    Solver oracle(cnf, three_of_each.variables(), {});
    Enumerator enumerator(cnf, three_of_each, {});
    std::multiset<Literals> models;
    for (std::vector<Literals> cubes(1); !cubes.empty();) {
      enumerator.restrict_to(cubes.back());
      cubes.pop_back();
      for (Enumerator::Step step{};
           (step = enumerator.next(seed % 3 * 2)) != Enumerator::Step::exhausted;) {
        Literals model;
        if (step == Enumerator::Step::model) {
          enumerator.true_variables(three_of_each.variables(), model);
        } else {
          ++asked;
          const SatAnswer answer = oracle.solve(enumerator.branch());
          model = answer.true_variables;
          model.empty() ? enumerator.skip(answer.core) : enumerator.visit(model);
        }
        if (!model.empty()) models.insert(model);
        const auto cube = random.below(10) == 0 ? enumerator.give_away() : std::nullopt;
        if (cube) cubes.push_back(*cube);
        given_away += cube ? 1 : 0;
      }
    }
    ASSERT_EQ(models, models_by_blocking(cnf)) << "seed " << seed;
  }
  EXPECT_GT(asked, 100U);
  EXPECT_GT(given_away, 100U);
}

const Projection pairs = groups_of(160, 2);

// These take thousands of conflicts, and so make it forget lemmas, and a panel call in its helpers.
Cnf hard_formula(int seed) {
  Random random(seed);
  Cnf cnf(pairs.variables(), Cnf::Style::reduced);
  for (int first = 1; first <= pairs.variables(); first += 2) {
    cnf.add({Literal::of_variable(first), Literal::of_variable(first + 1)});
    cnf.add({~Literal::of_variable(first), ~Literal::of_variable(first + 1)});
  }
  add_random_clauses(cnf, random, 680);
  return cnf;
}

bool satisfies(const Literals& true_variables, const Cnf& cnf) {
  const auto is_true = [&](Literal literal) {
    return std::ranges::binary_search(true_variables, Literal::of_variable(literal.variable())) !=
           literal.negated();
  };
  for (std::size_t i = 0; i < cnf.size(); ++i) {
    if (std::ranges::none_of(cnf[i], is_true)) return false;
  }
  return true;
}

TEST(Enumerator, DecidesHardFormulasAsCadicalDoes) {
  std::set<Outcome> outcomes;
  for (int seed = 0; seed < 6; ++seed) {
    const Cnf cnf = hard_formula(seed);
    const Outcome expected = Solver(cnf, 0, {}).solve().outcome;
    outcomes.insert(expected);
    Enumerator enumerator(cnf, pairs, {});
    ASSERT_EQ(enumerator.next(1'000'000), expected == Outcome::satisfiable
                                              ? Enumerator::Step::model
                                              : Enumerator::Step::exhausted);
    Literals model;
    enumerator.true_variables(cnf.variables(), model);
    EXPECT_EQ(satisfies(model, cnf), expected == Outcome::satisfiable);
  }
  EXPECT_EQ(outcomes.size(), 2U);
}

// `ask` gets the search, a literal to assume and another at random.
template <class Make, class Ask>
void expect_the_answers_of_one_solver_while_clauses_are_added(Make make, Ask ask) {
  std::set<Outcome> outcomes;
  for (int seed = 0; seed < 6; ++seed) {
    Cnf cnf = hard_formula(seed);
    Random random(seed + 100);
    auto search = make(cnf);
    for (int round = 0; round < 4; ++round) {
      const Literal assumed = any_literal(random, cnf.variables());
      const SatAnswer answer = ask(search, assumed, any_literal(random, cnf.variables()));
      Cnf asked = cnf;
      asked.add({assumed});
      ASSERT_EQ(answer.outcome, Solver(asked, 0, {}).solve().outcome);
      EXPECT_EQ(satisfies(answer.true_variables, asked), answer.outcome == Outcome::satisfiable);
      outcomes.insert(answer.outcome);
      const Literals clause{~assumed, any_literal(random, cnf.variables())};
      cnf.add(clause);
      search.add(clause);
    }
  }
  EXPECT_EQ(outcomes.size(), 2U);
}

TEST(RestartingSearch, AnswersAsCadicalDoesWhileClausesAreAdded) {
  int gave_up = 0;
  expect_the_answers_of_one_solver_while_clauses_are_added(
      [](const Cnf& cnf) { return RestartingSearch(cnf, cnf.variables(), {}); },
      [&](RestartingSearch& search, Literal assumed, Literal other) {
        gave_up += search.solve({~assumed, 1000}).outcome == Outcome::unknown ? 1 : 0;
        const Literals preferred{other, ~assumed};
        const Literals kept{~assumed, ~other};
        return search.solve({.assumption = assumed, .preferred = preferred, .kept = kept});
      });
  EXPECT_GT(gave_up, 0);
}

TEST(Portfolio, AnswersAsOneSolverDoesWhileClausesAreAdded) {
  expect_the_answers_of_one_solver_while_clauses_are_added(
      [](const Cnf& cnf) { return Portfolio(cnf, cnf.variables(), {}, 3); },
      [](Portfolio& portfolio, Literal assumed, Literal /*other*/) {
        return portfolio.solve(Literals{assumed});
      });
}

}  // namespace
}  // namespace nobodyhome::test
