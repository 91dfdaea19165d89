#pragma once

#include "encoder/formats/guess/marks.hpp"
#include "encoder/puzzle/rule.hpp"

// Which rules a mark could stand for. That follows from their shapes and looks alone.

namespace nobodyhome::guess {

/// The kinds of the catalog and the library that are drawn in this form and need no unknowns.
std::vector<const Rule*> kinds_drawn_as(Form form);

/// The same for rules on the whole grid that are not drawn.
std::vector<const Rule*> rules_without_a_look();

/// Its name and its aliases.
std::vector<std::string_view> names_for(const Rule& rule);

/// The clue that the mark would be, with this value if it has no label. Throws InputError if its
/// label does not fit.
Clue clue_for(const Rule& rule, const Mark& mark, std::optional<int> value, const Layout& layout);

}  // namespace nobodyhome::guess
