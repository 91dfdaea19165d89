#pragma once

#include <map>
#include <optional>
#include <vector>

#include "encoder/cnf/cnf.hpp"
#include "encoder/cnf/integer.hpp"
#include "encoder/rules/clue_index.hpp"
#include "encoder/rules/variables.hpp"

namespace nobodyhome {

/// What a rule writes its clauses with: the formula, and views of the cells that rules share.
class Encoder {
 public:
  Encoder(const Puzzle& puzzle, Cnf& cnf, const Literals& switches);

  [[nodiscard]] Literal switch_of(const Clue& clue) const { return switches_[&clue - first_clue_]; }

  [[nodiscard]] Cnf& cnf() { return cnf_; }
  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] const ClueIndex& clues() const { return clues_; }
  [[nodiscard]] int size() const { return layout_.size(); }

  void add(std::initializer_list<Literal> clause) { cnf_.add(clause); }
  void add(Clause clause) { cnf_.add(clause); }

  [[nodiscard]] Literal holds(Cell cell, Digit digit) const {
    return variables_.holds(cell, digit);
  }
  [[nodiscard]] Literal clued(Digit digit) const { return variables_.clued(digit); }
  [[nodiscard]] bool may_hold(Cell cell, Digit digit) const {
    return !cnf_.is_false(holds(cell, digit));
  }
  /// The cell's literals for digits 1 to N.
  [[nodiscard]] Literals choices(Cell cell) const;
  /// The cells' literals for one digit.
  [[nodiscard]] Literals places(const Cells& cells, Digit digit) const;

  /// The cell's digit in the order encoding.
  const Integer& number(Cell cell);
  Integers numbers(const Cells& cells);
  /// For digits 1 to N, a literal that says whether one of the cells holds it.
  const Literals& digits_in(const Cells& cells);

 private:
  void tie_to_houses(const Cells& group, const Literals& used);

  const Layout& layout_;
  ClueIndex clues_;
  Variables variables_;
  Cnf& cnf_;
  const Literals& switches_;
  const Clue* first_clue_;
  std::map<Cell, Integer> numbers_;
  std::map<Cells, Literals> digits_in_;
};

}  // namespace nobodyhome
