#include "encoder/rules/kit.hpp"

namespace nobodyhome {
namespace {

// A line that closes or crosses itself has each of its cells once.
std::vector<Digit> sorted_digits(const Board& board, const Clue& clue) {
  std::vector<Digit> digits = board.values(distinct(clue.cells));
  std::ranges::sort(digits);
  return digits;
}

bool renban_holds(const Board& board, const Clue& clue) {
  return all_steps(sorted_digits(board, clue), [](Digit a, Digit b) { return b == a + 1; });
}

void state_renban(Scope& scope, const Clue& clue) {
  const Vars cells = scope.values(distinct(clue.cells));
  const int length = static_cast<int>(cells.size());
  Table runs = one_run(scope.model(), cells);
  scope.require(AllDifferent{cells});
  scope.require(std::move(runs));

  // Implied: a digit needs a near one in each other cell. It pays only on short lines.
  constexpr int longest_paired = 4;
  for (int i = 0; i < length && length <= longest_paired; ++i) {
    for (int j = 0; j < i; ++j)
      scope.require(related(cells[i], cells[j],
                            [length](int a, int b) { return a != b && std::abs(a - b) < length; }));
  }
}

void state_guessed_renban(Scope& scope, const Clue& /*clue*/, const GuessedLine& line) {
  Model& model = scope.model();
  const Range values = values_in_the_grid(scope);
  Truths starts_a_run;
  Truth last_is_used = !surely;
  for (int value = values.least; value <= values.most; ++value) {
    Truths holders;
    for (const GuessedLine::Place& place : line.places)
      holders.push_back(model.all_of({place.is_on, is(place.value, value)}));
    model.require(Count{holders, at_most(1)});
    const Truth is_used = model.any_of(std::move(holders));
    starts_a_run.push_back(model.all_of({is_used, !std::exchange(last_is_used, is_used)}));
  }
  model.when(line.is_whole(model), [&] { model.require(Count{starts_a_run, at_most(1)}); });
}

bool nabner_holds(const Board& board, const Clue& clue) {
  return all_steps(sorted_digits(board, clue), [](Digit a, Digit b) { return b > a + 1; });
}

void state_nabner(Scope& scope, const Clue& clue) {
  using State = Automaton::State;
  const Vars cells = scope.values(distinct(clue.cells));
  scope.require(AllDifferent{cells});
  // Counting the digits used spares the solver a pigeonhole argument on long lines. A state is
  // twice the count, plus 1 if the digit before was used.
  const auto next = [](int /*step*/, State state, int used) {
    return used == 1 && state % 2 == 1 ? std::nullopt
                                       : std::optional(2 * (state / 2 + used) + used);
  };
  scope.require(
      Automaton{uses_of(scope.model(), cells), next,
                [length = std::ssize(cells)](State state) { return state / 2 == length; }});
}

}  // namespace

constinit const Rule rules::renban{
    .name = "renban",
    .shape = Shape::line,
    .form = {.is_the_same_on_a_loop = true},
    .spelling = {.aliases = "renban-line",
                 .example = "r8c1 r8c2 r8c3",
                 .fpuzzles = {"renban", FpuzzlesKey::Form::entries, "Renban"}},
    .words = {.meaning =
                  "A pink line holds a run of consecutive digits in any order, without repeats.",
              .noun = "renban",
              .technique = "renban"},
    .look = {Look::Style::line, "#F29AF0", "", "pink"},
    .check = {.holds = renban_holds},
    .state = state_renban,
    .in_fog = {.state_guessed = state_guessed_renban},
};

constinit const Rule rules::nabner{
    .name = "nabner",
    .shape = Shape::line,
    .form = {.is_the_same_on_a_loop = true},
    .spelling = {.aliases = "nabner-line",
                 .example = "r8c4 r8c5 r8c6",
                 .fpuzzles = {"nabner", FpuzzlesKey::Form::entries, "Nabner"}},
    .words = {.meaning = "No two digits anywhere on a gold line are equal or consecutive."},
    .look = {Look::Style::line, "#DCCB45", "", "gold"},
    .check = {.holds = nabner_holds},
    .state = state_nabner,
    .in_fog = {RuleInFog::Parts::subsets_obey},
};

}  // namespace nobodyhome
