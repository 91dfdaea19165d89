#pragma once

#include "encoder/model/phrases.hpp"
#include "encoder/rules/clue_index.hpp"

namespace nobodyhome {

/// What a rule is stated in: the model, and the variables that stand for the puzzle's cells.
class Scope {
 public:
  /// Adds the variables of a solution to an empty model: the grid's cells, the clued digit, and the
  /// extra cells.
  Scope(const Puzzle& puzzle, Model& model);

  [[nodiscard]] Model& model() { return model_; }
  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] const ClueIndex& clues() const { return clues_; }

  void require(Kind kind) { model_.require(std::move(kind)); }
  void require(Truth truth) { model_.require(truth); }

  /// Bans on repeats, and whatever finds a place, go by a cell's digit.
  [[nodiscard]] Var digit(Cell cell) const {
    return {layout_.index(cell) + (cell.is_extra() ? 1 : 0)};
  }
  [[nodiscard]] Vars digits(const Cells& cells) const;
  /// All else goes by what the cell is worth, which is its digit unless another value is set.
  [[nodiscard]] Var value(Cell cell) const {
    return values_.empty() ? digit(cell) : values_[digit(cell).id];
  }
  [[nodiscard]] Vars values(const Cells& cells) const;
  void set_value(Cell cell, Var value);
  [[nodiscard]] Var clued_digit() const { return {static_cast<int>(layout_.cells().size())}; }

  /// Whether a clue of the puzzle is in force.
  [[nodiscard]] Truth switch_of(const Clue& clue) const { return switches_[&clue - first_clue_]; }
  void set_switch(const Clue& clue, Truth on) { switches_[&clue - first_clue_] = on; }

 private:
  const Layout& layout_;
  ClueIndex clues_;
  Model& model_;
  Vars values_;
  const Clue* first_clue_;
  Truths switches_;
};

}  // namespace nobodyhome
