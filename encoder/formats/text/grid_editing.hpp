#pragma once

#include <map>

#include "encoder/document/document.hpp"
#include "encoder/formats/text/splices.hpp"

namespace nobodyhome {

/// Changes to the givens and pencil marks in the typed grid of a document, which must outlive it.
class GridEdit {
 public:
  explicit GridEdit(const Document& document);

  /// Where its first line begins, if the text has a grid.
  [[nodiscard]] std::optional<std::size_t> start() const;

  void clear(Cell cell);
  /// Returns false if the clue is no given, or its cell cannot take it.
  bool take(const ClueItem& item);

  [[nodiscard]] bool is_changed() const { return !changed_.empty(); }
  /// Whether another document has just the givens in its grid that this one is to have.
  [[nodiscard]] bool is_shown_by(const Document& other) const;

  /// Changes just the characters of those cells. Returns false if some cannot be found.
  [[nodiscard]] bool change_in_place(Splices& splices) const;
  /// Writes the whole grid afresh, for where a changed cell would make the others read otherwise,
  /// as when a grid of letters loses its last one. Pencil marks become lines of their own.
  void rewrite(Splices& splices) const;

 private:
  [[nodiscard]] std::string spelt(const std::vector<Digit>& digits, const Splices& splices) const;

  const Document& document_;
  const GridText* grid_ = nullptr;
  /// The cells that are not blank, as they are to be.
  std::map<Cell, Clue> clues_;
  std::set<Cell> changed_;
};

}  // namespace nobodyhome
