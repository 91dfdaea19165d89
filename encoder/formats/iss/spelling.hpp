#pragma once

#include "encoder/formats/iss/items.hpp"
#include "encoder/model/model.hpp"
#include "encoder/puzzle/puzzle.hpp"

// What the writer shares between the types that ISS has and those that it must be told the long
// way.

namespace nobodyhome::iss {

/// The names in ISS of a puzzle's unknowns.
class Names {
 public:
  explicit Names(const Puzzle& puzzle);

  [[nodiscard]] std::string of(Cell cell) const;
  /// Each after a ~.
  [[nodiscard]] std::string of(const Cells& cells) const;
  [[nodiscard]] std::string of(const std::vector<Cells>& parts) const;
  [[nodiscard]] std::string of(Group group) const { return groups_.at(group); }
  [[nodiscard]] const std::string& clued_digit() const { return clued_digit_; }
  /// The Var items.
  [[nodiscard]] const std::string& declarations() const { return declarations_; }

 private:
  std::map<Group, std::string> groups_;
  std::string clued_digit_;
  std::string declarations_;
};

/// ISS takes a total for a sudoku that has spare digits, and then loses solutions of fixed sums.
inline bool has_spare_digits(const Layout& layout) {
  return !layout.is_raw() && layout.digits().count() > layout.longer_side();
}

/// One item for several.
std::string all_of(const std::vector<std::string>& items);

std::string pair_key(Range digits, const std::function<bool(int, int)>& allows);

/// The code of an automaton that reads so many cells. Throws InputError if it is too large.
std::string nfa_code(const Automaton& automaton, std::size_t cells, Range digits,
                     const Cancellation& cancellation);

/// Writes clues by way of their constraints in the model, as givens, pairs, sums and automata.
class Translator {
 public:
  Translator(const Puzzle& puzzle, const Names& names, const Cancellation& cancellation);
  Translator(const Translator&) = delete;
  Translator& operator=(const Translator&) = delete;
  ~Translator();

  /// Throws InputError where ISS has no words for it.
  std::vector<std::string> items_for(const Clue& clue);

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace nobodyhome::iss
