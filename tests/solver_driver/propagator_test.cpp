// Lazy pieces on random graphs, against a flood fill of every assignment.

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "encoder/base/random.hpp"
#include "solver_driver/sat/enumerator.hpp"
#include "solver_driver/sat/restarting_search.hpp"

namespace nobodyhome::test {
namespace {

// Variables 2i + 1 and 2i + 2 are the two values of bit i of an assignment.
constexpr int piece_bits = 9;
constexpr int piece_variables = 2 * piece_bits;

bool holds_in(unsigned assignment, Literal literal) {
  if (literal.variable() == 0) return literal == always;
  const int place = literal.variable() - 1;
  const bool is_set = (assignment >> (place / 2) & 1U) != 0;
  return (is_set == (place % 2 == 0)) != literal.negated();
}

bool is_one_piece(const LazyPiece& piece, unsigned assignment) {
  const auto holds = [&](Literal literal) { return holds_in(assignment, literal); };
  if (std::ranges::any_of(piece.escapes, holds)) return true;
  const auto root = std::ranges::find_if(piece.nodes, holds);
  if (root == piece.nodes.end()) return true;
  std::vector reached{static_cast<int>(root - piece.nodes.begin())};
  for (std::size_t i = 0; i < reached.size(); ++i) {
    for (const int other : piece.neighbours[reached[i]]) {
      if (holds(piece.nodes[other]) && std::ranges::count(reached, other) == 0)
        reached.push_back(other);
    }
  }
  return std::ssize(reached) == std::ranges::count_if(piece.nodes, holds);
}

Literal literal_for_a_piece(Random& random) {
  if (random.below(30) == 0) return Literal::constant(random.below(2) == 0);
  const Literal literal = Literal::of_variable(1 + static_cast<int>(random.below(piece_variables)));
  return random.below(4) == 0 ? ~literal : literal;
}

// Nodes may share a variable, with each other and with the conditions.
Cnf formula_of_pieces(Random& random) {
  Cnf cnf(piece_variables, Cnf::Style::reduced);
  for (int first = 1; first <= piece_variables; first += 2) {
    cnf.add({Literal::of_variable(first), Literal::of_variable(first + 1)});
    cnf.add({~Literal::of_variable(first), ~Literal::of_variable(first + 1)});
  }
  for (int pieces = 1 + static_cast<int>(random.below(2)); pieces > 0; --pieces) {
    LazyPiece piece;
    piece.neighbours.resize(5 + random.below(6));
    for (int node = 0; node < std::ssize(piece.neighbours); ++node) {
      piece.nodes.push_back(literal_for_a_piece(random));
      for (int other = 0; other < node; ++other) {
        if (random.below(5) >= 2) continue;
        piece.neighbours[node].push_back(other);
        piece.neighbours[other].push_back(node);
      }
    }
    const auto condition = [&] {
      return random.below(3) == 0 ? literal_for_a_piece(random) : always;
    };
    const Cnf::Condition outer(cnf, condition());
    const Cnf::Condition inner(cnf, condition());
    cnf.add_lazily(piece);
  }
  return cnf;
}

std::multiset<unsigned> assignments_allowed_by(const Cnf& cnf) {
  std::multiset<unsigned> allowed;
  for (unsigned assignment = 0; assignment < 1U << piece_bits; ++assignment) {
    const auto obeys = [&](const LazyPiece& piece) { return is_one_piece(piece, assignment); };
    if (std::ranges::all_of(cnf.lazy_pieces(), obeys)) allowed.insert(assignment);
  }
  return allowed;
}

unsigned assignment_of(const Literals& true_variables) {
  unsigned assignment = 0;
  for (const Literal literal : true_variables) {
    if (literal.variable() % 2 == 1) assignment |= 1U << (literal.variable() / 2);
  }
  return assignment;
}

TEST(LazyPieces, GiveOnlyReasonsThatFollowFromThem) {
  int long_reasons = 0;
  int conflicts = 0;
  for (int seed = 0; seed < 1500; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Cnf cnf = formula_of_pieces(random);
    const std::multiset<unsigned> allowed = assignments_allowed_by(cnf);
    const auto follows = [&](const Literals& clause) {
      return std::ranges::all_of(allowed, [&](unsigned assignment) {
        return std::ranges::any_of(clause, [&](Literal one) { return holds_in(assignment, one); });
      });
    };
    Trail trail(cnf);
    ClauseDatabase clauses(cnf, trail);
    while (clauses.propagate(trail) && !trail.is_total()) {
      Literal decision = always;
      while (!trail.is_open(decision)) decision = literal_for_a_piece(random);
      trail.decide(decision);
    }
    // Reasons are asked for last, when the trail has more than it had at the time.
    for (const Literal literal : trail.literals()) {
      if (trail.is_decision(literal)) continue;
      Literals clause{literal};
      clauses.for_each_cause(trail, literal, [&](Literal cause) {
        EXPECT_TRUE(trail.is_false(cause) && trail.place_of(cause) < trail.place_of(literal));
        clause.push_back(cause);
      });
      ASSERT_TRUE(follows(clause));
      long_reasons += clause.size() > 2 ? 1 : 0;
    }
    if (!trail.has_failed()) continue;
    ++conflicts;
    ASSERT_TRUE(
        std::ranges::all_of(clauses.conflict(), [&](Literal one) { return trail.is_false(one); }));
    ASSERT_TRUE(follows(clauses.conflict()));
  }
  EXPECT_GT(long_reasons, 500);
  EXPECT_GT(conflicts, 100);
}

template <class Engine, class Solve>
std::multiset<unsigned> assignments_by_blocking(const Cnf& cnf, Solve solve) {
  Engine engine(cnf, piece_variables, {});
  std::multiset<unsigned> found;
  for (SatAnswer answer; (answer = solve(engine)).outcome == Outcome::satisfiable;) {
    found.insert(assignment_of(answer.true_variables));
    for (Literal& literal : answer.true_variables) literal = ~literal;
    engine.add(answer.true_variables);
  }
  return found;
}

TEST(LazyPieces, HaveTheSameModelsInEveryEngine) {
  Projection projection;
  for (int first = 1; first <= piece_variables; first += 2)
    projection.groups.push_back({first, first + 1});
  for (int seed = 0; seed < 150; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Cnf cnf = formula_of_pieces(random);
    const std::multiset<unsigned> allowed = assignments_allowed_by(cnf);
    ASSERT_EQ(assignments_by_blocking<Solver>(cnf, [](Solver& cadical) { return cadical.solve(); }),
              allowed);
    ASSERT_EQ(assignments_by_blocking<RestartingSearch>(
                  cnf, [](RestartingSearch& own) { return own.solve({}); }),
              allowed);
    Enumerator enumerator(cnf, projection, {});
    std::multiset<unsigned> visited;
    for (Literals model; enumerator.next(1'000'000) == Enumerator::Step::model;) {
      enumerator.true_variables(piece_variables, model);
      visited.insert(assignment_of(model));
    }
    ASSERT_EQ(visited, allowed);
  }
}

}  // namespace
}  // namespace nobodyhome::test
