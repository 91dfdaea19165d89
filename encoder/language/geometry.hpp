#pragma once

#include <variant>

#include "encoder/language/syntax/source.hpp"
#include "encoder/puzzle/clue_index.hpp"
#include "encoder/rules/catalog.hpp"

// What the built-in names mean on a grid, whatever its digits.

namespace nobodyhome::language {

/// For `rows`, `columns`, `boxes`, `sightlines`, `dominoes` and `squares`.
std::vector<Cells> lists_called(Builtin name, const Layout& layout);

/// For `neighbours`, `around` and `knights`, in reading order.
Cells cells_near(Builtin name, const Layout& layout, Cell cell);

/// The place in `Solution::unknowns` of an unknown at no cell, one, or the two of an edge. Nothing
/// if it has none there.
std::optional<int> place_of(const Statement& unknown, const Layout& layout, const Cells& cells);

/// How many of a built-in clue's first arguments are cells, of so many in all.
std::size_t cell_arguments(const Rule& rule, std::size_t arguments);

/// The built-in clues, all of which are to hold, that a call stands for. Throws UnplacedError.
std::vector<Clue> clues_called(const Layout& layout, Named named, const std::vector<Cells>& parts,
                               const std::vector<std::vector<long long>>& values);

/// The clues that `clues(KIND)` goes through.
std::vector<const Clue*> clues_of(const ClueIndex& index, const Layout& layout, Named kind);

/// Whether one of the clues has this cell.
bool has_the_cell(const std::vector<const Clue*>& clues, Cell cell);
/// Whether one of them has just these cells: in any order, but outside the grid as seen from there.
bool has_just(const std::vector<const Clue*>& clues, const Cells& cells);

/// A clue's value as it was typed, where some of its values have letters or hidden digits.
struct Word {
  std::string text;

  /// If it is a plain number or a direction.
  [[nodiscard]] std::optional<int> number() const;
};

/// No value, a number, a word, a cell, a list of one of those, or a usual value that is still to be
/// worked out.
using Argument = std::variant<std::monostate, int, Word, Cell, std::vector<int>, std::vector<Word>,
                              Cells, const Expr*>;

/// All that a hidden value of a built-in clue can usefully be, if the sizes of its cells' values
/// add up to at most `worth`.
Range hidden_values(const Layout& layout, const Rule& rule, std::string_view word, int worth);

/// What a kind's parameter stands for where it is left out.
Argument left_out(const Parameter& parameter);
/// In the order of the clue's text line.
std::vector<Argument> arguments_in(const Layout& layout, const Clue& clue);

}  // namespace nobodyhome::language
