#pragma once

#include <string>
#include <string_view>

#include "encoder/formats/read.hpp"
#include "encoder/puzzle/pointer.hpp"
#include "encoder/rules/catalog.hpp"

// The lines of the text format that hold clues. The readers throw InputError.

namespace nobodyhome {

/// Reads what follows the key: [ORIGIN ->] CELLS [= VALUES]. Returns whether the value is a ?.
bool read_clue(DocumentBuilder& builder, Named named, std::string_view text);

/// Reads a whole line as `clue_line` writes it.
void read_clue_line(DocumentBuilder& builder, std::string_view line);
/// Such as "cage: r1c1 r1c2 = 7".
std::string clue_line(const Clue& clue, bool asks_for_value = false);
inline std::string clue_line(const ClueItem& item) {
  return clue_line(item.clue, item.asks_for_value);
}

/// Reads lines as they would be read in a puzzle, without adding them to it.
class ClueLineReader {
 public:
  explicit ClueLineReader(const Puzzle& puzzle);

  std::vector<ClueItem> read(std::string_view line);

 private:
  DocumentBuilder scratch_;
};

/// Reads the marks, numbers and blanks along one side. For each clue it gives its part of `value`.
std::vector<std::string_view> read_rooms(Puzzle& puzzle, Side side, std::string_view value);

}  // namespace nobodyhome
