#pragma once

#include <array>
#include <functional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "encoder/puzzle/clue.hpp"
#include "encoder/puzzle/layout.hpp"
#include "encoder/puzzle/look.hpp"

namespace nobodyhome {

class Board;
class Scope;
struct GuessedLine;
struct Puzzle;
struct Worth;
namespace language {
struct Statement;
}
using language::Statement;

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

/// What a statement in the rule language is there for.
enum class StatementRole {
  kind,
  requirement,
  heading,  ///< The `rule:` line of a named rule.
  value,
  second,
  unknown,
  note,  ///< A definition, or the line that makes the regions unknown.
};

/// What a well-formed clue of a rule is, beyond its shape and the sort of its values.
struct RuleForm {
  /// Whether its number is a sum of values, which rules of one's own can make 0 or less.
  bool value_is_a_total = false;
  /// The value of a clue that states none.
  int (*usual_value)(const Layout&) = nullptr;
  /// Whether a clue may have no cells.
  bool may_be_empty = false;
  /// Whether its cells must be in the grid.
  bool excludes_extra_cells = false;
  /// Whether a line that ends on its first cell means just what the rule says of a closed loop.
  bool is_the_same_on_a_loop = false;
  /// Refuses a clue that the shape and the values let through but that is no clue of this rule, and
  /// fills in what may be left out. Throws InputError.
  void (*prepare)(const Layout&, Clue&) = nullptr;
};

/// How files name a rule.
struct RuleSpelling {
  /// Other names that setters use, with spaces between.
  std::string_view aliases{};
  std::span<const Preset> presets{};
  /// What follows the key in a typical line of the text format, for a 9x9.
  std::string_view example{};
  FpuzzlesKey fpuzzles{};
  /// Whether SudokuPad would mishandle this clue under its f-puzzles key.
  bool (*upsets_players)(const Layout&, const Clue&) = nullptr;
};

/// Whether the model lets the cells of a clue, in their order, each hold one of its set of digits.
using Fits = std::function<bool(const std::vector<std::set<Digit>>&)>;

/// What people are told of a rule.
struct RuleWords {
  /// One sentence that is true of every such clue.
  std::string_view meaning{};
  /// The rule for the players of one puzzle, with its numbers and only its cases. If this is not
  /// set, `meaning` serves.
  std::string (*says)(const Puzzle&) = nullptr;
  /// For the steps of a solve, where the name would not do: what a player calls such a clue, and
  /// what they call reasoning from it.
  std::string_view noun{};
  std::string_view technique{};
  /// What a solver makes of a clue, to follow its name: "can only be 2+5 or 3+4". It may be empty.
  std::string (*reads)(const Layout&, const Clue&, const Fits&) = nullptr;
  /// For a rule on the whole grid: a sentence on why the value that is supposed in a slot cannot
  /// stand with the others on the board. It may be empty.
  std::string (*objects)(const Board&, int slot) = nullptr;
  /// Whether a result's list of rules has this one. Some are implied by another rule's name.
  bool (*is_listed)(const Puzzle&) = nullptr;
};

/// What a rule needs from the rest of the puzzle.
struct RuleNeeds {
  /// Rules without which this one means nothing.
  std::array<const Rule*, 2> rules{};
  /// For a negative rule: the kinds of clue whose absence from a place it speaks of.
  std::array<const Rule*, 2> gaps_of{};
  /// Whether its meaning depends on which region a cell is in.
  bool regions = false;
  /// Whether a solution has a clued digit under this rule.
  bool clued_digit = false;
  /// What a grid must have for the rule to mean anything; empty if this one has it.
  std::string_view (*lacks)(const Layout&) = nullptr;
  /// Gives the layout the extra cells that the rule speaks of. Throws InputError.
  void (*declare)(Layout&) = nullptr;
};

/// A rule's plain check, which looks at digits and knows nothing of clauses.
struct RuleCheck {
  /// Of one clue, whose own cells are all filled.
  bool (*holds)(const Board&, const Clue&) = nullptr;
  /// Of a built-in rule on the whole grid. It passes over blank cells.
  Faults (*faults)(const Board&) = nullptr;
  /// Of a statement in the language: where it is certain to be broken. It passes over blanks too.
  Faults (*faults_of)(const Board&, const Clue&) = nullptr;
  /// Of a `value:` or `second:` statement: works out what it makes of each cell.
  Faults (*revalue)(const Board&, const Clue&, Worth&) = nullptr;
};

/// What the lit part of a clue tells a player in fog. It must be true whatever the rest is.
struct RuleInFog {
  enum class Parts {
    tell_nothing,
    stretches_obey,  ///< Any cells in a row along it obey the rule by themselves.
    subsets_obey,    ///< Any of its cells do, in any order.
    killer_cage,
  };

  Parts parts = Parts::tell_nothing;
  /// For a line whose rule needs all of it: states what holds of one whose rest is guessed.
  void (*state_guessed)(Scope&, const Clue&, const GuessedLine&) = nullptr;
};

/// A kind of clue, or a rule on the whole grid. Its `check` and its `state` share geometry and
/// nothing else, since each is the other's test.
struct Rule {
  /// As spelt in the text format and in every result.
  std::string_view name{};
  Shape shape{};
  Values values = Values::none;
  RuleForm form{};
  RuleSpelling spelling{};
  RuleWords words{};
  Look look{};
  RuleNeeds needs{};
  RuleCheck check{};
  /// States one clue in the model. It may be called under a condition or for its truth value, so it
  /// must say exactly what the plain check does.
  void (*state)(Scope&, const Clue&) = nullptr;
  RuleInFog in_fog{};

  /// The statement that defines it, if it is written in the rule language.
  const Statement* statement = nullptr;
  /// For a kind in the language: its twin for clues that stand outside the grid.
  const Rule* outside = nullptr;
  /// If it is the twin of a built-in kind, for clues with letters or hidden values: that kind.
  const Rule* plain = nullptr;

  /// Whether its clues have cells of the grid before a "->".
  [[nodiscard]] bool has_origin() const {
    return shape == Shape::arrow || shape == Shape::copy || shape == Shape::led;
  }
  /// Whether it is a statement with this role.
  [[nodiscard]] bool is(StatementRole role) const;
  /// Whether it is a statement that only gives other lines their meaning, such as `unknown:` or
  /// `value:`. Leaving one out would change the puzzle, and not loosen it.
  [[nodiscard]] bool is_declaration() const;
};

/// What one of a rule's names stands for.
struct Named {
  const Rule* rule = nullptr;
  const Preset* preset = nullptr;
};

/// Whether it is neither a rule on the whole grid nor a statement in the language.
inline bool is_a_clue_of_its_own(const Clue& clue) {
  return clue.rule->statement == nullptr ? clue.rule->shape != Shape::whole_grid
                                         : clue.rule->is(StatementRole::kind);
}

}  // namespace nobodyhome
