#include "encoder/cnf/state_machine.hpp"
#include "encoder/rules/board.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/digit_sets.hpp"
#include "encoder/rules/shapes.hpp"

namespace nobodyhome {
namespace {

// A line that closes or crosses itself has each of its cells once.
std::vector<Digit> sorted_digits(const Board& board, const Clue& clue) {
  std::vector<Digit> digits = board.digits(distinct(clue.cells));
  std::ranges::sort(digits);
  return digits;
}

bool renban_holds(const Board& board, const Clue& clue) {
  return all_steps(sorted_digits(board, clue), [](Digit a, Digit b) { return b == a + 1; });
}

void encode_renban(Encoder& encoder, const Clue& clue) {
  const Cells cells = distinct(clue.cells);
  const int length = static_cast<int>(cells.size());
  std::vector<DigitSet> runs;
  for (Digit first = 1; first + length - 1 <= encoder.size(); ++first) {
    runs.emplace_back(((1ULL << length) - 1) << first);
  }
  all_different(encoder, cells);
  use_one_of(encoder.cnf(), encoder.digits_in(cells), runs);
  // Implied: a digit needs a near one in each other cell. It pays only on short lines.
  constexpr int longest_paired = 4;
  for (int i = 0; i < length && length <= longest_paired; ++i) {
    for (int j = 0; j < i; ++j) {
      relate(encoder, cells[i], cells[j],
             [&](Digit a, Digit b) { return a != b && std::abs(a - b) < length; });
    }
  }
}

bool nabner_holds(const Board& board, const Clue& clue) {
  return all_steps(sorted_digits(board, clue), [](Digit a, Digit b) { return b > a + 1; });
}

void encode_nabner(Encoder& encoder, const Clue& clue) {
  const Cells cells = distinct(clue.cells);
  all_different(encoder, cells);
  // Counting the digits used spares the solver a pigeonhole argument on long lines. A state is
  // twice the count, plus 1 if the digit before was used.
  StateMachine machine;
  for (const Literal used : encoder.digits_in(cells)) machine.steps.push_back({~used, used});
  machine.next = [&](int step, int state, int used) -> std::optional<int> {
    const int count = state / 2 + used;
    const bool consecutive = used == 1 && state % 2 == 1;
    const bool miscounted = step + 1 == encoder.size() && count != std::ssize(cells);
    return consecutive || miscounted ? std::nullopt : std::optional(2 * count + used);
  };
  require_run(encoder.cnf(), machine);
}

}  // namespace

constinit const Rule rules::renban{
    .name = "renban",
    .aliases = "renban-line",
    .meaning = "A pink line holds a run of consecutive digits in any order, without repeats.",
    .shape = Shape::line,
    .look = {Look::Style::line, "#F29AF0"},
    .fpuzzles = {"renban", FpuzzlesKey::Form::entries, "Renban"},
    .holds = renban_holds,
    .encode = encode_renban,
};

constinit const Rule rules::nabner{
    .name = "nabner",
    .aliases = "nabner-line",
    .meaning = "No two digits anywhere on a gold line are equal or consecutive.",
    .shape = Shape::line,
    .look = {Look::Style::line, "#DCCB45"},
    .fpuzzles = {"nabner", FpuzzlesKey::Form::entries, "Nabner"},
    .holds = nabner_holds,
    .encode = encode_nabner,
};

}  // namespace nobodyhome
