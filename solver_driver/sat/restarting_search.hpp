#pragma once

#include <limits>

#include "solver_driver/sat/learner.hpp"
#include "solver_driver/sat/solver.hpp"
#include "solver_driver/sat/variable_heap.hpp"

namespace nobodyhome {

/// Our own search for questions of middling difficulty: conflict-driven, with restarts, and with
/// the formula's propagators. It answers many questions on one formula, and keeps what it learns.
class RestartingSearch {
 public:
  /// Models report the variables up to `reported`.
  RestartingSearch(const Cnf& cnf, int reported, Cancellation cancellation);
  RestartingSearch(const RestartingSearch&) = delete;
  RestartingSearch& operator=(const RestartingSearch&) = delete;
  ~RestartingSearch() = default;

  void add(Clause clause);

  struct Question {
    /// The model must have this.
    Literal assumption = always;
    /// The answer is unknown after about so many `ticks`.
    std::uint64_t budget = std::numeric_limits<std::uint64_t>::max();
    /// Up to its first few conflicts it decides these before any others, so that the model tends to
    /// have many of them.
    Clause preferred{};
    /// For somewhat longer it decides these before even those, and again after each conflict.
    Clause kept{};
  };
  /// The answer has no core.
  SatAnswer solve(const Question& question);

  /// Whether it has found that the literal is false in every model.
  [[nodiscard]] bool refutes(Literal literal) const {
    return trail_.is_false(literal) && trail_.level_of(literal) == 0;
  }
  /// A measure of the work so far, which is the same on every machine.
  [[nodiscard]] std::uint64_t ticks() const { return clauses_.ticks(); }

 private:
  /// A variable that left the heap because it had a value.
  struct Taken {
    int variable;
    int level;
  };

  void restart();
  void refill_heap();
  bool settle();
  Literal choose(Clause& preferred);

  Trail trail_;
  ClauseDatabase clauses_;
  Learner learner_;
  /// With `taken_`, it has every open variable.
  VariableHeap heap_;
  std::vector<Taken> taken_;
  int reported_;
  Cancellation cancellation_;
  std::uint64_t conflicts_ = 0;
  std::size_t most_lemmas_;
};

}  // namespace nobodyhome
