#pragma once

#include "encoder/formats/read.hpp"

// SudokuMaker's JSON. Both throw InputError.

namespace nobodyhome {

/// Nothing if the JSON is another program's.
std::optional<DocumentBuilder> read_if_sudokumaker(std::string_view json,
                                                   const ReadOptions& options = {});

}  // namespace nobodyhome
