#pragma once

#include <map>
#include <memory>

#include "solver_driver/explain/finding.hpp"
#include "solver_driver/sat/clause_database.hpp"
#include "solver_driver/sat/solver.hpp"

namespace nobodyhome::explain {

/// By variable: whether a candidate is known to be in a solution, so that nothing can forbid it.
using Possible = std::vector<bool>;

/// Supposes candidates with all the premises in force, and notes which of them a contradiction
/// rests on. Each finding has one candidate, and may have uses to spare. The notes may only shrink
/// between calls. All of this throws Stopped.
class Refuter {
 public:
  Refuter(Premises& premises, const Notes& notes);

  /// The candidates that fail by unit propagation: failed literals.
  std::vector<Finding> by_propagation(const Notes& notes, const Possible& possible);
  /// A few that fail after the least search. If there are none, every candidate is in a solution.
  std::vector<Finding> by_search(const Notes& notes, Possible& possible);
  /// Looks briefly for a solution with each candidate, and returns false if it finds one for all.
  bool has_one_to_refute(const Notes& notes, Possible& possible);
  /// Where there is no solution: premises that clash among the candidates.
  Uses clash(const Notes& notes);

 private:
  void load_solver(const Notes& notes);
  void start_from(const Notes& notes);
  Uses uses_behind(Literals literals);
  [[nodiscard]] Uses uses_in(Clause core) const;
  std::optional<Uses> refute(Literal candidate, int patience, Possible& possible);

  Formula formula_;
  Cancellation cancellation_;
  std::map<Literal, int> premise_of_switch_;
  Trail trail_;
  ClauseDatabase clauses_;
  std::vector<int> visits_;
  int visit_ = 0;

  std::unique_ptr<Solver> solver_;
  /// By variable, whether the solver has been told that it is ruled out.
  std::vector<bool> told_;
};

}  // namespace nobodyhome::explain
