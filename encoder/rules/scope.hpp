#pragma once

#include <any>

#include "encoder/model/phrases.hpp"
#include "encoder/rules/clue_index.hpp"

namespace nobodyhome {

/// What a rule is stated in: the model, and the variables that stand for the puzzle's cells.
class Scope {
 public:
  /// Adds the variables of a solution to an empty model: the grid's cells, the clued digit, and the
  /// unknowns.
  Scope(const Puzzle& puzzle, Model& model);

  [[nodiscard]] Model& model() { return model_; }
  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] const ClueIndex& clues() const { return clues_; }

  void require(Kind kind) { model_.require(std::move(kind)); }
  void require(Truth truth) { model_.require(truth); }

  /// Bans on repeats, and whatever finds a place, go by a cell's digit. Where cells may have two,
  /// this throws InputError, so that no rule overlooks the second.
  [[nodiscard]] Var digit(Cell cell) const {
    if (!seconds_.empty()) refuse_second_digits();
    return first_digit(cell);
  }
  [[nodiscard]] Vars digits(const Cells& cells) const;
  [[nodiscard]] Var first_digit(Cell cell) const {
    return {layout_.index(cell) + (cell.is_extra() ? 1 : 0)};
  }
  /// For each cell of the grid; a value that is no digit stands for none.
  void set_seconds(Vars seconds) { seconds_ = std::move(seconds); }
  /// These two see second digits too.
  Truth holds(Cell cell, Digit digit);
  void require_no_repeats(const Cells& cells);

  /// All else goes by what the cell is worth, which is its digit unless another value is set.
  [[nodiscard]] Var value(Cell cell) const {
    return values_.empty() ? first_digit(cell) : values_[first_digit(cell).id];
  }
  [[nodiscard]] Vars values(const Cells& cells) const;
  void set_value(Cell cell, Var value);
  [[nodiscard]] Var clued_digit() const { return {static_cast<int>(layout_.cells().size())}; }

  /// By its place in `Solution::unknowns`.
  [[nodiscard]] Var unknown(int place) const { return {clued_digit().id + 1 + place}; }

  /// For unknown regions: whether two cells are in one, and a cell's place in its own, from 1.
  Truth share_a_region(Cell a, Cell b);
  Var place_in_region(Cell cell);

  /// A rule may be stated more briefly where the houses keep its cells apart. After this it may
  /// not, so that each statement is exact whichever houses are in force.
  void forget_houses() { knows_houses_ = false; }
  [[nodiscard]] bool surely_differ(const Cells& cells) const {
    return knows_houses_ && layout_.see_each_other(cells);
  }
  [[nodiscard]] bool surely_hold_every_digit(const Cells& cells) const {
    return knows_houses_ && layout_.hold_every_digit(cells);
  }

  /// Where the rule language keeps what it has made for this model.
  [[nodiscard]] std::any& memory() { return memory_; }

  /// Whether a clue of the puzzle is in force.
  [[nodiscard]] Truth switch_of(const Clue& clue) const { return switches_[&clue - first_clue_]; }
  void set_switch(const Clue& clue, Truth on) { switches_[&clue - first_clue_] = on; }

 private:
  [[noreturn]] static void refuse_second_digits();

  const Layout& layout_;
  ClueIndex clues_;
  Model& model_;
  Vars values_;
  Vars seconds_;
  std::map<std::pair<Cell, Cell>, Truth> shared_regions_;
  std::map<Cell, Var> places_;
  std::any memory_;
  const Clue* first_clue_;
  Truths switches_;
  bool knows_houses_ = true;
};

}  // namespace nobodyhome
