#include "encoder/rules/areas.hpp"
#include "encoder/rules/kit.hpp"

namespace nobodyhome {
namespace {

void default_to_the_grid(const Layout& layout, Clue& clue) {
  if (clue.cells.empty()) clue.cells = layout.cells();
}

bool connected_holds(const Board& board, const Clue& clue) {
  Cells area = clue.cells;
  std::erase_if(area, [&](Cell cell) { return std::ranges::count(clue.values, board[cell]) == 0; });
  return !area.empty() && is_one_area(board.layout(), area);
}

void state_connected(Scope& scope, const Clue& clue) {
  Connected area{{}, edges_among(scope.layout(), clue.cells)};
  area.faces = faces_among(scope.layout(), clue.cells);
  for (const Cell cell : clue.cells)
    area.nodes.push_back(
        is_among(scope.model(), scope.digit(cell), {clue.values.begin(), clue.values.end()}));
  scope.require(AnyOf{area.nodes});
  scope.require(std::move(area));
}

}  // namespace

constinit const Rule rules::connected{
    .name = "connected",
    .shape = Shape::group,
    .values = Values::digits,
    .form = {.may_be_empty = true, .prepare = default_to_the_grid},
    .spelling = {.aliases = "connected-values", .example = "= 1 3 5 7 9"},
    .words = {.meaning = "The cells that hold one of the listed digits form one area, joined by "
                         "edges, and there is "
                         "at least one. With no cells named, the whole grid is meant."},
    .check = {.holds = connected_holds},
    .state = state_connected,
};

}  // namespace nobodyhome
