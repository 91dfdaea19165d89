#include "encoder/rules/board.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/encoder.hpp"

namespace nobodyhome {
namespace {

template <int remainder>
bool parity_holds(const Board& board, const Clue& clue) {
  return board[clue.cell()] % 2 == remainder;
}

template <Digit first_forbidden>
void forbid_every_other_digit(Encoder& encoder, const Clue& clue) {
  for (Digit digit = first_forbidden; digit <= encoder.size(); digit += 2) {
    encoder.add({~encoder.holds(clue.cell(), digit)});
  }
}

}  // namespace

constinit const Rule rules::odd{
    .name = "odd",
    .meaning = "A grey circle holds an odd digit.",
    .shape = Shape::cell,
    .look = {Look::Style::disc, "#CFCFCF"},
    .fpuzzles = {"odd"},
    .holds = parity_holds<1>,
    .encode = forbid_every_other_digit<2>,
};

constinit const Rule rules::even{
    .name = "even",
    .meaning = "A grey square holds an even digit.",
    .shape = Shape::cell,
    .look = {Look::Style::block, "#CFCFCF"},
    .fpuzzles = {"even"},
    .holds = parity_holds<0>,
    .encode = forbid_every_other_digit<1>,
};

}  // namespace nobodyhome
