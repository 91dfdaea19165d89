#pragma once

#include "encoder/base/json_input.hpp"
#include "encoder/formats/read.hpp"

// SudokuMaker's JSON. Both throw InputError.

namespace nobodyhome {

/// One step of `read_puzzle`.
DocumentBuilder read_sudokumaker(const Json& document, const ReadOptions& options);

struct SudokuMakerFile {
  /// On one line.
  std::string json;
  /// Of all that it has only as a drawing, or not at all.
  Diagnostics warnings;
};
SudokuMakerFile write_sudokumaker(const Document& document);

}  // namespace nobodyhome
