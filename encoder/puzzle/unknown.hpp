#pragma once

#include <string>
#include <vector>

#include "encoder/base/range.hpp"

namespace nobodyhome {

/// A named run of the numbers that a solution has besides its grid.
struct Unknown {
  enum class Site { extra_cells, once, cell, edge };
  /// What its numbers make up together. A path or a loop has for each cell the direction in which
  /// it goes on, or 0. A division has a 1 for each edge that is a border.
  enum class Structure { none, path, loop, division };

  std::string name;
  Site site = Site::once;
  Range values{};
  /// Whether it is enough that some value fits, so that it tells no solutions apart.
  bool is_helper = false;
  /// Its place among the others, whatever the order in which they were added.
  int rank = 0;
  Structure structure = Structure::none;

  /// What a solver calls each of its values, from the least. There may be none.
  std::vector<std::string> value_words{};
  /// What a sentence calls it, if not by its name.
  std::string_view noun{};

  /// The layout fills in the rest. These are its first slot, and its first place in
  /// `Solution::unknowns`.
  int slot = 0;
  int first = 0;
  int count = 1;
  /// If it is laid out in rows, their length; else 0.
  int columns = 0;
  /// What is added to a value where it is shown.
  int shift = 0;

  [[nodiscard]] bool is_a_route() const {
    return structure == Structure::path || structure == Structure::loop;
  }

  friend bool operator==(const Unknown& a, const Unknown& b) {
    return a.name == b.name && a.site == b.site && a.values == b.values &&
           a.is_helper == b.is_helper && a.structure == b.structure;
  }
};

}  // namespace nobodyhome
