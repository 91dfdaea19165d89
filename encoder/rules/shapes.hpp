#pragma once

#include <functional>

#include "encoder/rules/encoder.hpp"

// The shapes of constraint that most rules are made of.
namespace nobodyhome {

/// The cell holds a digit that passes the test.
void restrict_cell(Encoder& encoder, Cell cell, const std::function<bool(Digit)>& allowed);

/// The digits of two cells pass the test. Each digit of one needs a partner in the other.
void relate(Encoder& encoder, Cell a, Cell b, const std::function<bool(Digit, Digit)>& allowed);

/// Two cells hold the same digit.
void same_digit(Encoder& encoder, Cell a, Cell b);

/// Two cells hold different digits.
void different_digits(Encoder& encoder, Cell a, Cell b);

/// No digit repeats among the cells, which must be distinct.
void all_different(Encoder& encoder, const Cells& cells);

/// `cell` says at which place of a house `digit` stands.
void index_into(Encoder& encoder, Cell cell, const Cells& house, Digit digit);

/// The digit in `low` plus `gap` is at most the digit in `high`.
void rise(Encoder& encoder, Cell low, int gap, Cell high);

/// The cells, which may repeat, add up to `total`.
void sum_to(Encoder& encoder, const Cells& cells, int total);

/// The lists of cells all have the same sum.
void equal_sums(Encoder& encoder, const std::vector<Cells>& lists);

}  // namespace nobodyhome
