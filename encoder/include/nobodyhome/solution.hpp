#pragma once

#include <cstddef>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

namespace nobodyhome {

/// A grid and its unknowns. One grid with two possible clued digits is two solutions.
struct Solution {
  int size = 0;                    ///< The number of columns.
  std::vector<int> digits;         ///< Row by row, with -1 for any hole.
  std::optional<int> clued_digit;  ///< Only under a rule that has one.
  std::vector<int> unknowns{};     ///< The values of any others, as `Sudoku::unknowns` names them.

  /// Rows and columns count from 1.
  [[nodiscard]] int at(int row, int column) const { return digits[(row - 1) * size + column - 1]; }

  friend bool operator==(const Solution&, const Solution&) = default;

  /// A structured binding takes the first three members, however many there come to be.
  template <std::size_t index>
  [[nodiscard]] auto& get() & {
    return std::get<index>(std::tie(size, digits, clued_digit));
  }
  template <std::size_t index>
  [[nodiscard]] const auto& get() const& {
    return std::get<index>(std::tie(size, digits, clued_digit));
  }
  template <std::size_t index>
  [[nodiscard]] auto&& get() && {
    return std::move(get<index>());
  }
};

}  // namespace nobodyhome

template <>
struct std::tuple_size<nobodyhome::Solution> : std::integral_constant<std::size_t, 3> {};
template <std::size_t index>
struct std::tuple_element<index, nobodyhome::Solution>
    : std::tuple_element<index, std::tuple<int, std::vector<int>, std::optional<int>>> {};
