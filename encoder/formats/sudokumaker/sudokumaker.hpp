#pragma once

#include "encoder/formats/read.hpp"

// SudokuMaker's JSON. Both throw InputError.

namespace nobodyhome {

bool is_sudokumaker(std::string_view json);

Reading read_sudokumaker(std::string_view json, const ReadOptions& options = {});

}  // namespace nobodyhome
