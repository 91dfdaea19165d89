#include "encoder/rules/kinds/targets.hpp"
#include "encoder/rules/kit.hpp"

namespace nobodyhome {
namespace {

Digit digit_in_target(const Board& board, const Clue& clue) {
  const Digit place = board[clue.cell()];
  return place >= 1 && place <= std::ssize(clue.cells) ? board[clue.cells[place - 1]] : blank;
}

bool mark_holds(const Board& board, const Clue& clue) {
  return !clued_digit(board) || clued_digit(board) == digit_in_target(board, clue);
}

void state_mark(Scope& scope, const Clue& clue) {
  scope.require(Element{scope.digit(clue.cell()), scope.digits(clue.cells), clued_digit(scope)});
}

bool room_holds(const Board& board, const Clue& clue) {
  return digit_in_target(board, clue) == clue.value() && mark_holds(board, clue);
}

void state_room(Scope& scope, const Clue& clue) {
  scope.require(Element{scope.digit(clue.cell()), scope.digits(clue.cells),
                        scope.model().constant(clue.value())});
  if (scope.clues().has(rules::hidden_digit)) scope.require(is(clued_digit(scope), clue.value()));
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
    .shape = Shape::outside,
    .spelling = {.example = "r0c1"},
    .words = {.meaning = "A ? outside the grid is a clue that stands for the clued digit.",
              .is_listed = never_listed},
    .look = {Look::Style::room_outside, "#000000"},
    .needs = {.rules = {&rules::hidden_digit}},
    .check = {.holds = mark_holds},
    .state = state_mark,
};

constinit const Rule rules::numbered_room{
    .name = "numbered-room",
    .shape = Shape::outside,
    .values = Values::digit,
    .spelling = {.aliases = "numbered-rooms",
                 .example = "r0c2 = 4",
                 .fpuzzles = {"numberedroom", FpuzzlesKey::Form::entries, "Numbered Room"}},
    .words = {.meaning = "A Numbered Rooms clue is the digit in the X-th cell from there, X being "
                         "the first digit.",
              .says = room_says,
              .is_listed = stands_by_itself},
    .look = {Look::Style::room_outside, "#000000"},
    .check = {.holds = room_holds},
    .state = state_room,
};

}  // namespace nobodyhome
