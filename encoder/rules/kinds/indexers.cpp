#include "encoder/rules/board.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/shapes.hpp"
#include "encoder/rules/wording.hpp"

namespace nobodyhome {
namespace {

bool blank_or(Digit found, Digit wanted) { return found == blank || found == wanted; }

bool row_indexer_holds(const Board& board, const Clue& clue) {
  const Cell cell = clue.cell();
  return blank_or(board[{board[cell], cell.column}], cell.row);
}

void encode_row_indexer(Encoder& encoder, const Clue& clue) {
  const Cell cell = clue.cell();
  index_into(encoder, cell, encoder.layout().column(cell.column), cell.row);
}

bool column_indexer_holds(const Board& board, const Clue& clue) {
  const Cell cell = clue.cell();
  return blank_or(board[{cell.row, board[cell]}], cell.column);
}

void encode_column_indexer(Encoder& encoder, const Clue& clue) {
  const Cell cell = clue.cell();
  index_into(encoder, cell, encoder.layout().row(cell.row), cell.column);
}

const Cells& region_around(const Layout& layout, Cell cell) {
  return layout.regions()[layout.region_of(cell).value()];
}

bool box_indexer_holds(const Board& board, const Clue& clue) {
  const Cells& region = region_around(board.layout(), clue.cell());
  const Digit way_back = board[region[board[clue.cell()] - 1]];
  return way_back == blank || region[way_back - 1] == clue.cell();
}

void encode_box_indexer(Encoder& encoder, const Clue& clue) {
  const Cells& region = region_around(encoder.layout(), clue.cell());
  const auto place = std::ranges::find(region, clue.cell()) - region.begin() + 1;
  index_into(encoder, clue.cell(), region, static_cast<Digit>(place));
}

std::string box_indexer_says(const Puzzle& puzzle) {
  return fmt::format(
      "Count the cells of each {0} in reading order. A digit V in a blue cell that is number P of "
      "its {0} "
      "puts P in cell number V.",
      puzzle.layout.region_word());
}

}  // namespace

constinit const Rule rules::row_indexer{
    .name = "row-indexer",
    .meaning = "A digit V in a green cell of row R puts R in row V of that column.",
    .shape = Shape::cell,
    .look = {Look::Style::tint, "#7CC77C66"},
    .fpuzzles = {"rowindexer", FpuzzlesKey::Form::cells, "Row Indexer"},
    .holds = row_indexer_holds,
    .encode = encode_row_indexer,
};

constinit const Rule rules::column_indexer{
    .name = "column-indexer",
    .meaning = "A digit V in a red cell of column C puts C in column V of that row.",
    .shape = Shape::cell,
    .look = {Look::Style::tint, "#E87C7C66"},
    .fpuzzles = {"columnindexer", FpuzzlesKey::Form::cells, "Column Indexer"},
    .holds = column_indexer_holds,
    .encode = encode_column_indexer,
};

constinit const Rule rules::box_indexer{
    .name = "box-indexer",
    .meaning = "A digit V in a blue cell at place P of its region puts P at place V.",
    .says = box_indexer_says,
    .shape = Shape::cell,
    .look = {Look::Style::tint, "#7CB9E866"},
    .fpuzzles = {"boxindexer", FpuzzlesKey::Form::cells, "Box Indexer"},
    .rests_on_regions = true,
    .holds = box_indexer_holds,
    .encode = encode_box_indexer,
};

}  // namespace nobodyhome
