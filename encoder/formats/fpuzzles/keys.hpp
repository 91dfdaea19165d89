#pragma once

#include <array>
#include <span>
#include <string_view>

#include "encoder/rules/rule.hpp"

namespace nobodyhome {

/// How f-puzzles JSON spells one rule.
struct FpuzzlesKey {
  enum class Form {
    flag,      ///< `key: true`
    negative,  ///< An item of the list `negative`.
    entries,   ///< A list of objects, laid out by the rule's shape.
    cells,     ///< The same, but one object has many one-cell clues.
  };

  const Rule* rule;
  std::string_view key;
  Form form = Form::entries;
  /// Set for rules that only user scripts know, whose drawings carry it as `fromConstraint`.
  std::string_view tag{};
};

std::span<const FpuzzlesKey> fpuzzles_keys();
const FpuzzlesKey* find_fpuzzles_key(const Rule& rule);
const FpuzzlesKey* find_fpuzzles_key(std::string_view key, bool negative);

/// Holds what f-puzzles has no key for, and tags the drawings of it.
inline constexpr const char* own_key = "nobodyhome";
inline constexpr int own_key_version = 1;

struct Direction {
  std::string_view name;
  Step step;
};
inline constexpr std::array<Direction, 4> directions{
    {{"UL", {-1, -1}}, {"UR", {-1, 1}}, {"DL", {1, -1}}, {"DR", {1, 1}}}};

}  // namespace nobodyhome
