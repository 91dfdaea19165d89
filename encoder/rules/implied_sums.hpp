#pragma once

#include "encoder/rules/encoder.hpp"

namespace nobodyhome {

/// States sums that follow from cages and houses together, which a SAT solver is slow to find by
/// itself. They add no meaning. Each binds only under the switches of the cages that it rests on.
void encode_implied_sums(Encoder& encoder, const Puzzle& puzzle, const Literals& switches);

}  // namespace nobodyhome
