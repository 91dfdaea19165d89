#pragma once

#include <optional>

#include "encoder/base/cancellation.hpp"
#include "encoder/base/range.hpp"
#include "solver_driver/sat/learner.hpp"

namespace nobodyhome {

/// The variables that tell models apart, in groups from variable 1 on. In each, the clauses make
/// exactly one true, or else all are false from the start.
struct Projection {
  /// The first and last variable of each.
  std::vector<Range> groups;

  [[nodiscard]] int variables() const { return groups.back().most; }
};

/// One of the values that a group can still take.
struct Way {
  Literal literal;
  /// How many projected variables it decides at once.
  int decided;
};

/// Our own conflict-driven search. It visits each projected model once, depth first, as in Gebser,
/// Kaufmann and Schaub, "Solution enumeration for projected Boolean search problems" (2009). It
/// learns from conflicts but adds no blocking clauses, so its memory stays flat. It is made for
/// searches that are easy or full of models, and says when it is stuck so that CaDiCaL can take
/// over.
class Enumerator {
 public:
  enum class Step { model, exhausted, stuck, stopped };

  /// How it picks the next group to decide. `by_recent_conflicts` finds models sooner. `steady`
  /// forgets slowly and prefers small groups, which makes the estimator's samples vary less.
  enum class Order { by_recent_conflicts, steady };

  Enumerator(const Cnf& cnf, Projection projection, Cancellation cancellation,
             Order order = Order::by_recent_conflicts);

  /// Starts again, among the models that agree with the cube. What was learnt is kept.
  void restrict_to(Clause cube);
  /// Goes on to the next model, or is stuck if that takes more than `patience` conflicts. Up to its
  /// first few conflicts it decides the `preferred` literals before any others, so that the model
  /// tends to have many of them.
  Step next(int patience, Clause preferred = {});
  /// At a model: gives the variables up to `reported` that are true. A group has at most one.
  void true_variables(int reported, Literals& found) const {
    trail_.true_variables(reported, found);
  }

  /// Just after `restrict_to`: ways that split the models of the cube between them, none of which
  /// fails at once. None if there is no model, or only one.
  std::vector<Way> fork();
  /// A measure of the work so far, which is the same on every machine.
  [[nodiscard]] std::uint64_t ticks() const { return clauses_.ticks(); }

  /// When stuck: the cube that is being searched, in which no model has been visited yet.
  [[nodiscard]] Literals branch() const;
  /// When stuck: passes over the branch, since these of its literals leave no model.
  void skip(Clause core);
  /// When stuck: counts a model of the branch as visited, given its true variables.
  void visit(Clause true_variables);

  /// Leaves the largest part of what is still to be searched to the caller.
  std::optional<Literals> give_away();

 private:
  /// A decision on the way to the current branch. It outlasts backjumps, since it records which
  /// models have been visited.
  struct Turn {
    Literal literal;
    /// Whether the branch with its opposite has been searched or given away.
    bool is_last;
  };

  std::optional<Step> settle(int& patience);
  bool probe(Range group, std::vector<Way>& ways);
  void leave_branch();
  void pass_model();
  std::optional<Literal> choose_projected();
  Literal choose_auxiliary();

  Trail trail_;
  ClauseDatabase clauses_;
  Learner learner_;
  Projection projection_;
  Cancellation cancellation_;
  Order order_;

  /// The decisions that lead to the present branch, one for each level from 1.
  std::vector<Turn> path_;
  bool at_model_ = false;
  bool exhausted_ = false;

  /// Sorted so that those which are still open at a level come first. `open_groups_` has their
  /// number for each level.
  std::vector<Range> groups_;
  std::vector<std::size_t> open_groups_;
  int next_auxiliary_ = 1;
  std::uint64_t next_look_ = 0;
};

}  // namespace nobodyhome
