#pragma once

#include <optional>

#include "encoder/formula/formula.hpp"
#include "encoder/presolve/implied_sums.hpp"
#include "encoder/puzzle/scope.hpp"
#include "solver_driver/explain/notes.hpp"

namespace nobodyhome::explain {

/// One thing that a step can rest on.
struct Premise {
  enum class Sort {
    house,
    clue,
    instance,  ///< Of a rule on the whole grid, such as one knight's move.
  };

  Sort sort;
  /// It has one of these two.
  const House* house = nullptr;
  const Clue* clue = nullptr;
  /// All that it speaks of, in the order of first mention.
  Slots slots{};
  std::vector<Constraint> constraints{};
};

/// A premise, by its place. Of a house, perhaps only where one digit stands in it.
struct Use {
  int premise;
  std::optional<Digit> digit{};

  friend bool operator==(const Use&, const Use&) = default;
  friend auto operator<=>(const Use& a, const Use& b) {
    return std::pair(a.premise, a.digit.value_or(blank)) <=>
           std::pair(b.premise, b.digit.value_or(blank));
  }
};
using Uses = std::vector<Use>;

/// A clique of `Differences` that lies in the grid, with its premise: a house, a cage, a diagonal.
struct Unit {
  int premise;
  Slots cells;
  /// Whether it holds every digit.
  bool is_full;
};

/// A puzzle's model, cut into premises. The houses come first. The puzzle must outlive it.
class Premises {
 public:
  /// This and its formulas throw Stopped if the cancellation says so.
  explicit Premises(const Puzzle& puzzle, const Cancellation& cancellation = {});
  Premises(const Premises&) = delete;
  Premises& operator=(const Premises&) = delete;

  [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }
  [[nodiscard]] int size() const { return static_cast<int>(premises_.size()); }
  [[nodiscard]] const Premise& operator[](int place) const { return premises_[place]; }
  [[nodiscard]] bool is_house(int place) const {
    return premises_[place].sort == Premise::Sort::house;
  }
  /// The premises that speak of a slot, in rising order.
  [[nodiscard]] const std::vector<int>& about(int slot) const { return about_[slot]; }
  [[nodiscard]] Slots slots_of(const Uses& uses) const;

  /// Boxes first, since the eye finds a digit's place soonest there.
  [[nodiscard]] const std::vector<Unit>& units() const { return units_; }
  /// Only a house can be used for one digit.
  [[nodiscard]] Use use_for(int premise, Digit digit) const {
    return {premise, is_house(premise) ? std::optional(digit) : std::nullopt};
  }
  /// Their sources are premises, and so are their houses.
  [[nodiscard]] const std::vector<std::pair<Balance, Uses>>& balances() const { return balances_; }

  /// Just these premises and the candidates. Slots that they do not speak of are fixed at will.
  Formula formula_for(const Uses& uses, const Notes& notes);
  /// All the premises, with a switch for each in their order.
  Formula switched_formula(const Notes& notes);

 private:
  [[nodiscard]] Premise premise_for(std::vector<Constraint> constraints) const;
  void list_units(const Differences& differences);
  void list_balances(const Differences& differences);

  const Puzzle& puzzle_;
  Model model_;
  Scope scope_;
  Variables variables_;
  Clue regions_;
  std::vector<Premise> premises_;
  std::vector<std::vector<int>> about_;
  std::vector<Unit> units_;
  std::vector<std::pair<Balance, Uses>> balances_;
};

}  // namespace nobodyhome::explain
