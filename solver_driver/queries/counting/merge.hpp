#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "encoder/puzzle/puzzle.hpp"

namespace nobodyhome {

/// A checksum of all that decides which solutions each part has. It guards against mix-ups, not
/// against forgery.
std::string fingerprint_of(const Puzzle& puzzle);

/// Adds up JSON answers of `count --part`, one a line. Throws InputError unless they are all the
/// parts of one split of this puzzle, each once and each complete.
std::uint64_t total_of_parts(const Puzzle& puzzle, std::string_view answers);

}  // namespace nobodyhome
