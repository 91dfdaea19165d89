#pragma once

#include <string_view>
#include <vector>

#include "nobodyhome/solution.hpp"

namespace nobodyhome {

enum class Status {
  unique,
  multiple,
  none,
  unknown,  ///< A limit was reached first.
};

/// "unique", "multiple", "none" or "unknown".
std::string_view name_of(Status status);

struct Verdict {
  Status status = Status::unknown;
  /// None, one or two, each re-checked against the rules.
  std::vector<Solution> solutions;
};

}  // namespace nobodyhome
