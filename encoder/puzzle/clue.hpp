#pragma once

#include <algorithm>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "encoder/puzzle/cell.hpp"
#include "encoder/puzzle/nfa.hpp"

namespace nobodyhome {

struct Rule;

/// A clue's value where that is a text: a regular expression, say, or values that have letters or
/// hidden digits among them.
struct CodedValue {
  std::string text{};
  /// What the text spells, if it spells an automaton.
  std::shared_ptr<const Nfa> machine{};

  friend bool operator==(const CodedValue& a, const CodedValue& b) { return a.text == b.text; }
};

/// Names one item of a document, such as a clue. It follows from what the item says, so it stays
/// the same while other items come and go.
enum class ItemId : std::uint32_t { none = 0 };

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
  CodedValue code{};
  /// Of a clue that is made of others. Its own cells are then all of theirs.
  std::vector<Clue> children{};
  /// Whether it stands outside at a place that is beside several lines, so that its place alone
  /// would not say which is meant.
  bool names_its_line = false;
  /// Of the item that it was derived from, if any. Equal clues may have different ids.
  ItemId id = ItemId::none;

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

  friend bool operator==(const Clue& a, const Clue& b) {
    return std::tie(a.rule, a.cells, a.values, a.origin, a.muted, a.breaks, a.code, a.children) ==
           std::tie(b.rule, b.cells, b.values, b.origin, b.muted, b.breaks, b.code, b.children);
  }
};

inline bool has_extra_cells(const Clue& clue) {
  return std::ranges::any_of(clue.cells, &Cell::is_extra) ||
         std::ranges::any_of(clue.origin, &Cell::is_extra);
}

}  // namespace nobodyhome
