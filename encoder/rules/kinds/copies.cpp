#include "encoder/rules/kit.hpp"

namespace nobodyhome {
namespace {

bool clone_holds(const Board& board, const Clue& clue) {
  return board.values(clue.origin) == board.values(clue.cells);
}

void state_clone(Scope& scope, const Clue& clue) {
  for (std::size_t i = 0; i < clue.cells.size(); ++i)
    scope.require(equal(scope.value(clue.origin[i]), scope.value(clue.cells[i])));
}

bool palindrome_holds(const Board& board, const Clue& clue) {
  const std::vector<int> values = board.values(clue.cells);
  return std::equal(values.begin(), values.end(), values.rbegin());
}

void state_palindrome(Scope& scope, const Clue& clue) {
  const Vars line = scope.values(clue.cells);
  for (std::size_t i = 0; i < line.size() / 2; ++i)
    scope.require(equal(line[i], line[line.size() - 1 - i]));
}

std::string clone_says(const Puzzle& /*puzzle*/) {
  return "Shaded areas with the same capital letter are clones: two cells with the same label, "
         "such as A1, hold the same digit.";
}

}  // namespace

constinit const Rule rules::clone{
    .name = "clone",
    .shape = Shape::copy,
    .spelling = {.example = "r3c1 r3c2 -> r3c4 r3c5", .fpuzzles = {"clone"}},
    .words = {.meaning = "Cloned areas hold the same digits in the same places.",
              .says = clone_says},
    .look = {Look::Style::area},
    .check = {.holds = clone_holds},
    .state = state_clone,
};

constinit const Rule rules::palindrome{
    .name = "palindrome",
    .shape = Shape::line,
    .spelling = {.aliases = "palindrome-line",
                 .example = "r5c6 r6c7 r5c8",
                 .fpuzzles = {"palindrome"}},
    .words = {.meaning = "A thick grey line with no bulb reads the same in both directions."},
    .look = {Look::Style::line, "#BDBDBD", "", "grey"},
    .check = {.holds = palindrome_holds},
    .state = state_palindrome,
    .in_fog = {.state_guessed = state_by_length},
};

}  // namespace nobodyhome
