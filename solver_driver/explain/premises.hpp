#pragma once

#include <optional>

#include "encoder/formula/formula.hpp"
#include "solver_driver/explain/notes.hpp"
#include "solver_driver/explain/sight.hpp"

namespace nobodyhome::explain {

/// One thing that a step can rest on.
struct Premise {
  enum class Sort {
    house,
    clue,
    instance,  ///< Of a rule on the whole grid, such as one knight's move.
  };
  enum class InFog { seen_whole, lit_part, leant_on };

  Sort sort;
  /// It has one of these two.
  const House* house = nullptr;
  const Clue* clue = nullptr;
  /// All that it speaks of, sorted.
  Slots slots{};
  std::vector<Constraint> constraints{};
  InFog in_fog = InFog::seen_whole;
  /// Of a lit part: the cells of the clue that are in view.
  Cells lit{};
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

/// Sorted, and with no house both whole and for one digit.
Uses tidied(Uses uses);

/// Cells of the grid that all differ, with their premise: a house, a cage, a diagonal.
struct Unit {
  int premise;
  Slots cells;
  /// Whether it holds every digit.
  bool is_full;
};

/// A puzzle's model, cut into premises. The houses come first. Their order follows from their
/// slots, and not from how the puzzle is written. The puzzle must outlive it.
class Premises {
 public:
  /// This and its formulas throw Stopped if the cancellation says so. With a sight, the puzzle is
  /// that of the sight, which need not outlive this.
  explicit Premises(const Puzzle& puzzle, const Cancellation& cancellation = {}, Turn turn = {},
                    const Sight* sight = nullptr, Sight::Reach reach = Sight::Reach::all);
  Premises(const Premises&) = delete;
  Premises& operator=(const Premises&) = delete;

  [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }
  [[nodiscard]] const Model& model() const { return model_; }
  [[nodiscard]] const Cancellation& cancellation() const { return model_.cancellation(); }
  /// Notes in which anything may stand anywhere.
  [[nodiscard]] const Notes& anything() const { return anything_; }

  [[nodiscard]] int size() const { return static_cast<int>(premises_.size()); }
  [[nodiscard]] const Premise& operator[](int place) const { return premises_[place]; }
  [[nodiscard]] bool is_house(int place) const {
    return premises_[place].sort == Premise::Sort::house;
  }
  [[nodiscard]] bool has_clues() const { return size() > 0 && !is_house(size() - 1); }
  /// The premises that speak of a slot, in rising order.
  [[nodiscard]] const std::vector<int>& about(int slot) const { return about_[slot]; }
  [[nodiscard]] Slots slots_of(const Uses& uses) const;
  /// The variables on which a constraint depends that are slots, sorted.
  [[nodiscard]] Slots slots_of(const Constraint& constraint) const;

  /// Boxes first, since the eye finds a digit's place soonest there.
  [[nodiscard]] const std::vector<Unit>& units() const { return units_; }
  /// Places in that list.
  [[nodiscard]] const std::vector<int>& units_of(int cell) const { return units_of_[cell]; }
  /// The first premise that keeps two cells of the grid different outright.
  [[nodiscard]] std::optional<int> apart(int a, int b) const;
  /// The cells that have one with this cell.
  [[nodiscard]] const Slots& seen_from(int cell) const { return seen_[cell]; }
  /// Those for each two of the slots, where there is one.
  [[nodiscard]] Uses keeping_apart(const Slots& slots) const;
  /// Only a house can be used for one digit.
  [[nodiscard]] Use use_for(int premise, Digit digit) const {
    return {premise, is_house(premise) ? std::optional(digit) : std::nullopt};
  }

  [[nodiscard]] std::vector<Constraint> constraints_of(const Uses& uses) const;
  /// Just these constraints and the candidates. Other slots than these are fixed at will.
  Formula formula_for(std::vector<Constraint> constraints, const Slots& slots, const Notes& notes);
  /// All the premises, with a switch for each in their order.
  Formula switched_formula(const Notes& notes);

 private:
  [[nodiscard]] Premise premise_for(std::vector<Constraint> constraints) const;
  void cut_the_model();
  void list_differences();

  const Puzzle& puzzle_;
  Model model_;
  Scope scope_;
  Notes anything_;
  Clue regions_;
  std::vector<Premise> premises_;
  std::vector<std::vector<int>> about_;
  std::vector<Unit> units_;
  std::vector<std::vector<int>> units_of_;
  /// For each cell: those that differ from it, and for each of them the premise.
  std::vector<Slots> seen_;
  std::vector<std::vector<int>> apart_;
};

}  // namespace nobodyhome::explain
