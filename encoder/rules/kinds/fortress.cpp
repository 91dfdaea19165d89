#include "encoder/rules/board.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/shapes.hpp"

namespace nobodyhome {
namespace {

template <class Beats>
bool extreme_holds(const Board& board, const Clue& clue) {
  return std::ranges::all_of(
      board.clues().unmarked_neighbours(board.layout(), clue),
      [&](Cell cell) { return board[cell] == blank || Beats()(board[clue.cell()], board[cell]); });
}

void encode_minimum(Encoder& encoder, const Clue& clue) {
  for (const Cell cell : encoder.clues().unmarked_neighbours(encoder.layout(), clue)) {
    rise(encoder, clue.cell(), 1, cell);
  }
}

void encode_maximum(Encoder& encoder, const Clue& clue) {
  for (const Cell cell : encoder.clues().unmarked_neighbours(encoder.layout(), clue)) {
    rise(encoder, cell, 1, clue.cell());
  }
}

}  // namespace

constinit const Rule rules::minimum{
    .name = "minimum",
    .meaning = "A cell with inward arrows is smaller than each neighbour without them.",
    .shape = Shape::cell,
    .look = {Look::Style::inward_chevrons, "#88888844"},
    .fpuzzles = {"minimum"},
    .reads_gaps_of = {&rules::minimum},
    .holds = extreme_holds<std::less<>>,
    .encode = encode_minimum,
};

constinit const Rule rules::maximum{
    .name = "maximum",
    .aliases = "fortress",
    .meaning = "A cell with outward arrows is larger than each neighbour without them.",
    .shape = Shape::cell,
    .look = {Look::Style::outward_chevrons, "#66666666"},
    .fpuzzles = {"maximum"},
    .reads_gaps_of = {&rules::maximum},
    .holds = extreme_holds<std::greater<>>,
    .encode = encode_maximum,
};

}  // namespace nobodyhome
