#pragma once

#include "encoder/model/differences.hpp"

namespace nobodyhome {

/// Adds what follows from long sums taken together: the difference of those that share many
/// variables, and the total of those that fill much of the same houses. Each binds only under the
/// conditions of the sums that it rests on.
void add_sum_combinations(Model& model, const Differences& differences);

}  // namespace nobodyhome
