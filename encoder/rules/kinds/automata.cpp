#include "encoder/rules/automata/automata.hpp"
#include "encoder/model/subsets.hpp"
#include "encoder/rules/kit.hpp"

// Between two parts of a line, an automaton reads one more symbol than there are digits.

namespace nobodyhome {
namespace {

void prepare_regex(const Layout& layout, Clue& clue) {
  if (!clue.code.machine)
    clue.code.machine = std::make_shared<const Nfa>(compile_regex(clue.code.text, layout.digits()));
}

void prepare_automaton(const Layout& layout, Clue& clue) {
  if (!clue.code.machine)
    clue.code.machine = std::make_shared<const Nfa>(unpack_nfa(clue.code.text));
  const auto reads_a_break = [&](const Nfa::State& state) {
    return std::ranges::any_of(
        state.moves, [&](Nfa::Move move) { return move.symbol >= layout.digits().count(); });
  };
  if (!clue.breaks.empty() && std::ranges::none_of(clue.code.machine->states, reads_a_break))
    refuse(Code::bad_automaton, "the line has a break, but its automaton has no move for one");
}

bool machine_accepts(const Board& board, const Clue& clue) {
  const std::vector<Nfa::State>& states = clue.code.machine->states;
  const Range digits = board.layout().digits();
  std::vector<int> word = board.digits(clue.cells);
  int inserted = 0;
  for (const int place : clue.breaks)
    word.insert(word.begin() + place + inserted++, digits.most + 1);

  std::set<const Nfa::State*> live;
  for (const Nfa::State& state : states) {
    if (state.starts) live.insert(&state);
  }
  for (const int letter : word) {
    std::set<const Nfa::State*> after;
    for (const Nfa::State* state : live) {
      for (const Nfa::Move move : state->moves) {
        if (move.symbol + digits.least == letter) after.insert(&states[move.target]);
      }
    }
    live = std::move(after);
  }
  return std::ranges::any_of(live, &Nfa::State::accepts);
}

void state_machine(Scope& scope, const Clue& clue) {
  const Range digits = scope.layout().digits();
  const std::shared_ptr<const Nfa> machine = clue.code.machine;
  Vars line;
  const std::vector<Cells> parts = clue.parts();
  for (const Cells& part : parts) {
    if (&part != parts.data()) line.push_back(scope.model().constant(digits.most + 1));
    for (const Cell cell : part) line.push_back(scope.digit(cell));
  }
  std::vector<int> starts;
  for (int state = 0; state < std::ssize(machine->states); ++state) {
    if (machine->states[state].starts) starts.push_back(state);
  }
  const auto next = [machine, least = digits.least](int state, int value, std::vector<int>& found) {
    for (const Nfa::Move move : machine->states[state].moves) {
      if (move.symbol == value - least) found.push_back(move.target);
    }
  };
  scope.require(determinised(
      std::move(line), {digits.least, digits.most + 1},
      {std::move(starts), next, [machine](int state) { return machine->states[state].accepts; }}));
}

}  // namespace

constinit const Rule rules::regex{
    .name = "regex",
    .shape = Shape::list,
    .values = Values::code,
    .form = {.prepare = prepare_regex},
    .spelling = {.example = "r1c1 r1c2 r1c3 r1c4 = [1-3]+(4|56).?"},
    .words = {.meaning = "The digits of the cells, in order, match a regular expression, in which "
                         "A stands for 10."},
    .check = {.holds = machine_accepts},
    .state = state_machine,
};

constinit const Rule rules::automaton{
    .name = "automaton",
    .shape = Shape::parts,
    .values = Values::code,
    .form = {.may_be_empty = true, .prepare = prepare_automaton},
    .spelling = {.aliases = "nfa", .example = "r1c1 r1c2 = QPfXqA"},
    .words = {.meaning = "An automaton, written as Interactive Sudoku Solver writes it, accepts "
                         "the digits of the "
                         "cells in order. A bar is a break."},
    .check = {.holds = machine_accepts},
    .state = state_machine,
};

}  // namespace nobodyhome
