#include "encoder/rules/kit.hpp"

namespace nobodyhome {
namespace {

// The cells of a row, column or region.
using HouseOf = const Cells& (*)(const Layout&, Cell);

const Cells& column_around(const Layout& layout, Cell cell) { return layout.column(cell.column); }
const Cells& row_around(const Layout& layout, Cell cell) { return layout.row(cell.row); }
const Cells& region_around(const Layout& layout, Cell cell) {
  return layout.regions()[layout.region_of(cell).value()];
}

template <HouseOf house_of>
bool indexer_holds(const Board& board, const Clue& clue) {
  const Cells& house = house_of(board.layout(), clue.cell());
  const Range places{1, static_cast<int>(house.size())};
  if (!places.contains(board[clue.cell()])) return false;
  const Digit way_back = board[house[board[clue.cell()] - 1]];
  return way_back == blank || (places.contains(way_back) && house[way_back - 1] == clue.cell());
}

template <HouseOf house_of>
void state_indexer(Scope& scope, const Clue& clue) {
  const Cells& house = house_of(scope.layout(), clue.cell());
  const auto place = static_cast<int>(std::ranges::find(house, clue.cell()) - house.begin() + 1);
  scope.require(
      Element{scope.digit(clue.cell()), scope.digits(house), scope.model().constant(place)});
}

void state_box_indexer(Scope& scope, const Clue& clue) {
  if (!scope.layout().has_unknown_regions()) return state_indexer<region_around>(scope, clue);
  Model& model = scope.model();
  const auto names = [&](Cell from, Cell to) {
    return model.truth_of(equal(scope.digit(from), scope.place_in_region(to)));
  };
  AnyOf partners;
  for (const Cell other : scope.layout().cells())
    partners.truths.push_back(model.all_of({scope.share_a_region(clue.cell(), other),
                                            names(clue.cell(), other), names(other, clue.cell())}));
  scope.require(std::move(partners));
}

void require_two_leaders(const Layout& /*layout*/, Clue& clue) {
  if (clue.origin.size() != 2 || !clue.breaks.empty())
    refuse(Code::bad_clue, "the clue needs two cells before its \"->\", and one list after it");
}

bool value_indexer_holds(const Board& board, const Clue& clue) {
  const Digit place = board[clue.origin[1]];
  return place >= 1 && place <= std::ssize(clue.cells) &&
         board[clue.cells[place - 1]] == board[clue.origin[0]];
}

void state_value_indexer(Scope& scope, const Clue& clue) {
  scope.require(
      Element{scope.digit(clue.origin[1]), scope.digits(clue.cells), scope.digit(clue.origin[0])});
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
    .shape = Shape::cell,
    .form = {.excludes_extra_cells = true},
    .spelling = {.example = "r1c7",
                 .fpuzzles = {"rowindexer", FpuzzlesKey::Form::cells, "Row Indexer"}},
    .words = {.meaning = "A digit V in a green cell of row R puts R in row V of that column."},
    .look = {Look::Style::tint, "#7CC77C66", "", "green"},
    .needs = {.lacks = lacks_one_grid},
    .check = {.holds = indexer_holds<column_around>},
    .state = state_indexer<column_around>,
};

constinit const Rule rules::column_indexer{
    .name = "column-indexer",
    .shape = Shape::cell,
    .form = {.excludes_extra_cells = true},
    .spelling = {.example = "r1c8",
                 .fpuzzles = {"columnindexer", FpuzzlesKey::Form::cells, "Column Indexer"}},
    .words = {.meaning = "A digit V in a red cell of column C puts C in column V of that row."},
    .look = {Look::Style::tint, "#E87C7C66", "", "red"},
    .needs = {.lacks = lacks_one_grid},
    .check = {.holds = indexer_holds<row_around>},
    .state = state_indexer<row_around>,
};

constinit const Rule rules::box_indexer{
    .name = "box-indexer",
    .shape = Shape::cell,
    .form = {.excludes_extra_cells = true},
    .spelling = {.example = "r1c9",
                 .fpuzzles = {"boxindexer", FpuzzlesKey::Form::cells, "Box Indexer"}},
    .words = {.meaning = "A digit V in a blue cell at place P of its region puts P at place V.",
              .says = box_indexer_says},
    .look = {Look::Style::tint, "#7CB9E866", "", "blue"},
    .needs = {.regions = true},
    .check = {.holds = indexer_holds<region_around>},
    .state = state_box_indexer,
};

constinit const Rule rules::value_indexer{
    .name = "value-indexer",
    .shape = Shape::led,
    .form = {.prepare = require_two_leaders},
    .spelling = {.aliases = "value-indexing", .example = "r1c1 r1c2 -> r2c4 r2c5 r2c6"},
    .words =
        {.meaning =
             "In a value indexer, the second cell says at which place of the list the digit of the "
             "first cell stands."},
    .check = {.holds = value_indexer_holds},
    .state = state_value_indexer,
};

}  // namespace nobodyhome
