#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "encoder/cnf/cnf.hpp"

namespace nobodyhome {

/// A partial assignment that is kept closed under unit propagation, with two watched literals.
/// Level 0 holds what the clauses force, and each decision opens a further level.
class Propagator {
 public:
  explicit Propagator(const Cnf& cnf);

  [[nodiscard]] int variables() const { return static_cast<int>(origins_.size()) - 1; }
  [[nodiscard]] bool is_true(Literal literal) const { return values_[literal.index()] == yes; }
  [[nodiscard]] bool is_false(Literal literal) const { return values_[literal.index()] == no; }
  [[nodiscard]] bool is_open(Literal literal) const { return values_[literal.index()] == open; }
  /// The true literals in the order in which they became so. The first is the constant.
  [[nodiscard]] Clause trail() const { return {trail_.data(), assigned_}; }
  [[nodiscard]] bool is_total() const { return assigned_ == origins_.size(); }

  [[nodiscard]] int level() const { return static_cast<int>(starts_.size()); }
  [[nodiscard]] int level_of(Literal literal) const { return origins_[literal.variable()].level; }
  /// The literal with which a level began, unless that level is empty.
  [[nodiscard]] Literal decision_at(int level) const { return trail_[starts_[level - 1]]; }

  /// Opens a level. The literal must not be false; if it is true already, the level stays empty.
  void decide(Literal literal);
  /// Returns false on a conflict, which lasts until its level is taken back.
  [[nodiscard]] bool propagate();
  void backtrack(int level);

  /// Calls `visit` with each literal of the clause that failed.
  template <class Visit>
  void for_each_in_conflict(Visit visit) const {
    visit(conflict_literal_);
    for_each_other(conflict_, visit);
  }
  [[nodiscard]] bool is_decision(Literal literal) const {
    return origins_[literal.variable()].reason == by_decision;
  }
  /// For a literal that was forced: calls `visit` with each false literal that forced it.
  template <class Visit>
  void for_each_cause(Literal literal, Visit visit) const {
    for_each_other(origins_[literal.variable()].reason, visit);
  }

  /// Adds a clause that follows from the others, and makes its first literal true. That one must be
  /// open and the rest false, with the second at the highest level of them. `glue` is the number of
  /// their levels.
  void learn(Clause clause, int glue);
  [[nodiscard]] std::size_t lemmas() const { return lemmas_.size(); }
  /// At level 0: drops the worse half of the learnt clauses.
  void forget();

  /// A measure of the work so far, which is the same on every machine.
  [[nodiscard]] std::uint64_t ticks() const { return ticks_; }

 private:
  enum Value : std::int8_t { open, yes, no };
  /// Twice the start of a clause in `pool_`; or for a binary clause, twice the index of its other
  /// literal, plus 1.
  using Reason = std::uint32_t;
  static constexpr Reason by_decision = ~Reason{0};

  struct Origin {
    int level = 0;
    Reason reason = by_decision;
  };
  struct Watcher {
    /// If this is true, the clause need not be looked at.
    Literal blocker;
    std::uint32_t start;
  };
  struct Lemma {
    std::uint32_t start;
    int glue;
  };

  template <class Visit>
  void for_each_other(Reason reason, Visit visit) const {
    if (reason % 2 == 1) return visit(Literal::of_index(reason / 2));
    for (const Literal* other = &pool_[reason / 2 + 1]; *other != always; ++other) visit(*other);
  }
  void assign(Literal literal, Reason reason);
  std::uint32_t store(Clause clause);
  bool fail(Literal literal, Reason reason);
  bool visit_watchers(Literal falsified);

  std::vector<Value> values_;
  std::vector<Origin> origins_;
  Literals trail_;
  std::size_t assigned_ = 0;
  std::vector<std::size_t> starts_;
  /// How much of the trail has been through the binary clauses, and through the longer ones.
  std::size_t implied_ = 0;
  std::size_t watched_ = 0;

  /// What each literal implies by a binary clause.
  Literals implications_;
  std::vector<std::uint32_t> first_implication_;
  /// The other clauses, each ended by `always`. The learnt ones come last.
  Literals pool_;
  std::vector<std::vector<Watcher>> watchers_;
  std::vector<Lemma> lemmas_;

  bool failed_ = false;
  Literal conflict_literal_ = never;
  Reason conflict_ = by_decision;
  std::uint64_t ticks_ = 0;
};

}  // namespace nobodyhome
