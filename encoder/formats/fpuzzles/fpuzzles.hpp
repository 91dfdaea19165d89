#pragma once

#include <string>
#include <string_view>

#include "encoder/formats/read.hpp"

namespace nobodyhome {

/// One step of `read_puzzle`.
Reading read_fpuzzles(std::string_view json, const ReadOptions& options);

/// Where a key would make a player's program draw one clue over another, a link for players does
/// without it. JSON for programs never does.
enum class Audience { programs, players };

/// JSON on one line. Rules that f-puzzles lacks go into our own key, the prose and drawings.
/// Throws InputError for a grid that is not square.
std::string write_fpuzzles(const Puzzle& puzzle, Audience audience = Audience::programs);

}  // namespace nobodyhome
