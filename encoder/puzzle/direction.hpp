#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "encoder/base/range.hpp"
#include "encoder/puzzle/cell.hpp"

namespace nobodyhome {

struct Direction {
  std::string_view word;
  std::string_view sign;
  Step step;
};

/// They are numbered from 1 in this order, in solutions too, so it must never change.
inline constexpr auto directions = std::to_array<Direction>({
    {"up", "↑", {-1, 0}},
    {"right", "→", {0, 1}},
    {"down", "↓", {1, 0}},
    {"left", "←", {0, -1}},
    {"up-right", "↗", {-1, 1}},
    {"down-right", "↘", {1, 1}},
    {"down-left", "↙", {1, -1}},
    {"up-left", "↖", {-1, -1}},
});
inline constexpr Range all_directions{1, 8};
inline constexpr Range straight_directions{1, 4};

constexpr const Direction& direction_numbered(long long number) {
  return directions.at(number - 1);
}

/// The number of the direction with this word.
constexpr std::optional<int> direction_called(std::string_view word) {
  for (int number = all_directions.least; number <= all_directions.most; ++number) {
    if (direction_numbered(number).word == word) return number;
  }
  return std::nullopt;
}

}  // namespace nobodyhome
