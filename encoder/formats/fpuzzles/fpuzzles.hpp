#pragma once

#include <string>
#include <string_view>

#include "encoder/formats/read.hpp"

namespace nobodyhome {

/// One step of `read_puzzle`.
Reading read_fpuzzles(std::string_view json, const ReadOptions& options);

/// JSON on one line. Rules that f-puzzles lacks go into our own key, the prose and drawings.
std::string write_fpuzzles(const Puzzle& puzzle);

}  // namespace nobodyhome
