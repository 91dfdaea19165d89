#pragma once

#include "encoder/puzzle/rule.hpp"

namespace nobodyhome::api {

/// How a kind of clue is drawn with a pointer. docs/api.md lists the words.
struct Gesture {
  std::string_view name;
  std::string_view family;
  /// How many cells make a clue, or 0 for any number.
  int picks;
  std::string_view how;
  /// For the tool's picture.
  Cells sample;
};

Gesture gesture_for(const Rule& rule);

/// Of a line: whether a stroke goes on from "both" its ends, from its "tip" or from "neither".
std::string_view open_ends_of(const Rule& rule);

/// Whether a line that goes back over its own cells to reach a branch says the same as the
/// branching line. Otherwise each branch is a clue of its own.
bool may_retrace(const Rule& rule);

/// What setters call the clues with this key.
std::string setters_name(const Rule& rule, std::string_view key);

}  // namespace nobodyhome::api
