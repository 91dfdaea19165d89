#pragma once

// All that the file of a rule needs.

#include "encoder/base/refuse.hpp"
#include "encoder/puzzle/board.hpp"
#include "encoder/puzzle/scope.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/guessed_lines.hpp"
#include "encoder/rules/wording.hpp"

namespace nobodyhome {

inline std::string_view lacks_one_grid(const Layout& layout) {
  return layout.is_one_grid() ? "" : one_grid;
}
inline std::string_view lacks_a_square(const Layout& layout) {
  if (!layout.is_one_grid()) return one_grid;
  return layout.is_square() ? "" : "a square grid";
}
inline std::string_view lacks_regions(const Layout& layout) {
  return layout.is_raw() && layout.regions().empty() && !layout.has_unknown_regions() ? "regions"
                                                                                      : "";
}
inline std::string_view lacks_one_to_nine(const Layout& layout) {
  return layout.digits() == Range{1, 9} ? "" : "the digits 1 to 9";
}

/// The value of a clue that may leave out its usual one.
inline int value_or_usual(const Layout& layout, const Clue& clue) {
  return clue.values.empty() ? clue.rule->form.usual_value(layout) : clue.value();
}

/// The groups of a clue with `Values::digit_groups`.
inline std::vector<std::set<Digit>> groups_of(const Clue& clue) {
  std::vector<std::set<Digit>> groups(1);
  for (const int value : clue.values) {
    if (value == next_group) groups.emplace_back();
    if (value != next_group) groups.back().insert(value);
  }
  return groups;
}

/// Whether a variable has one of these values.
inline Truth is_among(Model& model, Var var, const std::set<int>& values) {
  Truths each;
  for (const int value : values) each.push_back(is(var, value));
  return model.any_of(std::move(each));
}

/// Whether a clue is on a whole house of plain digits, and these are few enough to list sets of.
inline bool can_list_sets(const Layout& layout, const Clue& clue) {
  constexpr int most_digits = 12;
  return !layout.has_values() && !layout.is_raw() && layout.digits().least == 1 &&
         layout.digits().most <= most_digits && std::ssize(clue.cells) == layout.digits().most;
}

inline bool never_listed(const Puzzle& /*puzzle*/) { return false; }

}  // namespace nobodyhome
