#pragma once

#include "encoder/rules/encoder.hpp"

namespace nobodyhome {

/// Rules out each digit that is already placed from the rest of its cell and houses. This adds no
/// meaning; it lets later clauses shrink.
void strike_placed_digits(Encoder& encoder);

/// One digit in each cell, and each digit once in each house.
void encode_sudoku(Encoder& encoder);

/// One selector is true under the hidden-digit rule, and none otherwise.
void encode_selectors(Encoder& encoder);

}  // namespace nobodyhome
