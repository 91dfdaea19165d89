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
};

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
  Styling styling{};

  /// Of a named rule: its statements.
  std::vector<const Statement*> members{};

  Rule rule{};
  Rule outside{};

  [[nodiscard]] bool is_definition() const { return key == "define"; }
  [[nodiscard]] bool makes_regions_unknown() const { return key == "regions"; }
  [[nodiscard]] Place place() const {
    return body ? body->place : Place{&source, source.text.find(':') + 1};
  }
};

}  // namespace nobodyhome::language
