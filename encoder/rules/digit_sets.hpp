#pragma once

#include <bitset>
#include <vector>

#include "encoder/rules/encoder.hpp"

// Constraints on which digits a clue uses, whatever their order. `used` has a literal for each
// digit from 1 to N.
namespace nobodyhome {

using DigitSet = std::bitset<max_size + 1>;

/// The digits used are exactly one of the sets. Returns the selector of each.
Literals use_one_of(Cnf& cnf, Clause used, const std::vector<DigitSet>& sets);

/// The digits used add up to `total`, and `counts[k]` is true if there are k of them. At most one
/// of the counts may be true.
void used_digits_sum_to(Cnf& cnf, Clause used, Clause counts, int total);

/// For each digit, whether it stands at a place of the house for which `inside` is true.
Literals digits_inside(Encoder& encoder, const Cells& house, Clause inside);

/// Cells that are known to hold different digits add up to `total`.
void different_digits_sum_to(Encoder& encoder, const Cells& cells, int total);

}  // namespace nobodyhome
