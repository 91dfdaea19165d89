#include "encoder/rules/kit.hpp"

namespace nobodyhome {
namespace {

bool arrow_holds(const Board& board, const Clue& clue) {
  if (clue.origin.size() == 1) return board.value(clue.origin.front()) == board.sum(clue.cells);
  std::string pill;
  for (const Cell cell : clue.origin) pill += std::to_string(board[cell]);
  return parse_number(pill) == board.sum(clue.cells);
}

// The digits of a pill, written one after the other. Any number above `most` becomes `most + 1`.
Var pill_number(Scope& scope, const Cells& pill, int most) {
  const auto append = [most](std::span<const int> parts) {
    return static_cast<int>(
        std::min<long long>(parts[0] * (parts[1] < 10 ? 10LL : 100LL) + parts[1], most + 1));
  };
  Var number = scope.digit(pill.front());
  for (const Cell cell : std::span(pill).subspan(1))
    number = scope.model().define(FunctionOf{{number, scope.digit(cell)}, append}, {0, most + 1});
  return number;
}

void state_arrow(Scope& scope, const Clue& clue) {
  const Terms shaft = terms_of(scope.values(clue.cells));
  const int most = std::max(scope.model().range_of(shaft).most, 0);
  scope.require(sum_is(shaft, clue.origin.size() == 1 ? scope.value(clue.origin.front())
                                                      : pill_number(scope, clue.origin, most)));
}

void state_guessed_arrow(Scope& scope, const Clue& /*clue*/, const GuessedLine& line) {
  Model& model = scope.model();
  const Range values = values_in_the_grid(scope);
  const Var circle = model.add_variable(values);
  Terms surplus{{circle, -1}};
  for (std::size_t i = 0; i < line.places.size(); ++i) {
    const GuessedLine::Place& place = line.places[i];
    const Truth is_the_circle =
        model.any_of({model.all_of({line.runs_forward, line.is_first(model, i)}),
                      model.all_of({!line.runs_forward, line.is_last(model, i)})});
    model.when(is_the_circle, [&] { model.require(equal(circle, place.value)); });
    surplus.push_back({place.value, 1, model.all_of({place.is_on, !is_the_circle})});
  }
  if (values.least >= 0) model.require(Linear{surplus, at_most(0)});
  model.when(line.is_whole(model), [&] { model.require(Linear{surplus, exactly(0)}); });
}

std::string arrow_says(const Puzzle& puzzle) {
  const auto has_pill = [](const Clue& clue) { return clue.origin.size() > 1; };
  std::vector<std::string> sentences;
  if (any_clue(puzzle, rules::arrow, std::not_fn(has_pill)))
    sentences.emplace_back("Digits along an arrow sum to the digit in its circle.");
  if (any_clue(puzzle, rules::arrow, has_pill))
    sentences.emplace_back(
        "Digits along an arrow from a pill sum to the number in the pill, read from left to right "
        "or downwards.");
  return joined(sentences, " ");
}

}  // namespace

constinit const Rule rules::arrow{
    .name = "arrow",
    .shape = Shape::arrow,
    .spelling = {.aliases = "pill-arrow", .example = "r4c7 -> r4c8 r4c9", .fpuzzles = {"arrow"}},
    .words = {.meaning = "Digits along an arrow sum to the digit in its circle, or to the number "
                         "written in its "
                         "pill.",
              .says = arrow_says},
    .look = {Look::Style::arrow, "#8A8A8A"},
    .check = {.holds = arrow_holds},
    .state = state_arrow,
    .in_fog = {.state_guessed = state_guessed_arrow},
};

}  // namespace nobodyhome
