#pragma once

#include "encoder/formats/picture/figures.hpp"
#include "encoder/puzzle/scope.hpp"
#include "solver_driver/fog/light.hpp"

namespace nobodyhome::fog {

/// Clues that look alike but for their labels. A player takes a usual manner of drawing for granted
/// only if the whole family keeps to it.
using Family = std::vector<const Portrait*>;

/// Whether they are of one kind and have no labels, so that any part of one shows what it says.
bool are_alike(const Family& family);

/// Whether the clue has a label, and that lies on lit cells among these.
bool shows_its_label(const Portrait& portrait, const Cells& cells, const Light& light);

/// Cuts cells into the parts that edges join. The parts and their cells are in reading order.
std::vector<Cells> joined_parts(const Cells& cells);

/// Makes later constraints come from this clue of the puzzle.
using Blame = std::function<void(const Clue&)>;

/// Whether it is drawn as one line between touching cells, so that its ends can be seen.
bool is_a_line(const Portrait& portrait);
/// Whether all are, and none is a loop or has a bulb of several cells.
bool are_lines(const Family& family);
/// Whether it is all lit, and runs along no line of its family that goes on into the dark.
bool can_be_followed(const Portrait& line, const Family& family, const Light& light);
/// States what the lit parts of such lines tell a player, leaving out those that can be followed.
void state_lit_lines(Scope& scope, const Family& family, const Light& light, const Blame& blame);

/// Whether each of its cages is joined by edges.
bool are_cages(const Family& family);
/// The same for such cages.
void state_lit_cages(Scope& scope, const Family& family, const Light& light, const Blame& blame);

}  // namespace nobodyhome::fog
