#pragma once

#include <optional>
#include <variant>

#include "encoder/document/drawing.hpp"
#include "encoder/document/fog.hpp"
#include "encoder/puzzle/puzzle.hpp"

namespace nobodyhome {

enum class Format { text, iss, fpuzzles, sudokumaker, sudokupad };

/// A run of bytes in a document's source.
struct SourceSpan {
  std::size_t begin = 0;
  std::size_t end = 0;
  /// On which it begins, from 1.
  int line = 0;

  [[nodiscard]] bool contains(const SourceSpan& other) const {
    return begin <= other.begin && other.end <= end;
  }

  friend bool operator==(const SourceSpan&, const SourceSpan&) = default;
};

/// A clue, a rule on the whole grid, or a statement in the rule language that is in force.
struct ClueItem {
  Clue clue;
  /// Whether its value was written as ?, to ask which values fit. The clue then has any value.
  bool asks_for_value = false;
  /// Whether it is a digit or pencil marks in a typed grid, and not on a line with a key.
  bool is_in_grid = false;
  /// Whether it was read into a link's drawings and prose.
  bool is_guessed = false;
};

/// Another look for clues of one kind, or none at all.
struct Restyle {
  Named kind;
  /// These pick out some of those clues. With none, all are meant.
  Cells cells{};
  Styling styling{};
};

/// The thin lines run over all the rectangle, holes included, and only regions get a thick border.
struct PlainGrid {};

/// A player's program accepts anything in these cells or holes.
struct Unchecked {
  Cells cells;
};

/// The setter's `ruleset` explains these rules, so that players need no sentence of ours on them.
/// The rule of givens stands for sudoku itself.
struct Explained {
  std::vector<const Rule*> rules;
};

/// Words for people. None of them is enforced.
struct Prose {
  enum class Role {
    title,
    author,
    ruleset,     ///< The rules as the setter has worded them.
    caveat,      ///< Something that the source held and that a verdict does not cover.
    rules_text,  ///< All that players read. The setter vouches that it only restates the clues.
    message,     ///< What a player is told at the end.
  };

  Role role;
  std::string text;
};

/// The answer that came with the puzzle: a digit or a blank for each cell. It is no clue.
struct EmbeddedSolution {
  std::vector<Digit> digits;
};

/// A `key: value` line that is no item of another sort. It has gone into the layout or the script,
/// or it holds several clues, or it is switched off and is not one readable clue.
struct KeyLine {
  std::string key;
  std::string value;
  /// Whether it stands under a `rule:` line.
  bool is_in_a_rule = false;
};

/// The grid of a text, with all that is needed to change one cell of it in the setter's own style.
struct GridText {
  enum class Spelling {
    numbers,
    letters_from_one,  ///< A is 1.
    letters_from_ten,  ///< A is 10.
    pencil_marks,      ///< Each cell lists its candidates.
    nine_places,       ///< The same, with a place for each of nine digits.
  };

  Spelling spelling = Spelling::numbers;
  /// For each cell, where it is known.
  std::vector<std::optional<SourceSpan>> cells{};
  /// Its rows and frames, without their comments.
  std::vector<SourceSpan> lines{};
};

struct Comment {
  std::string text;
};

/// What a format has and we do not understand. It rides along for that format alone, which gives
/// the other members their meaning.
struct Foreign {
  Format format;
  int sort;
  std::string place;
  std::string data;

  friend auto operator<=>(const Foreign&, const Foreign&) = default;
};

/// One thing that a setter wrote.
struct Item {
  using Content =
      std::variant<ClueItem, Prose, EmbeddedSolution, Drawing, Fog, FogLifts, Reveal, KeyLine,
                   GridText, Comment, Foreign, Restyle, PlainGrid, Unchecked, Explained>;

  Content content;
  /// Only the items of a text have one. Those that an option added have none.
  std::optional<SourceSpan> span{};
  /// An item that is switched off is kept, and has no effect.
  bool is_on = true;
  ItemId id = ItemId::none;

  /// Null if it is of another sort.
  template <class Sort>
  [[nodiscard]] const Sort* as() const {
    return std::get_if<Sort>(&content);
  }
};

/// Eight hexadecimal digits.
std::string name_of(ItemId id);

/// Gives each item, and each clue, an id of its own.
void give_ids(std::vector<Item>& items);

}  // namespace nobodyhome
