#pragma once

#include <array>
#include <set>

#include "encoder/puzzle/canvas.hpp"

// Fog hides clues from a player until correct digits lift it. It changes no solution.

namespace nobodyhome {

/// The grid is in fog, and these cells are lit at the start.
struct Fog {
  Cells lit{};

  friend bool operator==(const Fog&, const Fog&) = default;
};

/// What a correct digit lights by itself.
struct FogLifts {
  enum class Pattern { self, neighbours, corners, knights, row, column };

  /// Unless a puzzle says otherwise, that is its 3x3.
  std::set<Pattern> patterns{Pattern::self, Pattern::neighbours, Pattern::corners};

  /// In reading order. With the usual patterns, a given that is typed lights only itself.
  [[nodiscard]] Cells lit_by(const Canvas& canvas, Cell placed, bool is_a_given = false) const;

  friend bool operator==(const FogLifts&, const FogLifts&) = default;
};

/// In the order of `FogLifts::Pattern`.
inline constexpr std::array<std::string_view, 6> fog_patterns{"self",    "neighbours", "corners",
                                                              "knights", "row",        "column"};

/// Once all of the first cells are placed, the others are lit.
struct Reveal {
  Cells placed;
  Cells lit;

  friend bool operator==(const Reveal&, const Reveal&) = default;
};

}  // namespace nobodyhome
