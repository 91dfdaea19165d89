#include "encoder/rules/kit.hpp"

namespace nobodyhome {
namespace {

Faults digits_their_own_distance_apart(const Board& board) {
  Faults faults;
  for (const Cell a : board.layout().cells()) {
    for (const Cell b : board.layout().cells()) {
      if (a < b && board[a] == board[b] &&
          board[a] == std::abs(a.row - b.row) + std::abs(a.column - b.column))
        faults.push_back({{a, b},
                          fmt::format("{0} and {1} hold {2} and are {2} steps apart", name_of(a),
                                      name_of(b), board[a])});
    }
  }
  return faults;
}

void state_anti_taxicab(Scope& scope, const Clue& /*clue*/) {
  for (Digit digit = 1; digit <= scope.layout().digits().most; ++digit) {
    std::vector<Step> steps{{0, digit}, {digit, 0}};
    for (int down = 1; down < digit; ++down)
      steps.insert(steps.end(), {{down, digit - down}, {down, down - digit}});
    for (const auto& [a, b] : scope.layout().pairs(steps))
      scope.require(AnyOf{{!is(scope.digit(a), digit), !is(scope.digit(b), digit)}});
  }
}

}  // namespace

constinit const Rule rules::anti_taxicab{
    .name = "anti-taxicab",
    .shape = Shape::whole_grid,
    .words = {.meaning = "Two cells that hold the digit X are never exactly X steps apart, "
                         "counting steps along "
                         "rows and columns."},
    .check = {.faults = digits_their_own_distance_apart},
    .state = state_anti_taxicab,
};

}  // namespace nobodyhome
