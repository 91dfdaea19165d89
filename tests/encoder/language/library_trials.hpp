#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <string>
#include <vector>

// What the brute forces for the library share.

namespace nobodyhome::test {

// A 4x4 grid in reading order, and a set of its cells as bits.
using Digits = std::vector<int>;
using Area = unsigned;
inline constexpr Area whole_grid = 0xFFFF;
inline constexpr std::array<Area, 12> house_areas{0xF,    0xF0,   0xF00, 0xF000, 0x1111, 0x2222,
                                                  0x4444, 0x8888, 0x33,  0xCC,   0x3300, 0xCC00};

inline bool has(Area area, int cell) { return ((area >> cell) & 1U) != 0; }
inline Area beside(Area area) {
  return ((area << 4U) | (area >> 4U) | ((area & 0x7777U) << 1U) | ((area & 0xEEEEU) >> 1U)) &
         whole_grid;
}
inline bool is_joined(Area area) {
  Area reached = area & -area;
  for (int i = 0; i < 16; ++i) reached |= beside(reached) & area;
  return reached == area;
}
inline int sum_in(const Digits& g, Area area) {
  int sum = 0;
  for (int cell = 0; cell < 16; ++cell) sum += has(area, cell) ? g[cell] : 0;
  return sum;
}
inline Area holding(const Digits& g, bool (*test)(int)) {
  Area area = 0;
  for (int cell = 0; cell < 16; ++cell) area |= test(g[cell]) ? 1U << cell : 0;
  return area;
}
inline Area odd_cells(const Digits& g) {
  return holding(g, [](int digit) { return digit % 2 == 1; });
}

// For each 2x2 square, its four cells as the bits 0, 1, 4 and 5.
inline bool no_square_is(Area area, std::initializer_list<Area> patterns) {
  return std::ranges::none_of(std::array{0, 1, 2, 4, 5, 6, 8, 9, 10}, [&](int corner) {
    return std::ranges::count(patterns, (area >> corner) & 0x33U) > 0;
  });
}

inline std::vector<Area> areas_where(bool (*test)(Area)) {
  std::vector<Area> areas;
  for (Area area = 0; area <= whole_grid; ++area) {
    if (test(area)) areas.push_back(area);
  }
  return areas;
}

struct Trial {
  std::string lines;
  /// How many solutions one grid is part of.
  std::function<long(const Digits&)> ways;
};

/// For the entries with paths, divisions, letters and lines of sight.
std::vector<Trial> trials_of_shapes();

}  // namespace nobodyhome::test
