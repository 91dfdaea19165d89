#include "encoder/rules/kit.hpp"

namespace nobodyhome {
namespace {

bool given_holds(const Board& board, const Clue& clue) {
  return board.holds(clue.cell(), clue.value());
}

void state_given(Scope& scope, const Clue& clue) {
  scope.require(scope.holds(clue.cell(), clue.value()));
}

bool allowed_holds(const Board& board, const Clue& clue) {
  return std::ranges::count(clue.values, board[clue.cell()]) > 0;
}

void state_allowed(Scope& scope, const Clue& clue) {
  scope.require(passes(scope.digit_or_empty(clue.cell()), [listed = clue.values](int digit) {
    return std::ranges::binary_search(listed, digit);
  }));
}

}  // namespace

constinit const Rule rules::given{
    .name = "given",
    .shape = Shape::cell,
    .values = Values::digit,
    .spelling = {.aliases = "givens", .example = "r1c1 = 5"},
    .words = {.meaning = "A given digit stays as it is.", .is_listed = never_listed},
    .look = {Look::Style::digit, "#000000"},
    .check = {.holds = given_holds},
    .state = state_given,
};

constinit const Rule rules::allowed{
    .name = "allowed",
    .shape = Shape::cell,
    .values = Values::digits,
    .spelling = {.aliases = "candidates pencil-marks", .example = "r1c2 = 1 2 3"},
    .words = {.meaning = "A cell with small digits along its lower edge holds one of them."},
    .look = {Look::Style::small_digits, "#444444"},
    .check = {.holds = allowed_holds},
    .state = state_allowed,
};

}  // namespace nobodyhome
