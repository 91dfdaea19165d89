#pragma once

#include "solver_driver/explain/premises.hpp"
#include "solver_driver/search/hybrid_solver.hpp"

namespace nobodyhome::explain {

/// Asks what some premises allow, among the candidates and with no other rule. All of this throws
/// Stopped.
class Trial {
 public:
  /// Limits on conflicts: for a look that may give up, and for a proof that is known to exist.
  static constexpr int glance = 200;
  static constexpr int scrutiny = 20'000;

  Trial(Premises& premises, const Uses& uses, const Notes& notes);
  /// For constraints that speak of just these slots.
  Trial(Premises& premises, std::vector<Constraint> constraints, Slots slots, const Notes& notes);

  /// Whether the premises can hold with all of the cube. It tries to make the `preferred` literals
  /// true too.
  Outcome allows(Clause cube, int patience, Clause preferred = {});
  bool refutes(Clause cube, int patience = glance) {
    return allows(cube, patience) == Outcome::unsatisfiable;
  }
  /// Whether they leave the cube none of the candidates, or if there are none, nothing at all.
  bool forbids_all(Literals cube, const Literals& candidates, int patience = glance);
  /// After they were found to hold: the candidates that were true, in order.
  [[nodiscard]] const Literals& filling() const { return filling_; }

  /// Those of the candidates that they are found to forbid with the cube. It shows each filling
  /// that it meets.
  Literals forbidden_among(Literals doubtful, Literals cube = {},
                           const std::function<void()>& on_filling = {});
  /// Shows each way to fill the slots within the cube. Returns false if there are more than so
  /// many.
  bool for_each_filling(Clause cube, std::size_t most, const std::function<void()>& on_filling);

 private:
  void keep_filling();

  Formula formula_;
  Slots slots_;
  Cancellation cancellation_;
  HybridSolver solver_;
  Literals filling_;
};

/// The cube that leaves the slots no more than the marks have.
Literals cube_for(const Marks& marks, const Slots& slots, const Notes& wider);

/// Drops each use in turn, from the last, if the others still forbid all the candidates: a
/// deletion-based minimal unsatisfiable set. With no candidates, the others must clash outright.
Uses without_spare(Premises& premises, Uses uses, const Literals& forbidden, const Notes& notes);

/// Cuts each house down to one digit where that is enough.
void narrow_houses(Premises& premises, Uses& uses, const Literals& forbidden, const Notes& notes);

}  // namespace nobodyhome::explain
