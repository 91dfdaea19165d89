#pragma once

#include "encoder/puzzle/puzzle.hpp"

namespace nobodyhome {

/// Values above this are refused, which keeps all arithmetic on them within an int.
inline constexpr int max_clue_value = 1'000'000;
inline constexpr std::size_t max_clues = 100'000;
/// By all the clues together, with runs and copies written out.
inline constexpr std::size_t max_cells_named = 2'000'000;

/// Checks a clue against the shape and values of its rule, fills in what follows from the rest, and
/// adds it. A clue outside the grid needs only its origin, and a diagonal its first cell besides.
/// Throws InputError.
void add_clue(Puzzle& puzzle, Clue clue);

/// A formula may call a clue with a total that it has worked out, which can be any number, and on a
/// line that has no free place beside it.
enum class Author { setter, formula };

/// The same for a clue that is to stand within another, whose own children are complete already.
Clue completed(const Layout& layout, Clue clue, Author author = Author::setter);

/// How deep clues may stand within each other.
inline constexpr int max_nesting = 32;

/// The cell with this name, inside the grid or not. Throws InputError.
Cell read_cell(std::string_view name);

/// For where 0 is a digit, so that "04" may be two of them. Throws InputError.
void require_no_leading_zero(std::string_view word);

/// A clue's value as typed: a whole number or, where the rule has them, X or V. Throws InputError.
int read_value(const Rule& rule, std::string_view text);

}  // namespace nobodyhome
