#pragma once

#include <memory>

#include "encoder/formula/formula.hpp"
#include "solver_driver/sat/enumerator.hpp"
#include "solver_driver/sat/solver.hpp"

namespace nobodyhome {

/// How many conflicts each engine may spend on one question.
struct ConflictLimits {
  int own = 0;
  /// With 0, CaDiCaL is not asked. With none, it runs until it has an answer.
  std::optional<int> cadical = 0;
};

/// Finds the models of a formula with both engines. Our own search goes first, since it loads far
/// sooner. CaDiCaL is loaded only when that gets stuck in a branch, and then settles that branch.
/// The formula must outlive it.
class HybridSolver {
 public:
  HybridSolver(const Formula& formula, const Cancellation& cancellation,
               Enumerator::Order order = Enumerator::Order::by_recent_conflicts);

  /// Starts again, among the models that agree with the cube.
  void restrict_to(Clause cube) { enumerator_.restrict_to(cube); }
  /// Satisfiable if it has come to another model, and unsatisfiable if there are no more.
  Outcome next(ConflictLimits limits, Clause preferred = {});
  /// Of the model that it has come to: which of the variables up to `last` are true.
  const Literals& true_variables(int last);
  [[nodiscard]] bool is_from_cadical() const { return is_from_cadical_; }

  /// For splitting the search, and measuring it.
  [[nodiscard]] Enumerator& enumerator() { return enumerator_; }
  [[nodiscard]] const Enumerator& enumerator() const { return enumerator_; }

 private:
  const Formula& formula_;
  Cancellation cancellation_;
  Enumerator enumerator_;
  std::unique_ptr<Solver> cadical_;
  Literals true_variables_;
  bool is_from_cadical_ = false;
};

}  // namespace nobodyhome
