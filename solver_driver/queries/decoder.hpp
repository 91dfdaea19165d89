#pragma once

#include <optional>

#include "encoder/cnf/literal.hpp"
#include "encoder/rules/checker.hpp"

namespace nobodyhome {

/// The grid and clued digit that the true variables spell, unchecked. Nothing if a cell has no
/// digit or two, or there are two clued digits.
std::optional<Solution> spelt_by(const Literals& true_variables, int size);

/// The solution in a model, re-checked by plain code. Throws InternalError if it fails.
Solution decode(const Literals& true_variables, int size, const Checker& checker);

}  // namespace nobodyhome
