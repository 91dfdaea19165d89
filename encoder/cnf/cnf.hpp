#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <vector>

#include "encoder/base/cancellation.hpp"
#include "encoder/cnf/lazy_piece.hpp"
#include "encoder/cnf/literal.hpp"

namespace nobodyhome {

using Clause = std::span<const Literal>;

/// The budget of one formula. Past it, adding a clause throws InputError.
inline constexpr std::size_t max_clauses = 6'000'000;
inline constexpr std::size_t max_literals = 40'000'000;

/// A formula under construction, stored flat so that a clause costs no allocation.
class Cnf {
 public:
  enum class Style {
    /// Every clause is kept, free of repeats and never empty: for files.
    plain,
    /// A unit clause decides its literal, which later clauses then leave out: for the solver.
    reduced,
  };

  /// While it lives, added clauses bind only when its literal is true.
  class Condition {
   public:
    Condition(Cnf& cnf, Literal literal) : cnf_(cnf) { cnf_.escapes_.push_back(~literal); }
    ~Condition() { cnf_.escapes_.pop_back(); }
    Condition(const Condition&) = delete;
    Condition& operator=(const Condition&) = delete;

   private:
    Cnf& cnf_;
  };

  /// While it lives, the conditions so far are lifted.
  class NoCondition {
   public:
    explicit NoCondition(Cnf& cnf) : cnf_(cnf) { lifted_.swap(cnf_.escapes_); }
    ~NoCondition() { lifted_.swap(cnf_.escapes_); }
    NoCondition(const NoCondition&) = delete;
    NoCondition& operator=(const NoCondition&) = delete;

   private:
    Cnf& cnf_;
    Literals lifted_;
  };

  /// Starts with variables 1 to `variables`, of which there must be at least one.
  Cnf(int variables, Style style);

  Literal new_variable();

  void add(Clause clause) { store(clause, escapes_); }
  void add(std::initializer_list<Literal> clause) { add(Clause(clause)); }
  /// Adds a clause that holds whatever the conditions, such as one that defines a new variable.
  void define(Clause clause) { store(clause, {}); }
  void define(std::initializer_list<Literal> clause) { define(Clause(clause)); }

  /// It binds as a clause would, under the same conditions.
  void add_lazily(LazyPiece piece) {
    piece.escapes = escapes_;
    lazy_pieces_.push_back(std::move(piece));
  }
  /// A model of the formula obeys these as well as the clauses.
  [[nodiscard]] const std::vector<LazyPiece>& lazy_pieces() const { return lazy_pieces_; }

  /// A literal that is true exactly when one of `literals` is.
  Literal any_of(Clause literals);
  Literal any_of(std::initializer_list<Literal> literals) { return any_of(Clause(literals)); }
  Literal both(Literal a, Literal b) { return ~any_of({~a, ~b}); }

  /// Counts work that an encoder does without adding a clause against the budget.
  void charge(std::size_t steps) {
    steps_ += steps;
    if (steps_ > max_literals) refuse_as_too_large();
    stop_check_.after(steps);
  }
  /// From now on, adding clauses and charging throw Stopped once this cancellation says so.
  void obey(Cancellation cancellation) { stop_check_ = StopCheck(std::move(cancellation)); }
  /// For work that was charged beforehand.
  [[nodiscard]] StopCheck& stop_check() { return stop_check_; }

  [[nodiscard]] bool is_true(Literal literal) const { return decided_[literal.index()] != 0; }
  [[nodiscard]] bool is_false(Literal literal) const { return is_true(~literal); }

  [[nodiscard]] int variables() const { return static_cast<int>(decided_.size() / 2) - 1; }
  [[nodiscard]] std::size_t size() const { return starts_.size() - 1; }
  [[nodiscard]] Clause operator[](std::size_t i) const {
    return Clause(literals_).subspan(starts_[i], starts_[i + 1] - starts_[i]);
  }

 private:
  [[noreturn]] static void refuse_as_too_large();
  void store(Clause clause, Clause escapes);
  bool append_open(Clause literals);
  void close_plain_clause();
  void close_clause();

  Style style_;
  std::vector<std::uint8_t> decided_;
  Literals literals_;
  std::vector<std::uint32_t> starts_{0};
  Literals escapes_;
  std::vector<LazyPiece> lazy_pieces_;
  std::vector<std::uint8_t> seen_;
  std::size_t steps_ = 0;
  StopCheck stop_check_;
};

}  // namespace nobodyhome
