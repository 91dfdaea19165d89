#include "encoder/rules/kit.hpp"

namespace nobodyhome {

// The rule only changes the layout, by which the bans on repeats go.
constinit const Rule rules::empty_cells{
    .name = "empty-cells",
    .shape = Shape::whole_grid,
    .words = {.meaning = "A cell may stay empty, and then counts as 0 in clues."},
    .needs = {.declare = [](Layout& layout) { layout.allow_empty_cells(); }},
    .check = {.faults = [](const Board& /*board*/) { return Faults(); }},
    .state = [](Scope& /*scope*/, const Clue& /*clue*/) {},
};

}  // namespace nobodyhome
