#pragma once

#include <optional>
#include <vector>

#include "encoder/puzzle/rule.hpp"

// The syntax tree of the rule language, as plain data. This and the geometry of the grid are all
// that the language's plain check and its lowering share.

namespace nobodyhome::language {

/// The lines of one statement, as they were typed.
struct Source {
  /// The number of the first; 0 in the library.
  int line = 0;
  std::string text{};
};

/// A place in a statement, for error messages.
struct Place {
  const Source* source = nullptr;
  std::size_t offset = 0;
};

enum class Builtin {
  // Names.
  number_of_digits,
  digits,
  cells,
  rows,
  columns,
  boxes,
  sightlines,
  dominoes,
  squares,
  directions,
  letters,
  // Functions of one cell.
  row,
  column,
  box,
  place,
  value,
  held,
  neighbours,
  around,
  knights,
  empty,
  // Other functions.
  at,
  steps,
  pairs,
  windows,
  len,
  reversed,
  zip,
  enumerate,
  abs,
  min,
  max,
  sum,
  all,
  any,
  prod,
  count,
  distinct,
  connected,
  reach,
  among,
  ray,
  seen,
  goes,
  segments,
  clockwise,
  marked,
  clues,
};

enum class Comparison { equal, unequal, less, at_most, greater, at_least, in, not_in };

struct Expr {
  enum class Op {
    /// The parser leaves these two for the resolver.
    name,
    call,

    number,
    cell,
    local,       ///< `number` is its place in the frame.
    definition,  ///< Of `statement`, which may be a kind, with the parts as its arguments.
    unknown,     ///< Of `statement`, with any cell or edge as its part.
    builtin,
    clue,    ///< A call of the built-in `clue`.
    clues,   ///< Those of `clue`.
    marked,  ///< Whether one of those stands on its part.
    list,
    comprehension,  ///< Its item, and then loops and filters.
    loop,           ///< A local or a list of them, and the list to go through.
    filter,
    index,
    range,
    negate,
    add,
    subtract,
    multiply,
    divide,
    remainder,
    power,
    compare,  ///< A chain, with `comparisons` between the parts.
    is_not,
    both,
    either,
    choice,  ///< X, COND, Y.
  };

  Op op = Op::number;
  Place place{};
  std::vector<Expr> parts{};
  long long number = 0;
  std::string name{};
  Cell cell{};
  Builtin builtin{};
  Named clue{};
  const Statement* statement = nullptr;
  std::vector<Comparison> comparisons{};
  int height = 1;

  /// As an index, such a number counts from the end.
  [[nodiscard]] bool is_written_negative() const { return op == Op::number && number < 0; }
};

struct Parameter {
  enum class Sort { origin, cells, number, numbers };

  std::string name;
  Sort sort = Sort::number;
  std::optional<Expr> usual{};
  /// Whether its numbers are written as directions.
  bool takes_directions = false;
};

/// What each clue of a kind stands on. A point is the middle of a cell, of an edge or of a corner.
enum class Footing { any_cells, cell, edge, corner, point };
inline constexpr std::array<std::string_view, 5> footing_words{"", "cell", "edge", "corner",
                                                               "point"};

/// One statement, with any `says:` and `looks:`. Much points into it, so it never moves.
struct Statement {
  StatementRole role = StatementRole::note;
  /// Clues are ordered by this. The library's statements come first.
  int rank = 0;
  /// 0 in the library.
  int line = 0;
  /// The named rule that it is part of, if any.
  const Statement* within = nullptr;
  /// Of a rule, a kind, an unknown or a definition.
  std::string name{};
  /// All that follows its key, on one line.
  std::string text{};
  std::string says{};
  /// Of an unknown: what a solver calls its values, from the least.
  std::vector<std::string> value_words{};
  /// The kinds whose clues it reads, so that erasing one changes what it means.
  std::vector<const Rule*> counted{};

  Source source{};
  std::string key{};
  /// What a player is told: its `says`, or else the statement itself.
  std::string meaning{};
  std::vector<Parameter> parameters{};
  /// For an unknown, its values.
  std::optional<Expr> body{};
  /// How many locals the body needs. The parameters come first.
  int frame = 0;

  Unknown::Site site = Unknown::Site::once;
  Unknown::Structure structure = Unknown::Structure::none;
  /// Of a path or a loop: whether it may go across corners too.
  bool is_diagonal = false;
  Footing footing = Footing::any_cells;
  Styling styling{};

  /// Of a named rule: its statements.
  std::vector<const Statement*> members{};
  /// Of a rule in the library: the built-in rule that it lists, if any.
  std::string brings{};

  Rule rule{};
  Rule outside{};

  [[nodiscard]] bool is_definition() const { return key == "define"; }
  [[nodiscard]] bool makes_regions_unknown() const { return key == "regions"; }
  /// Of a kind: whether the value at this place in a clue's list, from 0, is a direction.
  [[nodiscard]] bool takes_a_direction_at(std::size_t index) const {
    for (const Parameter& parameter : parameters) {
      if (parameter.sort == Parameter::Sort::numbers ||
          (parameter.sort == Parameter::Sort::number && index-- == 0))
        return parameter.takes_directions;
    }
    return false;
  }
  [[nodiscard]] Place place() const {
    return body ? body->place : Place{&source, source.text.find(':') + 1};
  }
};

}  // namespace nobodyhome::language
