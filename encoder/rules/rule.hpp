#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "encoder/puzzle/puzzle.hpp"
#include "encoder/rules/look.hpp"

namespace nobodyhome {

class Board;
class Scope;
struct Worth;

/// Which cells a clue has. The formats read, check and write clues by their shape.
enum class Shape {
  whole_grid,  ///< None: the rule is on or off.
  nowhere,     ///< None, but the clue has a value.
  cell,
  pair,
  group,      ///< A set of cells.
  corner,     ///< A set of up to four cells.
  line,       ///< A path, which may visit a cell twice.
  arrow,      ///< A bulb as origin, and one shaft.
  copy,       ///< An origin, and as many cells again.
  outside,    ///< A place beside the grid as origin, and its row or column.
  diagonal,   ///< A place around the grid as origin, and a diagonal.
  list,       ///< Cells in any order, which may repeat and need not touch.
  parts,      ///< Several such lists.
  led,        ///< Cells of their own as origin, and one list or several.
  composite,  ///< Other clues.
};

/// Which values a clue has.
enum class Values {
  none,
  digit,
  digits,
  number,          ///< May be left out if the rule has a usual value.
  optional_total,  ///< A number, or none. It is 0 only where that is a digit.
  x_or_v,          ///< 10 or 5.
  other_number,    ///< A number, which is left out where it is the usual one.
  numbers,         ///< A list in a fixed order, which may hold negative ones.
  digit_pairs,
  digit_groups,  ///< With `next_group` between the groups.
  code,
  own,  ///< As many numbers as `prepare` lets through.
};

constexpr bool is_a_list(Values values) {
  return values == Values::digits || values == Values::numbers || values == Values::digit_pairs ||
         values == Values::digit_groups || values == Values::own;
}

inline constexpr int next_group = -1;

/// Where and how a rule on the whole grid is broken.
struct Fault {
  Cells cells;
  std::string message;
};
using Faults = std::vector<Fault>;

/// A name for the clues of a rule that have one value, such as "dutch-whispers".
struct Preset {
  std::string_view name;
  int (*value)(const Layout&);
  /// If set, such a clue is drawn in this colour and with no number.
  std::string_view colour{};
};

/// What the rest of the program needs to know of a statement in the rule language.
struct Written {
  enum class Role {
    kind,
    requirement,
    heading,  ///< Of a named rule.
    value,
    second,
    unknown,
    note,  ///< A definition, or the line that makes the regions unknown.
  };

  Role role = Role::note;
  /// Clues are ordered by this. The library's statements come first.
  int rank = 0;
  /// 0 in the library.
  int line = 0;
  /// The named rule that it is part of, if any.
  const Written* within = nullptr;
  /// Of a rule, a kind, an unknown or a definition.
  std::string name{};
  /// All that follows its key, on one line.
  std::string text{};
  std::string says{};
  /// The kinds whose clues it reads, so that erasing one changes what it means.
  std::vector<const Rule*> counted{};
};

/// A kind of clue. Its plain check and its model share geometry and nothing else, since each is
/// the other's test.
struct Rule {
  /// As spelt in the text format and in every result.
  std::string_view name{};
  /// Other names that setters use, with spaces between.
  std::string_view aliases{};
  std::span<const Preset> presets{};
  /// One sentence that is true of every such clue.
  std::string_view meaning{};
  /// What follows the key in a typical line of the text format, for a 9x9.
  std::string_view example{};
  /// The rule for the players of one puzzle, with its numbers and only its cases. If this is not
  /// set, `meaning` serves.
  std::string (*says)(const Puzzle&) = nullptr;
  /// For the steps of a solve, where the name would not do: what a player calls such a clue, and
  /// what they call reasoning from it.
  std::string_view noun{};
  std::string_view technique{};
  Shape shape{};
  Values values = Values::none;
  /// Whether its number is a sum of values, which rules of one's own can make 0 or less.
  bool value_is_a_total = false;
  int (*usual_value)(const Layout&) = nullptr;
  Look look{};
  FpuzzlesKey fpuzzles{};

  /// Refuses a clue that the shape and the values let through but that is no clue of this rule, and
  /// fills in what may be left out. Throws InputError.
  void (*prepare)(const Layout&, Clue&) = nullptr;
  /// Gives the layout the extra cells that the rule speaks of. Throws InputError.
  void (*declare)(Layout&) = nullptr;

  /// Rules without which this one means nothing.
  std::array<const Rule*, 2> needs{};
  /// Kinds of clue whose absence from a place says something under this rule.
  std::array<const Rule*, 2> reads_gaps_of{};
  bool rests_on_regions = false;
  /// Whether its cells must be in the grid, and not extra cells.
  bool needs_a_place = false;
  /// What a grid must have for the rule to mean anything; empty if this one has it.
  std::string_view (*lacks)(const Layout&) = nullptr;
  bool has_clued_digit = false;
  /// Whether a result names the rule, where the puzzle has it. Some are part of another's name.
  bool (*is_listed)(const Puzzle&) = nullptr;
  /// Whether a clue may have no cells.
  bool may_be_empty = false;
  /// Whether a line that ends on its first cell means just what the rule says of a closed loop.
  bool is_the_same_on_a_loop = false;
  /// Whether SudokuPad would mishandle this clue under its f-puzzles key.
  bool (*upsets_players)(const Layout&, const Clue&) = nullptr;

  /// The plain check of one clue, whose own cells are all filled.
  bool (*holds)(const Board&, const Clue&) = nullptr;
  /// The plain check of a rule on the whole grid, which passes over blank cells.
  Faults (*faults)(const Board&) = nullptr;

  /// States one clue in the model. It may be called under a condition or for its truth value, so it
  /// must say exactly what the plain check does.
  void (*state)(Scope&, const Clue&) = nullptr;

  // The rest is for rules that are written in the language.

  const Written* written = nullptr;
  /// The same kind, for a clue that stands outside the grid.
  const Rule* outside = nullptr;
  /// Where a clue is certain to be broken. It passes over what is blank.
  Faults (*faults_of)(const Board&, const Clue&) = nullptr;
  /// The plain reckoning of what cells are worth, or hold, from then on.
  Faults (*revalue)(const Board&, const Clue&, Worth&) = nullptr;

  [[nodiscard]] bool is(Written::Role role) const {
    return written != nullptr && written->role == role;
  }
  /// Whether it only sets the scene, so that leaving it out would not loosen the puzzle.
  [[nodiscard]] bool is_backdrop() const {
    return written != nullptr && !is(Written::Role::kind) && !is(Written::Role::requirement);
  }
};

/// Whether it is neither a rule on the whole grid nor a statement in the language.
inline bool is_a_clue_of_its_own(const Clue& clue) {
  return clue.rule->written == nullptr ? clue.rule->shape != Shape::whole_grid
                                       : clue.rule->is(Written::Role::kind);
}

}  // namespace nobodyhome
