#pragma once

#include "encoder/formats/sudokupad/sudokupad.hpp"

// What the reader and the writer of scl are made of. The readers throw InputError.

namespace nobodyhome::sudokupad {

/// In the order of `Drawing::Layer`.
inline constexpr std::array<std::string_view, 6> layer_names{
    "underlay", "arrows", "cages", "cell-grids", "overlay", "cell-givens"};

/// Adds a drawing with one place to the list that it belongs in.
void add_entry(OrderedJson& root, const Drawing& drawing);
OrderedJson pairs_of(const Cells& cells);

/// The character for a digit in a solution: above 9 a small letter.
char character_for(Digit digit);

/// Holds the puzzle as text, with a checksum of all that a player sees of it.
inline constexpr const char* own_part = "nobodyhome";
OrderedJson own_part_for(const Document& document, const Json& picture, bool with_solution);

struct OwnPart {
  DocumentBuilder builder;
  /// Whether the picture is no longer the one that it was written with.
  bool is_outdated;
};
OwnPart read_own_part(const Json& root, const ReadOptions& options);

/// A text or a number as text, and anything else as none.
std::string words_at(const Json& object, const char* key);
/// Reads a list of [row, column]. Those outside the rectangle are passed over, as by the player.
Cells cells_at(const Json& pairs, const Block& bounds);

/// The lines of SVG path data, with curves cut into short steps. Points are in pixels.
std::vector<std::vector<Point>> lines_of_path(std::string_view data);

/// Reads the lines, arrows, underlays and overlays. In an early export of SudokuMaker's, every fill
/// is half transparent.
void read_drawings(DocumentBuilder& builder, const Json& root, bool is_an_early_export);
/// How a cage that is not hidden looks.
Drawings drawings_of_cage(const Json& cage, const Cells& cells);

/// What a document shows of its grid.
struct Grid {
  GridSize size;
  /// For each place of the rectangle, its character in the solution; empty if there is none.
  std::string solution{};
  std::map<Cell, Digit> givens{};
  std::vector<Cells> regions{};
  /// The cages that are hidden and have no repeats.
  std::vector<Cells> hidden_sets{};
  /// Places that must be cells, since a player has something to do there.
  std::set<Cell> in_use{};
  bool checks_rows = true;

  /// Blank if the solution has no digit there.
  [[nodiscard]] Digit digit_at(Cell cell) const;
  [[nodiscard]] bool repeats_in(const Cells& cells) const;
};

/// The digit that a character stands for; blank if none.
Digit digit_for(char character);

/// With the layout that the grid shows plainly, and its further sets as hidden clues. If the
/// solution must fit, rows and columns hold only if it obeys them all.
DocumentBuilder builder_for(const Grid& grid, bool solution_must_fit);

}  // namespace nobodyhome::sudokupad
