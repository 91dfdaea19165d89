#pragma once

#include <optional>

#include "encoder/cnf/literal.hpp"
#include "encoder/formula/variables.hpp"
#include "encoder/rules/checker.hpp"

namespace nobodyhome {

/// The solution in a model, re-checked by plain code. Throws InternalError if it fails.
Solution decode(const Literals& true_variables, const Variables& variables, const Checker& checker);

}  // namespace nobodyhome
