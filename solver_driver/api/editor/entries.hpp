#pragma once

#include "encoder/formats/text/clue_lines.hpp"
#include "solver_driver/api/api.hpp"

// The items of a draft, as an editor lists and handles them.

namespace nobodyhome::api {

/// As it stands in the text, but tidied.
std::string listed_line(const Item& item);

/// The cells at which it is drawn, or around its points.
Cells places_of(const Item& item);

/// The clue of an item, with any value if it is switched off for lack of one. Nothing for an item
/// of another sort.
std::optional<Clue> clue_in(const Item& item, ClueLineReader& reader);
/// The same for a line with no value, such as "sandwich: r0c4".
std::optional<Clue> clue_with_any_value(const std::string& line, ClueLineReader& reader);

/// The `restyle:` and `hide:` lines that name just this clue.
std::vector<const Item*> own_looks_of(const Clue& clue, const Document& document);

/// The clues, and after them the lines that are switched off and are no clue.
Message clue_entries(const Reading& reading);
/// The drawings, looks, triggers of fog and subgrids.
Message extra_entries(const Reading& reading);

}  // namespace nobodyhome::api
