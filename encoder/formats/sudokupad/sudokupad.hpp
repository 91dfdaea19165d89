#pragma once

#include "encoder/base/json_input.hpp"
#include "encoder/formats/read.hpp"

// SudokuPad's own format, called scl. It has a picture, a solution and prose, and almost no rules.
// All of this throws InputError.

namespace nobodyhome {

/// Whether a document that is neither f-puzzles' nor SudokuMaker's is one.
bool is_sudokupad(const Json& root);

/// JSON, if the text is in SudokuPad's shortened spelling of it.
std::optional<Json> from_shortened_spelling(std::string_view text);

/// One step of `read_puzzle`.
DocumentBuilder read_sudokupad(const Json& root, const ReadOptions& options);

struct SudokuPadOptions {
  /// Whether the clues ride along with their picture, so that the link reads back whole.
  bool has_own_part = true;
  /// Cells that hold two digits, which a player cannot enter.
  Cells unenterable{};
};

/// JSON on one line.
std::string write_sudokupad(const Document& document, const SudokuPadOptions& options = {});

}  // namespace nobodyhome
