#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "encoder/puzzle/puzzle.hpp"

namespace nobodyhome {

class Board;
class Encoder;

/// Which cells a clue has. The formats read, check and write clues by their shape.
enum class Shape {
  whole_grid,  ///< None: the rule is on or off.
  nowhere,     ///< None, but the clue has a value.
  cell,
  pair,
  group,     ///< A set of cells.
  corner,    ///< A set of up to four cells.
  line,      ///< A path, which may visit a cell twice.
  arrow,     ///< A bulb as origin, and one shaft.
  copy,      ///< An origin, and as many cells again.
  outside,   ///< A place beside the grid as origin, and its row or column.
  diagonal,  ///< A place around the grid as origin, and a diagonal.
};

/// Which values a clue has.
enum class Values {
  none,
  digit,
  digits,
  number,          ///< May be left out if the rule has a usual value.
  optional_total,  ///< A positive number, or none.
  x_or_v,          ///< 10 or 5.
};

/// Where and how a rule on the whole grid is broken.
struct Fault {
  Cells cells;
  std::string message;
};
using Faults = std::vector<Fault>;

/// A kind of clue. Its plain check and its clauses share geometry and nothing else, since each is
/// the other's test.
struct Rule {
  /// As spelt in the text format and in every result.
  std::string_view name{};
  /// One sentence for a person who solves the puzzle.
  std::string_view meaning{};
  Shape shape{};
  Values values = Values::none;
  int (*usual_value)(int size) = nullptr;
  /// Set if, in some puzzles, the absence of such a clue says something too.
  bool (*gaps_matter)(const Puzzle&) = nullptr;

  /// The plain check of one clue, whose own cells are all filled.
  bool (*holds)(const Board&, const Clue&) = nullptr;
  /// The plain check of a rule on the whole grid, which passes over blank cells.
  Faults (*faults)(const Board&) = nullptr;

  void (*encode)(Encoder&, const Clue&) = nullptr;
};

}  // namespace nobodyhome
