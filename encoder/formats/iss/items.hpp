#pragma once

#include <span>
#include <string>
#include <vector>

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/puzzle/layout.hpp"

// The syntax of a constraint string.

namespace nobodyhome::iss {

/// The most rows, columns and values.
inline constexpr int largest = 16;
inline constexpr int most_cells = 1000;

using Arguments = std::span<const std::string>;

struct Item {
  /// Its place in the string, from 1.
  int number = 0;
  std::string type{};
  std::vector<std::string> arguments{};
  std::vector<Item> children{};

  /// Empty if it is left off.
  [[nodiscard]] std::string_view argument(std::size_t place) const {
    return place < arguments.size() ? std::string_view(arguments[place]) : "";
  }
  [[nodiscard]] Arguments from(std::size_t place) const {
    return Arguments(arguments).subspan(std::min(place, arguments.size()));
  }
};

/// Without comments and white space.
std::string bare_string(std::string_view text);
std::vector<Item> items_in(std::string_view text);

int number_in(std::string_view text);
/// They are joined by underscores.
std::vector<int> numbers_in(std::string_view text);

Cell cell_in(std::string_view name);
std::string name_of_grid_cell(Cell cell);

/// The way in which a little killer goes from this cell, if one may start there.
std::optional<Step> diagonal_from(const Layout& layout, Cell cell);

template <class Read>
auto reading_item(const Item& item, Read read) {
  return amending(read, [&](Diagnostic& diagnostic) {
    // The innermost item says enough.
    if (diagnostic.facts.try_emplace("item", std::to_string(item.number)).second)
      diagnostic.add_context(fmt::format("item {}, {}", item.number, in_quotes(item.type)));
  });
}

}  // namespace nobodyhome::iss
