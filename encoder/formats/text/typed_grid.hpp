#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "encoder/base/diagnostic.hpp"
#include "encoder/document/item.hpp"

namespace nobodyhome {

struct NumberedLine {
  int number;
  std::string_view text;
};
using NumberedLines = std::vector<NumberedLine>;

/// What a file, or the puzzle of a solution, says of its grid.
struct GridHint {
  std::optional<GridSize> size{};
  std::optional<Range> digits{};
  /// If it has subgrids or holes. Then the other two are known too.
  std::optional<Canvas> canvas{};

  static GridHint of(const Layout& layout) {
    return {layout.grid_size(), layout.digits(),
            layout.is_one_grid() ? std::nullopt : std::optional<Canvas>(layout)};
  }

  [[nodiscard]] bool has_zero() const { return digits && digits->contains(0); }
};

/// A grid as it was typed, before it is known whether 0 is a digit.
struct TypedGrid {
  struct Entry {
    int line;
    /// None for a blank, and several for pencil marks.
    std::vector<int> numbers;
    /// Its part of the text, or a null view.
    std::string_view typed{};
  };

  GridSize size;
  /// Holes included.
  std::vector<Entry> cells{};
  GridText::Spelling spelling = GridText::Spelling::numbers;

  [[nodiscard]] bool has_letters() const {
    return spelling == GridText::Spelling::letters_from_one ||
           spelling == GridText::Spelling::letters_from_ten;
  }
};

/// Reads the lines of a grid, blanks and all, as people type or paste it. Nothing if they hold only
/// frames and space. Throws InputError.
std::optional<TypedGrid> read_grid(const NumberedLines& lines, const GridHint& hint,
                                   Diagnostics& warnings);

/// The same for a grid of up to 9x9 that lists each cell's candidates; nothing for any other.
std::optional<TypedGrid> read_pencil_marks(const NumberedLines& lines, const GridHint& hint);

/// Whether the grid counts from 0 without saying so. Warns where that is only possible, and throws
/// InputError where a guess would be too bold.
bool counts_from_zero(const TypedGrid& grid, const Layout& layout, Diagnostics& warnings);

/// Each cell's digits, where 0 is a blank unless the layout has that digit. Throws InputError.
std::vector<std::vector<Digit>> digits_of(const TypedGrid& grid, const Layout& layout);

/// The same for a grid with at most one digit in each cell.
std::vector<Digit> single_digits_of(const TypedGrid& grid, const Layout& layout);

}  // namespace nobodyhome
