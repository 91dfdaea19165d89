#include "solver_driver/queries/explorer.hpp"

#include "solver_driver/queries/decoder.hpp"

namespace nobodyhome {

Projection projection_of(const Variables& variables) {
  Projection projection;
  projection.groups.reserve(variables.projected_slots());
  for (int slot = 0; slot < variables.projected_slots(); ++slot)
    projection.groups.push_back({variables.before(slot) + 1, variables.before(slot + 1)});
  return projection;
}

Explorer::Explorer(const Puzzle& puzzle, const Formula& formula, const Effort& effort,
                   const Watch& watch, Enumerator::Order order)
    : puzzle_(puzzle),
      formula_(formula),
      watch_(watch),
      patience_(effort.patience),
      checker_(puzzle),
      enumerator_(formula.cnf, projection_of(formula.variables), watch, order) {}

Outcome Explorer::next_if_easy() {
  from_oracle_.reset();
  const Enumerator::Step step = enumerator_.next(patience_);
  if (step == Enumerator::Step::model) return Outcome::satisfiable;
  return step == Enumerator::Step::exhausted ? Outcome::unsatisfiable : Outcome::unknown;
}

Outcome Explorer::next() {
  while (true) {
    const Outcome outcome = next_if_easy();
    if (outcome != Outcome::unknown || watch_.should_stop()) return outcome;
    if (!oracle_) oracle_ = std::make_unique<Search>(puzzle_, watch_, formula_);
    Found found = oracle_->find(enumerator_.branch());
    if (found.unknown()) return Outcome::unknown;
    if (found) {
      enumerator_.visit(formula_.variables.facts_of(found.solution));
      from_oracle_ = std::move(found.solution);
      return Outcome::satisfiable;
    }
    enumerator_.skip(found.core);
  }
}

Solution Explorer::solution() {
  if (from_oracle_) return *from_oracle_;
  enumerator_.true_variables(formula_.variables.count(), true_variables_);
  return decode(true_variables_, formula_.variables, checker_);
}

}  // namespace nobodyhome
