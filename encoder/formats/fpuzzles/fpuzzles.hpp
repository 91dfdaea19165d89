#pragma once

#include <string>
#include <string_view>

#include "encoder/base/json_input.hpp"
#include "encoder/formats/read.hpp"

namespace nobodyhome {

/// One step of `read_puzzle`.
DocumentBuilder read_fpuzzles(const Json& root, const ReadOptions& options);

/// Where a key would make a player's program draw one clue over another, a link for players does
/// without it. JSON for programs never does.
enum class Audience { programs, players };

/// JSON on one line. Rules that f-puzzles lacks go into our own key, the prose and drawings.
/// Throws InputError for a grid that is not square.
std::string write_fpuzzles(const Document& document, Audience audience = Audience::programs);

/// Whether it holds settings or a player's entries that only f-puzzles has a place for.
bool has_fpuzzles_settings(const Document& document);
/// How many of its drawings f-puzzles can show only roughly.
int drawings_beyond_fpuzzles(const Document& document);

}  // namespace nobodyhome
