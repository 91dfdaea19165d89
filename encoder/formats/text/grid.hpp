#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "encoder/puzzle/layout.hpp"
#include "nobodyhome/solution.hpp"

namespace nobodyhome {

struct NumberedLine {
  int number;
  std::string_view text;
};

/// Reads a grid, blanks and all, as people type or paste it.
Solution read_grid(const std::vector<NumberedLine>& lines, std::vector<std::string>& warnings);

/// The grid with its boxes marked, in lines that `read_grid` reads.
std::string write_grid(const Layout& layout, const std::vector<Digit>& digits);

/// The digits side by side: touching up to 9x9, and with spaces above.
std::string digits_in_a_line(std::span<const Digit> digits, int size);

}  // namespace nobodyhome
