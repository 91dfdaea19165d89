#pragma once

#include "encoder/puzzle/puzzle.hpp"
#include "nobodyhome/verdict.hpp"
#include "solver_driver/api/api.hpp"

// The parts that JSON results share.

namespace nobodyhome::api {

/// What every result about a puzzle starts with: its rules, and its title if it has one.
Message about(const Puzzle& puzzle);

Message json_of(const Cells& cells);
Message json_of(const std::vector<Clue>& clues);
Message json_of(const Layout& layout, const Solution& solution);
Message json_of(const Layout& layout, const std::vector<Solution>& solutions);
/// `about`, with the status and the solutions.
Message json_of(const Puzzle& puzzle, const Verdict& verdict);

/// The items in rows of that length.
Message in_rows(const Message& items, int columns);
/// One item for each extra cell, under the names of their groups and in their shapes.
Message by_unknown(const Layout& layout, const Message& items);

}  // namespace nobodyhome::api
