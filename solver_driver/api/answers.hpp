#pragma once

#include "encoder/document/document.hpp"
#include "nobodyhome/verdict.hpp"
#include "solver_driver/api/api.hpp"

// The parts that JSON results share.

namespace nobodyhome::api {

/// What every result about a puzzle starts with: its rules, and its title if it has one.
Message about(const Document& document, const Puzzle& puzzle);

Message json_of(const Cells& cells);
/// The other way round. Throws InputError.
Cells cells_in(const Message& names);
Message json_of(const std::vector<Clue>& clues);
Message json_of(const Layout& layout, const Solution& solution);
Message json_of(const Layout& layout, const std::vector<Solution>& solutions);
/// `about`, with the status and the solutions.
Message json_of(const Document& document, const Puzzle& puzzle, const Verdict& verdict);
Message json_of(const char* severity, const Diagnostic& diagnostic);

/// An item for each cell, row by row, with `hole` in the place of each hole. Further items are left
/// out.
Message by_cell(const Layout& layout, const Message& items, const Message& hole = {});
/// Takes an item for each slot from `first_slot` on, and puts those of the unknowns under their
/// names and in their shapes.
Message by_unknown(const Layout& layout, const Message& items, int first_slot,
                   const Message& hole = {});

}  // namespace nobodyhome::api
