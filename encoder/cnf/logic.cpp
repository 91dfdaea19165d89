// And, or, counts and all-different.

#include <set>

#include "encoder/cnf/cardinality.hpp"
#include "encoder/cnf/kinds.hpp"

namespace nobodyhome {
namespace {

Literals negated(Literals literals) {
  for (Literal& literal : literals) literal = ~literal;
  return literals;
}

void require_all(Cnf& cnf, Clause literals) {
  for (const Literal literal : literals) cnf.add({literal});
}

Integer count_within(Cnf& cnf, Clause literals, Range range) {
  Integers ones;
  for (const Literal literal : literals) ones.push_back(Integer(1).only_if(cnf, literal));
  return sum_within(cnf, ones, range);
}

// Returns false if that would take more than a few clauses.
bool require_at_most(Cnf& cnf, const Literals& literals, int most) {
  const auto size = static_cast<int>(literals.size());
  if (most < 0) cnf.add({never});
  if (most == 0) require_all(cnf, negated(literals));
  if (most == 1) at_most_one(cnf, literals);
  if (most > 1 && most == size - 1) cnf.add(negated(literals));
  return most <= 1 || most >= size - 1;
}

// The values that some of the variables can have.
std::vector<int> values_of_any(Lowering& lowering, const Vars& vars) {
  constexpr int widest_scanned = 64;
  const Range range = lowering.model().range_of(vars);
  std::vector<int> values;
  if (range.count() <= widest_scanned) {
    values.reserve(range.count());
    for (int value = range.least; value <= range.most; ++value) {
      if (std::ranges::any_of(
              vars, [&](Var var) { return !lowering.cnf().is_false(lowering.is(var, value)); }))
        values.push_back(value);
    }
    return values;
  }
  std::set<int> all;
  for (const Var var : vars) {
    for (const Choice& choice : lowering.choices(var)) all.insert(choice.value);
  }
  return {all.begin(), all.end()};
}

}  // namespace

void lower_kind(Lowering& lowering, const AnyOf& any, Sense sense) {
  const Literals literals = lowering.literals_of(any.truths);
  if (sense == Sense::holds) return lowering.cnf().add(literals);
  require_all(lowering.cnf(), negated(literals));
}

void lower_kind(Lowering& lowering, const AllOf& all, Sense sense) {
  const Literals literals = lowering.literals_of(all.truths);
  if (sense == Sense::holds) return require_all(lowering.cnf(), literals);
  lowering.cnf().add(negated(literals));
}

void lower_kind(Lowering& lowering, const Count& count, Sense sense) {
  Cnf& cnf = lowering.cnf();
  const Literals literals = lowering.literals_of(count.truths);
  if (sense == Sense::fails) {
    const Integer number = count_within(cnf, literals, {});
    cnf.add({~number.at_least(count.range.least), ~number.at_most(count.range.most)});
    return;
  }
  const bool upper_done = require_at_most(cnf, literals, count.range.most);
  const bool lower_done = count.range.least <= 0 ||
                          require_at_most(cnf, negated(literals),
                                          static_cast<int>(literals.size()) - count.range.least);
  if (!upper_done || !lower_done) count_within(cnf, literals, count.range);
}

void lower_kind(Lowering& lowering, const AllDifferent& different, Sense sense) {
  Cnf& cnf = lowering.cnf();
  const Vars& vars = different.vars;
  const std::vector<int> values = values_of_any(lowering, vars);
  // SAT solvers need exponential time to see that the variables outnumber the values.
  if (vars.size() > values.size()) {
    if (sense == Sense::holds) cnf.add({never});
    return;
  }
  const AlreadyApart apart = [&](std::size_t i, std::size_t j) {
    return lowering.kept_apart(vars[i], vars[j]);
  };
  Literals places(vars.size(), never);
  Literals repeats;
  cnf.charge(values.size() * vars.size());
  for (const int value : values) {
    for (std::size_t i = 0; i < vars.size(); ++i) places[i] = lowering.is(vars[i], value);
    if (sense == Sense::fails) {
      Literal earlier = never;
      for (const Literal place : places) {
        repeats.push_back(cnf.both(earlier, place));
        earlier = cnf.any_of({earlier, place});
      }
      continue;
    }
    if (vars.size() == values.size()) cnf.add(places);
    at_most_one(cnf, places, apart);
  }
  if (sense == Sense::fails) cnf.add(repeats);
}

}  // namespace nobodyhome
