#include "encoder/cnf/state_machine.hpp"
#include "encoder/rules/board.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/shapes.hpp"
#include "encoder/rules/wording.hpp"

namespace nobodyhome {
namespace {

bool arrow_holds(const Board& board, const Clue& clue) {
  std::string pill;
  for (const Cell cell : clue.origin) pill += std::to_string(board[cell]);
  return pill == std::to_string(board.sum(clue.cells));
}

// The digits of a pill, written one after the other, as a number no larger than `most`.
Integer pill_number(Encoder& encoder, const Cells& pill, int most) {
  StateMachine machine;
  for (const Cell cell : pill) machine.steps.push_back(encoder.choices(cell));
  machine.next = [&](int /*step*/, int so_far, int choice) -> std::optional<int> {
    const Digit digit = choice + 1;
    const long long number = so_far * (digit < 10 ? 10LL : 100LL) + digit;
    return number <= most ? std::optional(static_cast<int>(number)) : std::nullopt;
  };
  const std::map<int, Literal> ends = require_run(encoder.cnf(), machine);
  if (ends.empty()) return Integer(0);
  Integer number = Integer::between(encoder.cnf(), ends.begin()->first, ends.rbegin()->first);
  for (const auto& [value, reached] : ends) {
    encoder.add({~reached, number.at_least(value)});
    encoder.add({~reached, number.at_most(value)});
  }
  return number;
}

void encode_arrow(Encoder& encoder, const Clue& clue) {
  if (clue.origin.size() == 1) {
    equal_sums(encoder, {clue.origin, clue.cells});
    return;
  }
  const Integers shaft = encoder.numbers(clue.cells);
  const int most = static_cast<int>(shaft.size()) * encoder.size();
  require_sum(encoder.cnf(), shaft, pill_number(encoder, clue.origin, most));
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
    .meaning =
        "Digits along an arrow sum to the digit in its circle, or to the number written in its "
        "pill.",
    .says = arrow_says,
    .shape = Shape::arrow,
    .look = {Look::Style::arrow, "#8A8A8A"},
    .fpuzzles = {"arrow"},
    .holds = arrow_holds,
    .encode = encode_arrow,
};

}  // namespace nobodyhome
