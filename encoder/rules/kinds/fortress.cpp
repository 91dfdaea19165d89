#include "encoder/rules/board.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/shapes.hpp"

namespace nobodyhome {
namespace {

bool in_every_puzzle(const Puzzle& /*puzzle*/) { return true; }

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
    .gaps_matter = in_every_puzzle,
    .holds = extreme_holds<std::less<>>,
    .encode = encode_minimum,
};

constinit const Rule rules::maximum{
    .name = "maximum",
    .meaning = "A cell with outward arrows is larger than each neighbour without them.",
    .shape = Shape::cell,
    .gaps_matter = in_every_puzzle,
    .holds = extreme_holds<std::greater<>>,
    .encode = encode_maximum,
};

}  // namespace nobodyhome
