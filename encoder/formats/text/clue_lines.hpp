#pragma once

#include <string>
#include <string_view>

#include "encoder/formats/read.hpp"
#include "encoder/puzzle/pointer.hpp"
#include "encoder/rules/catalog.hpp"

// The lines of the text format that hold clues. The readers throw InputError.

namespace nobodyhome {

/// Reads what follows the key: [ORIGIN ->] CELLS [= VALUES].
void read_clue(Reading& reading, Named named, std::string_view text);

/// Reads a whole line as `clue_line` writes it.
void read_clue_line(Reading& reading, std::string_view line);
/// Such as "cage: r1c1 r1c2 = 7". A muted clue has ? as its value.
std::string clue_line(const Clue& clue);

/// Reads the marks, numbers and blanks along one side.
void read_rooms(Puzzle& puzzle, Side side, std::string_view value);

}  // namespace nobodyhome
