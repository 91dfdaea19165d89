#include <cstdlib>

#include "encoder/rules/kit.hpp"

namespace nobodyhome {
namespace {

int half_the_digits(const Layout& layout) { return layout.written_digits().count() / 2; }

bool lockout_holds(const Board& board, const Clue& clue) {
  const std::vector<Digit> digits = board.values(clue.cells);
  const auto [low, high] = std::minmax(digits.front(), digits.back());
  for (std::size_t i = 1; i + 1 < digits.size(); ++i) {
    if (digits[i] >= low && digits[i] <= high) return false;
  }
  return digits.size() == 1 || high - low >= value_or_usual(board.layout(), clue);
}

void state_lockout(Scope& scope, const Clue& clue) {
  const Vars line = scope.values(clue.cells);
  if (line.size() < 2) return;
  scope.require(related(line.front(), line.back(),
                        [gap = value_or_usual(scope.layout(), clue)](int a, int b) {
                          return a + gap <= b || b + gap <= a;
                        }));
  for (const Var inner : std::span(line).subspan(1, line.size() - 2)) {
    const auto lies = [&](bool below) {
      return scope.model().option([&] {
        for (const Var end : {line.front(), line.back()})
          scope.require(below ? rises(inner, end) : rises(end, inner));
      });
    };
    scope.require(AnyOf{{lies(true), lies(false)}});
  }
}

std::string lockout_says(const Puzzle& puzzle) {
  const auto numbered = [](const Clue& clue) { return !clue.values.empty(); };
  std::string gap = std::to_string(half_the_digits(puzzle.layout));
  if (any_clue(puzzle, rules::lockout, numbered))
    gap = "the number on the line" + (any_clue(puzzle, rules::lockout, std::not_fn(numbered))
                                          ? ", or " + gap + " if it has none"
                                          : "");
  return fmt::format(
      "Digits in two diamonds that a line joins differ by at least {}. Each digit on the line is "
      "smaller than both or larger than both.",
      gap);
}

}  // namespace

constinit const Rule rules::lockout{
    .name = "lockout",
    .shape = Shape::line,
    .values = Values::other_number,
    .form = {.usual_value = half_the_digits},
    .spelling = {.aliases = "lockout-line",
                 .example = "r6c4 r6c5 r6c6",
                 .fpuzzles = {"lockout", FpuzzlesKey::Form::entries, "Lockout"}},
    .words = {.meaning =
                  "Two joined diamonds differ by at least the line's number, or else by half the "
                  "number of "
                  "digits, rounded down. Digits on the line lie strictly outside their range.",
              .says = lockout_says},
    .look = {Look::Style::line_between_diamonds, "#2B3FD6"},
    .check = {.holds = lockout_holds},
    .state = state_lockout,
    .in_fog = {.state_guessed = state_by_ends},
};

}  // namespace nobodyhome
