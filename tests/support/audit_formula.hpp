#pragma once

#include <nlohmann/json.hpp>

#include "encoder/formula/variables.hpp"

// The audit's own clauses, which share nothing with the encoder's but the numbers of candidates.

namespace nobodyhome::test {

using Clauses = std::vector<Literals>;

/// What each slot may still be, as the JSON of steps names them.
class Ledger {
 public:
  /// With the givens placed, unless cells may have two digits.
  explicit Ledger(const Puzzle& puzzle);

  [[nodiscard]] const Variables& variables() const { return variables_; }
  [[nodiscard]] const std::vector<int>& left(int slot) const { return left_[slot]; }
  [[nodiscard]] int slot_named(const nlohmann::json& cell) const;
  /// Of an item of `places` or `removes`.
  [[nodiscard]] Literal candidate_of(const nlohmann::json& entry) const;
  [[nodiscard]] bool has(Literal candidate) const;

  void remove(Literal candidate);
  void place(Literal candidate);

 private:
  const Puzzle& puzzle_;
  Variables variables_;
  std::vector<std::vector<int>> left_;
};

/// Each slot has just one of its candidates, and whatever else is added.
class AuditFormula {
 public:
  explicit AuditFormula(const Ledger& ledger);

  void add(Literals clause) { clauses_.push_back(std::move(clause)); }
  void add_all(const Clauses& clauses) {
    clauses_.insert(clauses_.end(), clauses.begin(), clauses.end());
  }
  /// An item of `learns`.
  void add_fact(const nlohmann::json& fact);
  /// A literal that is true only where the fact fails. It is not for those on totals or sets.
  Literal denial_of(const nlohmann::json& fact);

  [[nodiscard]] const Clauses& clauses() const { return clauses_; }
  [[nodiscard]] int variables() const { return variables_; }

 private:
  Literal fresh() { return Literal::of_variable(++variables_); }
  [[nodiscard]] Literals holding_any(const nlohmann::json& cell, const std::vector<int>& digits,
                                     bool or_else) const;
  void add_sum(const nlohmann::json& fact, const std::function<int(Digit)>& worth, int total);

  const Ledger& ledger_;
  int variables_;
  Clauses clauses_;
};

/// Linear equations on the cells of the grid, with the constant last. They are kept modulo a large
/// prime, in row echelon form.
class Span {
 public:
  using Row = std::vector<std::int64_t>;

  /// Returns false if it follows from the earlier ones.
  bool add(Row row);
  /// The rows whose product with each of those that were added is 0.
  [[nodiscard]] std::vector<Row> null_space(std::size_t length) const;

 private:
  /// By their pivots, which are 1 in them and 0 in all others.
  std::map<std::size_t, Row> rows_;
};

}  // namespace nobodyhome::test
