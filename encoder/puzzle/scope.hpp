#pragma once

#include <memory>

#include "encoder/model/phrases.hpp"
#include "encoder/puzzle/clue_index.hpp"
#include "encoder/puzzle/peers.hpp"

namespace nobodyhome {

/// Puts statements of the rule language into one model. One serves all the clues of a puzzle, so
/// that they share the variables of equal expressions. `language` implements it.
class StatementEncoder {
 public:
  using Factory = std::unique_ptr<StatementEncoder> (*)(Scope&);

  virtual ~StatementEncoder() = default;

  virtual void state(const Clue& clue) = 0;
  /// If the clue's kind says outright that its one value equals some expression, as in
  /// `prod(cells) == total`, this adds that expression to the model and gives its variable.
  virtual std::optional<Var> variable_for_value(const Clue& clue) = 0;
};

/// What a rule is stated in: the model, and the variables that stand for the puzzle's cells.
class Scope {
 public:
  /// Adds a variable for each slot of a solution to an empty model. Its id is the slot.
  Scope(const Puzzle& puzzle, Model& model);

  [[nodiscard]] Model& model() { return model_; }
  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] const ClueIndex& clues() const { return clues_; }

  void require(Kind kind) { model_.require(std::move(kind)); }
  void require(Truth truth) { model_.require(truth); }

  /// Whatever finds a place goes by a cell's digit. Where cells may have two or none, this throws
  /// InputError, so that no rule overlooks that.
  [[nodiscard]] Var digit(Cell cell) const;
  /// The same, but it lets through the 0 of an empty cell.
  [[nodiscard]] Var digit_or_empty(Cell cell) const;
  [[nodiscard]] Vars digits(const Cells& cells) const;
  [[nodiscard]] Var first_digit(Cell cell) const { return {layout_.slot(cell)}; }
  /// For each cell of the grid; a value that is no digit stands for none.
  void set_seconds(Vars seconds) { seconds_ = std::move(seconds); }
  /// These two see second digits too.
  Truth holds(Cell cell, Digit digit);
  void require_no_repeats(const Cells& cells);

  /// All else goes by what the cell is worth, which is its digit unless another value is set.
  [[nodiscard]] Var value(Cell cell) const {
    if (cell.group == stand_ins) return {cell.column};
    return values_.empty() ? first_digit(cell) : values_[first_digit(cell).id];
  }
  /// A cell that is nowhere, and has nothing but this value.
  static Cell stand_in(Var value) { return {0, value.id, stand_ins}; }
  [[nodiscard]] Vars values(const Cells& cells) const;
  void set_value(Cell cell, Var value);

  /// For unknown regions: whether two cells are in one, and a cell's place in its own, from 1.
  Truth share_a_region(Cell a, Cell b);
  Var place_in_region(Cell cell);

  /// A rule may take a short cut where `surely_differ` says that houses keep its cells apart. This
  /// turns that off, for a model from which houses will be left out, as in a step's reason.
  void forget_houses() { knows_houses_ = false; }
  bool surely_differ(const Cells& cells) { return knows_houses_ && peers().see_each_other(cells); }
  bool surely_hold_every_digit(const Cells& cells) {
    return knows_houses_ && peers().hold_every_digit(cells);
  }

  /// A negative rule then says nothing of an edge between two of these cells, which are sorted.
  void hide_edges_among(Cells dark) { dark_ = std::move(dark); }
  [[nodiscard]] bool is_hidden(Cell a, Cell b) const {
    return std::ranges::binary_search(dark_, a) && std::ranges::binary_search(dark_, b);
  }

  /// It is made when it is first asked for.
  StatementEncoder& statement_encoder(StatementEncoder::Factory make) {
    if (!statement_encoder_) statement_encoder_ = make(*this);
    return *statement_encoder_;
  }

  /// Whether a clue of the puzzle is in force.
  [[nodiscard]] Truth switch_of(const Clue& clue) const { return switches_[&clue - first_clue_]; }
  void set_switch(const Clue& clue, Truth on) { switches_[&clue - first_clue_] = on; }

 private:
  /// No name of a group is packed into this.
  static constexpr auto stand_ins = static_cast<Group>(~std::uint64_t{0});

  const Peers& peers();

  const Layout& layout_;
  ClueIndex clues_;
  Model& model_;
  Vars values_;
  Vars seconds_;
  std::map<std::pair<Cell, Cell>, Truth> shared_regions_;
  std::map<Cell, Var> places_;
  std::unique_ptr<StatementEncoder> statement_encoder_;
  const Clue* first_clue_;
  Truths switches_;
  bool knows_houses_;
  Cells dark_;
  std::optional<Peers> peers_;
};

}  // namespace nobodyhome
