#pragma once

#include "encoder/presolve/implied_sums.hpp"

namespace nobodyhome {

/// What follows from long sums taken together: the difference of those that share many
/// variables, and the total of those that fill much of the same houses.
std::vector<ImpliedSum> sum_combinations_in(const Model& model, const Differences& differences);

}  // namespace nobodyhome
