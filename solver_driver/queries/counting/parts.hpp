#pragma once

#include <vector>

#include "encoder/cnf/literal.hpp"
#include "encoder/puzzle/puzzle.hpp"

namespace nobodyhome {

inline constexpr int max_parts = 1'000'000;

/// Part `index` of `count`, from 1.
struct Part {
  int index = 1;
  int count = 1;
};

/// Reads "2/8". Throws InputError.
Part read_part(std::string_view text);

/// Raise this whenever `cubes_of` changes, so that parts of two splits are never added up.
inline constexpr int split_version = 1;

/// The lists of facts whose solutions make up one part. Every solution agrees with exactly one list
/// of one part. The split depends on the givens alone, so any machine and solver make the same one.
std::vector<Literals> cubes_of(const Puzzle& puzzle, Part part);

}  // namespace nobodyhome
