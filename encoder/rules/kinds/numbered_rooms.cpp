#include "encoder/rules/kit.hpp"

namespace nobodyhome {
namespace {

Digit digit_in_target(const Board& board, const Clue& clue) {
  const Digit place = board[clue.cell()];
  return place >= 1 && place <= std::ssize(clue.cells) ? board[clue.cells[place - 1]] : blank;
}

bool mark_holds(const Board& board, const Clue& clue) {
  return !board.clued_digit() || board.clued_digit() == digit_in_target(board, clue);
}

void state_mark(Scope& scope, const Clue& clue) {
  scope.require(Element{scope.digit(clue.cell()), scope.digits(clue.cells), scope.clued_digit()});
}

bool room_holds(const Board& board, const Clue& clue) {
  return digit_in_target(board, clue) == clue.value() && mark_holds(board, clue);
}

void state_room(Scope& scope, const Clue& clue) {
  scope.require(Element{scope.digit(clue.cell()), scope.digits(clue.cells),
                        scope.model().constant(clue.value())});
  if (scope.clues().has(rules::hidden_digit)) scope.require(is(scope.clued_digit(), clue.value()));
}

bool stands_by_itself(const Puzzle& puzzle) { return !puzzle.has(rules::hidden_digit); }

std::string room_says(const Puzzle& puzzle) {
  return fmt::format(
      "A digit {}outside the grid stands in the X-th cell of that row or column, counted from the "
      "clue, where X "
      "is the digit nearest to the clue.{}",
      has_style(puzzle, Look::Style::number_outside) ? "in a diamond " : "",
      puzzle.has(rules::hidden_digit) ? " It is the clued digit." : "");
}

}  // namespace

constinit const Rule rules::mark{
    .name = "mark",
    .meaning = "A ? outside the grid is a clue that stands for the clued digit.",
    .example = "r0c1",
    .shape = Shape::outside,
    .look = {Look::Style::room_outside, "#000000"},
    .needs = {&rules::hidden_digit},
    .is_listed = never_listed,
    .holds = mark_holds,
    .state = state_mark,
};

constinit const Rule rules::numbered_room{
    .name = "numbered-room",
    .aliases = "numbered-rooms",
    .meaning =
        "A Numbered Rooms clue is the digit in the X-th cell from there, X being the first digit.",
    .example = "r0c2 = 4",
    .says = room_says,
    .shape = Shape::outside,
    .values = Values::digit,
    .look = {Look::Style::room_outside, "#000000"},
    .fpuzzles = {"numberedroom", FpuzzlesKey::Form::entries, "Numbered Room"},
    .is_listed = stands_by_itself,
    .holds = room_holds,
    .state = state_room,
};

}  // namespace nobodyhome
