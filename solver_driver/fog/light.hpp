#pragma once

#include "encoder/document/document.hpp"

namespace nobodyhome::fog {

/// Which cells are lit, as digits are placed. The document and its puzzle must outlive it.
class Light {
 public:
  /// As it is at the start. A puzzle with no fog is lit all over.
  Light(const Document& document, const Puzzle& puzzle);

  /// Places outside the grid and extra cells always are.
  [[nodiscard]] bool is_lit(Cell cell) const { return !dark_.contains(cell); }
  [[nodiscard]] bool are_lit(const Cells& cells) const;
  [[nodiscard]] bool is_all_lit() const { return dark_.empty(); }
  /// In reading order.
  [[nodiscard]] Cells dark() const { return {dark_.begin(), dark_.end()}; }

  /// The player types the right digits there. Returns the cells that this lights, in reading order.
  Cells type(const Cells& cells);

 private:
  const Document* document_;
  std::set<Cell> givens_;
  std::set<Cell> dark_;
  std::set<Cell> typed_;
};

}  // namespace nobodyhome::fog
