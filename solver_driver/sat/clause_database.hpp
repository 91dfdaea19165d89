#pragma once

#include <cstdint>
#include <vector>

#include "solver_driver/sat/trail.hpp"

namespace nobodyhome {

/// The clauses of a formula and those that were learnt from it, kept for unit propagation with two
/// watched literals, as in Chaff (Moskewicz and others, 2001). It serves one Trail.
class ClauseDatabase {
 public:
  /// The trail must be a new one of the same formula.
  ClauseDatabase(const Cnf& cnf, const Trail& trail);

  /// Assigns all that the clauses force. Returns false on a conflict.
  [[nodiscard]] bool propagate(Trail& trail);

  /// Calls `visit` with each literal of the clause that failed.
  template <class Visit>
  void for_each_in_conflict(Visit visit) const {
    visit(conflict_literal_);
    for_each_cause(conflict_, visit);
  }
  /// For the reason of a forced literal: calls `visit` with each false literal that forced it.
  template <class Visit>
  void for_each_cause(Reason reason, Visit visit) const {
    invariant("a decision has no causes", [&] { return reason != Reason::decision; });
    const auto code = static_cast<std::uint32_t>(reason);
    if (code % 2 == 1) return visit(Literal::of_index(code / 2));
    // A clause may have the forced literal twice.
    const Literal* const forced = &pool_[code / 2];
    for (const Literal* other = forced + 1; *other != always; ++other) {
      if (*other != *forced) visit(*other);
    }
  }

  /// Adds a clause that follows from the others, and makes its first literal true. That one must be
  /// open and the rest false, with the second at the highest level of them. `glue` is the number of
  /// their levels.
  void learn(Trail& trail, Clause clause, int glue);
  [[nodiscard]] std::size_t lemmas() const { return lemmas_.size(); }
  /// At level 0: drops the worse half of the learnt clauses.
  void forget(const Trail& trail);

  /// A measure of the work so far, which is the same on every machine.
  [[nodiscard]] std::uint64_t ticks() const { return ticks_; }

 private:
  struct Watcher {
    /// If this is true, the clause need not be looked at.
    Literal blocker;
    std::uint32_t start;
  };
  struct Lemma {
    std::uint32_t start;
    int glue;
  };

  /// The lowest bit of a reason tells a binary clause, named by its other literal, from a longer
  /// one, named by its start in `pool_`.
  static Reason by_binary(Literal other) { return static_cast<Reason>(2 * other.index() + 1); }
  static Reason by_clause(std::uint32_t start) { return static_cast<Reason>(2 * start); }

  std::uint32_t store(Clause clause);
  bool fail(Trail& trail, Literal literal, Reason reason);
  bool visit_watchers(Trail& trail, Literal falsified);
  void check_fixpoint(const Trail& trail);

  /// What each literal implies by a binary clause.
  Literals implications_;
  std::vector<std::uint32_t> first_implication_;
  /// The other clauses, each ended by `always`. The learnt ones come last.
  Literals pool_;
  std::vector<std::vector<Watcher>> watchers_;
  std::vector<Lemma> lemmas_;

  Literal conflict_literal_ = never;
  Reason conflict_ = Reason::decision;
  std::uint64_t ticks_ = 0;
  /// In a build that checks invariants, the next full check is due when `ticks_` gets here.
  std::uint64_t next_check_ = 0;
};

}  // namespace nobodyhome
