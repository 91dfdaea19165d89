#include "solver_driver/search/hybrid_solver.hpp"

namespace nobodyhome {
namespace {

// A group for each slot that tells solutions apart.
Projection projection_of(const Variables& variables) {
  Projection projection;
  projection.groups.reserve(variables.projected_slots());
  for (int slot = 0; slot < variables.projected_slots(); ++slot)
    projection.groups.push_back({variables.before(slot) + 1, variables.before(slot + 1)});
  return projection;
}

}  // namespace

HybridSolver::HybridSolver(const Formula& formula, const Cancellation& cancellation,
                           Enumerator::Order order)
    : formula_(formula),
      cancellation_(cancellation),
      enumerator_(formula.cnf, projection_of(formula.variables), cancellation, order) {}

Outcome HybridSolver::next(ConflictLimits limits, Clause preferred) {
  is_from_cadical_ = false;
  while (true) {
    const Enumerator::Step step = enumerator_.next(limits.own, preferred);
    if (step == Enumerator::Step::model) return Outcome::satisfiable;
    if (step == Enumerator::Step::exhausted) return Outcome::unsatisfiable;
    if (step == Enumerator::Step::stopped || limits.cadical == 0) return Outcome::unknown;
    if (!cadical_)
      cadical_ = std::make_unique<Solver>(formula_.cnf, formula_.variables.count(), cancellation_);
    SatAnswer answer = cadical_->solve(enumerator_.branch(), limits.cadical);
    if (answer.outcome == Outcome::unknown) return Outcome::unknown;
    if (answer.outcome == Outcome::satisfiable) {
      enumerator_.visit(answer.true_variables);
      true_variables_ = std::move(answer.true_variables);
      is_from_cadical_ = true;
      return Outcome::satisfiable;
    }
    enumerator_.skip(answer.core);
  }
}

const Literals& HybridSolver::true_variables(int last) {
  if (is_from_cadical_) {
    std::erase_if(true_variables_, [last](Literal one) { return one.variable() > last; });
  } else {
    enumerator_.true_variables(last, true_variables_);
  }
  return true_variables_;
}

}  // namespace nobodyhome
