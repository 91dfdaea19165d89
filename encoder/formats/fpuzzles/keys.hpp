#pragma once

#include <array>
#include <span>
#include <string_view>

#include "encoder/rules/catalog.hpp"

namespace nobodyhome {

/// The rule under exactly this key, or in the list `negative`; null if there is none.
inline const Rule* rule_under(std::string_view key, bool negative = false) {
  const auto found = std::ranges::find_if(catalog(), [&](const Rule* rule) {
    return !key.empty() && rule->spelling.fpuzzles.key == key &&
           (rule->spelling.fpuzzles.form == FpuzzlesKey::Form::negative) == negative;
  });
  return found == catalog().end() ? nullptr : *found;
}

/// Holds what f-puzzles has no key for.
inline constexpr const char* own_key = "nobodyhome";
/// Version 3 has `players`, `checksum` and `ruleset`. A key without them is written as 2.
inline constexpr int own_key_version = 3;
/// Beside our own key, an entry with this field only shows a clue that is stated elsewhere.
inline constexpr const char* drawn_by_us = "drawnBy";
/// Marks the setter's own drawing of a clue, which is to be kept and not drawn anew.
inline constexpr const char* kept_by_us = "keptBy";

/// Whether the rows and columns are houses from edge to edge, as other programs assume.
inline bool has_plain_rows(const Layout& layout) {
  return layout.is_one_grid() && !layout.is_raw();
}

struct NamedDiagonal {
  std::string_view name;
  Step step;
};
inline constexpr std::array<NamedDiagonal, 4> named_diagonals{
    {{"UL", {-1, -1}}, {"UR", {-1, 1}}, {"DL", {1, -1}}, {"DR", {1, 1}}}};

}  // namespace nobodyhome
