#pragma once

#include "encoder/rules/catalog.hpp"
#include "solver_driver/api/api.hpp"

// How clues are drawn in an editor, so that its page need know no rule.

namespace nobodyhome::api {

/// For each kind of clue that the puzzle can have: how to draw one, and a small picture.
Message tools_for(const Puzzle& puzzle);

/// The rules on the whole grid that it could have, each with its sentence.
Message grid_rules_for(const Puzzle& puzzle);

/// The line for a clue whose cells were picked in this order, with a value as it was typed. Throws
/// InputError.
std::string drawn_line(const Puzzle& puzzle, std::string_view kind, const Cells& picks,
                       std::string_view value);
/// The same for one whose cells are sorted into its parts already.
std::string drawn_line(const Puzzle& puzzle, std::string_view kind, const Cells& origin,
                       const std::vector<Cells>& parts, std::string_view value);

/// The clue's rule, with the preset that has its value if there is one.
Named kind_of(const Clue& clue, const Layout& layout);
/// The name of the tool that draws such a clue.
std::string_view tool_of(const Clue& clue, const Layout& layout);

/// For completion in a text: the `keys` of lines, the `names` in expressions, and the `shapes` of
/// looks.
Message words_for(const Puzzle& puzzle);

}  // namespace nobodyhome::api
