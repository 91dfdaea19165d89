#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "solver_driver/sat/propagators.hpp"
#include "solver_driver/sat/trail.hpp"

namespace nobodyhome {

/// The clauses of a formula, its lazy constraints and the clauses that were learnt from it, kept
/// for unit propagation with two watched literals, as in Chaff (Moskewicz and others, 2001). It
/// serves one Trail.
class ClauseDatabase {
 public:
  /// The trail must be a new one of the same formula.
  ClauseDatabase(const Cnf& cnf, const Trail& trail);

  /// Assigns all that the clauses force. Returns false on a conflict.
  [[nodiscard]] bool propagate(Trail& trail);

  /// After a conflict: the literals of the clause that failed.
  [[nodiscard]] const Literals& conflict() const { return conflict_; }

  /// For a variable that was forced: calls `visit` with each false literal that forced it.
  template <class Visit>
  void for_each_cause(const Trail& trail, Literal literal, Visit visit) {
    static_cast<void>(all_causes(trail, literal, [&](Literal cause) {
      visit(cause);
      return true;
    }));
  }
  /// The same until one fails the test. Returns whether none did.
  template <class Test>
  [[nodiscard]] bool all_causes(const Trail& trail, Literal literal, Test test) {
    const Reason reason = trail.reason_for(literal);
    invariant("a decision has no causes", [&] { return reason != Reason::decision; });
    if (reason == by_propagator)
      return std::ranges::all_of(propagators_.causes_of(trail, literal), test);
    const auto code = static_cast<std::uint32_t>(reason);
    if (code % 2 == 1) return test(Literal::of_index(code / 2));
    // A clause may have the forced literal twice.
    const Literal* const forced = &pool_[code / 2];
    for (const Literal* other = forced + 1; *other != always; ++other) {
      if (*other != *forced && !test(*other)) return false;
    }
    return true;
  }
  /// Notes that the clause which forced this variable took part in a conflict.
  void note_use(const Trail& trail, Literal literal) {
    const auto code = static_cast<std::uint32_t>(trail.reason_for(literal));
    if (code % 2 == 0 && code / 2 < pool_.size())
      pool_[code / 2 - last_use] = Literal::of_index(conflicts_);
  }

  /// At level 0: adds a clause for good.
  void add(Trail& trail, Clause clause);

  /// Adds a clause that follows from the others, and makes its first literal true. That one must be
  /// open and the rest false, with the second at the highest level of them. `glue` is the number of
  /// their levels.
  void learn(Trail& trail, Clause clause, int glue);
  [[nodiscard]] std::size_t lemmas() const { return lemmas_.size(); }
  /// At level 0: drops the worse half of the learnt clauses, and what that level has decided.
  void forget(const Trail& trail);

  /// A measure of the work so far, which is the same on every machine.
  [[nodiscard]] std::uint64_t ticks() const { return ticks_ + propagators_.ticks(); }

 private:
  struct Watcher {
    /// If this is true, the clause need not be looked at.
    Literal blocker;
    std::uint32_t start;
  };
  struct Lemma {
    std::uint32_t start;
    /// 0 for a clause that is never dropped.
    int glue;
  };

  /// The lowest bit of a reason tells a binary clause, named by its other literal, from a longer
  /// one, named by its start in `pool_`.
  static Reason by_binary(Literal other) { return static_cast<Reason>(2 * other.index() + 1); }
  static Reason by_clause(std::uint32_t start) { return static_cast<Reason>(2 * start); }

  static constexpr auto by_propagator = static_cast<Reason>(~std::uint32_t{1});
  /// So far before its first literal, a clause has the number of the last conflict that used it,
  /// and the place at which it last found a literal to watch.
  static constexpr std::uint32_t last_use = 2;
  static constexpr std::uint32_t last_find = 1;

  std::uint32_t store(Clause clause);
  bool propagate_clauses(Trail& trail);
  bool fail(Literal literal, Reason reason);
  bool visit_watchers(Trail& trail, Literal falsified);
  void check_fixpoint(const Trail& trail);

  /// What each literal implies by a binary clause.
  Literals implications_;
  std::vector<std::uint32_t> first_implication_;
  /// The other clauses, each ended by `always`. The learnt ones come last.
  Literals pool_;
  std::vector<std::vector<Watcher>> watchers_;
  std::vector<Lemma> lemmas_;

  Propagators propagators_;
  Literals conflict_;
  std::uint32_t conflicts_ = 0;
  std::uint64_t ticks_ = 0;
  /// In a build that checks invariants, the next full check is due when `ticks_` gets here.
  std::uint64_t next_check_ = 0;
};

}  // namespace nobodyhome
