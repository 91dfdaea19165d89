#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "encoder/cnf/cnf.hpp"
#include "solver_driver/sat/invariant.hpp"

namespace nobodyhome {

/// Why a literal is true. Only the ClauseDatabase that made one can tell what it stands for.
enum class Reason : std::uint32_t { decision = ~std::uint32_t{0} };

/// A partial assignment, with the order in which it was made and the reason for each literal.
/// Level 0 holds what the clauses force, and each decision opens a further level.
class Trail {
 public:
  /// Each sort of propagation works through the trail at its own pace.
  enum Queue : std::uint8_t { binary_clauses, long_clauses, propagators };

  /// It starts with what the formula has decided already.
  explicit Trail(const Cnf& cnf)
      : values_(2 * (static_cast<std::size_t>(cnf.variables()) + 1), open),
        origins_(cnf.variables() + 1),
        literals_(origins_.size(), always) {
    for (int variable = 0; variable <= cnf.variables(); ++variable) {
      const Literal literal = Literal::of_variable(variable);
      if (cnf.is_true(literal) || cnf.is_false(literal))
        assign(cnf.is_true(literal) ? literal : ~literal, Reason::decision);
    }
  }

  [[nodiscard]] int variables() const { return static_cast<int>(origins_.size()) - 1; }
  [[nodiscard]] bool is_true(Literal literal) const { return values_[literal.index()] == yes; }
  [[nodiscard]] bool is_false(Literal literal) const { return values_[literal.index()] == no; }
  [[nodiscard]] bool is_open(Literal literal) const { return values_[literal.index()] == open; }
  /// The true literals in the order in which they became so. The first is the constant.
  [[nodiscard]] Clause literals() const { return {literals_.data(), assigned_}; }
  /// Fills the list with those of the variables up to `last` that are true, in order.
  void true_variables(int last, Literals& found) const {
    found.clear();
    for (int variable = 1; variable <= last; ++variable) {
      if (is_true(Literal::of_variable(variable))) found.push_back(Literal::of_variable(variable));
    }
  }
  [[nodiscard]] bool is_total() const { return assigned_ == origins_.size(); }

  [[nodiscard]] int level() const { return static_cast<int>(starts_.size()); }
  [[nodiscard]] int level_of(Literal literal) const { return origins_[literal.variable()].level; }
  [[nodiscard]] Reason reason_for(Literal literal) const {
    return origins_[literal.variable()].reason;
  }
  /// Among the `literals`.
  [[nodiscard]] std::size_t place_of(Literal literal) const {
    return origins_[literal.variable()].place;
  }
  [[nodiscard]] bool is_decision(Literal literal) const {
    return reason_for(literal) == Reason::decision;
  }
  /// The literal with which a level began, unless that level is empty.
  [[nodiscard]] Literal decision_at(int level) const { return literals_[starts_[level - 1]]; }

  void assign(Literal literal, Reason reason) {
    invariant("only an open literal is assigned", [&] { return is_open(literal); });
    values_[literal.index()] = yes;
    values_[(~literal).index()] = no;
    origins_[literal.variable()] = {level(), reason, static_cast<std::uint32_t>(assigned_)};
    literals_[assigned_++] = literal;
  }
  /// Opens a level. If the literal is true already, the level stays empty.
  void decide(Literal literal) {
    invariant("a decision is not false", [&] { return !is_false(literal); });
    invariant("propagation is finished before a decision",
              [&] { return !has_failed_ && !has_more_for(long_clauses); });
    starts_.push_back(assigned_);
    if (is_open(literal)) assign(literal, Reason::decision);
  }
  /// Takes back all the levels above this one.
  void backtrack(int level) {
    if (level >= this->level()) return;
    for (const Literal literal : literals().subspan(starts_[level]))
      values_[literal.index()] = values_[(~literal).index()] = open;
    assigned_ = starts_[level];
    heads_.fill(assigned_);
    starts_.resize(level);
    has_failed_ = false;
  }

  [[nodiscard]] bool has_more_for(Queue queue) const { return heads_[queue] < assigned_; }
  Literal next_for(Queue queue) { return literals_[heads_[queue]++]; }

  /// A conflict lasts until its level is taken back.
  void fail() { has_failed_ = true; }
  [[nodiscard]] bool has_failed() const { return has_failed_; }

 private:
  enum Value : std::int8_t { open, yes, no };
  struct Origin {
    int level = 0;
    Reason reason = Reason::decision;
    std::uint32_t place = 0;
  };

  std::vector<Value> values_;
  std::vector<Origin> origins_;
  Literals literals_;
  std::size_t assigned_ = 0;
  /// For each level above 0, its first place among the literals.
  std::vector<std::size_t> starts_;
  /// For each queue, how many of the literals it has been through.
  std::array<std::size_t, 3> heads_{};
  bool has_failed_ = false;
};

}  // namespace nobodyhome
