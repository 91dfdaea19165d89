#pragma once

#include <algorithm>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "encoder/puzzle/layout.hpp"
#include "encoder/puzzle/nfa.hpp"

namespace nobodyhome {

struct Rule;
namespace language {
class Script;
}

/// A clue's value where that is a text, such as a regular expression.
struct Code {
  std::string text{};
  /// What the text spells, if it spells an automaton.
  std::shared_ptr<const Nfa> machine{};

  friend bool operator==(const Code& a, const Code& b) { return a.text == b.text; }
};

/// One use of a rule: a given, a cage, a line. A rule on the whole grid is a clue with no cells.
struct Clue {
  const Rule* rule = nullptr;
  /// For a clue outside the grid, the line as read from there.
  Cells cells{};
  std::vector<int> values{};
  /// Where the clue starts, if apart from its cells: a bulb, a clone's original, a place outside.
  Cells origin{};
  /// A muted clue is not enforced, but its place does not count as a gap under a negative rule.
  bool muted = false;

  /// If the cells come in parts, where each part but the first begins.
  std::vector<int> breaks{};
  Code code{};
  /// Of a clue that is made of others. Its own cells are then all of theirs.
  std::vector<Clue> children{};

  [[nodiscard]] std::vector<Cells> parts() const {
    std::vector<Cells> all;
    int start = 0;
    for (const int end : breaks)
      all.emplace_back(cells.begin() + std::exchange(start, end), cells.begin() + end);
    all.emplace_back(cells.begin() + start, cells.end());
    return all;
  }
  void set_parts(const std::vector<Cells>& parts) {
    for (const Cells& part : parts) {
      if (&part != parts.data()) breaks.push_back(static_cast<int>(cells.size()));
      cells.insert(cells.end(), part.begin(), part.end());
    }
  }

  [[nodiscard]] Cell cell() const { return cells.front(); }
  [[nodiscard]] int value() const { return values.front(); }

  friend bool operator==(const Clue&, const Clue&) = default;
};

inline bool has_extra_cells(const Clue& clue) {
  return std::ranges::any_of(clue.cells, &Cell::is_extra) ||
         std::ranges::any_of(clue.origin, &Cell::is_extra);
}

/// An f-puzzles drawing with no known meaning, kept so that a converted link still shows it.
struct Drawing {
  std::string key;
  std::string json;

  friend bool operator==(const Drawing&, const Drawing&) = default;
};

/// The key of a Drawing that is a field of a cell and not a list of its own.
inline constexpr std::string_view cell_colour_key = "cell colour";

/// A part of an f-puzzles puzzle that cannot change its answer, such as fog. It is kept so that a
/// converted link still has it.
struct Extra {
  enum class Kind {
    value,  ///< `place` is a JSON pointer.
    style,  ///< The colours of the clue with the same cells under the key `place`.
    twin,   ///< The setter's own drawing of a clue, under the key `place`.
  };

  Kind kind;
  std::string place;
  std::string json;

  friend auto operator<=>(const Extra&, const Extra&) = default;
};

struct Puzzle {
  Layout layout;
  std::vector<Clue> clues{};

  /// The puzzle's own rules and kinds, which its clues point into.
  std::shared_ptr<const language::Script> script{};

  std::string title{};
  std::string author{};
  /// Rules in prose: kept, never enforced.
  std::string ruleset{};
  /// The rules that came in one payload with that prose, which is trusted to explain them.
  std::set<const Rule*> explained{};
  /// What else the source held that a verdict does not cover.
  std::vector<std::string> caveats{};
  std::vector<Drawing> drawings{};
  std::vector<Extra> extras{};
  /// The answer that came with the puzzle, if any: row by row, perhaps with blanks. Not a clue.
  std::vector<Digit> embedded_solution{};

  /// Whether solutions with the same digits count as one. It is asked for, and no part of a file.
  bool digits_only = false;

  /// The same grid and the same idea of a solution, with other clues and no words.
  [[nodiscard]] Puzzle with_clues(std::vector<Clue> others) const {
    return {
        .layout = layout, .clues = std::move(others), .script = script, .digits_only = digits_only};
  }
  [[nodiscard]] bool has(const Rule& rule) const {
    return std::ranges::any_of(clues, [&](const Clue& clue) { return clue.rule == &rule; });
  }

  friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

}  // namespace nobodyhome
