#include "encoder/rules/kit.hpp"

namespace nobodyhome {
namespace {

bool sequence_holds(const Board& board, const Clue& clue) {
  const std::vector<int> values = board.values(clue.cells);
  return all_steps(values, [&](int a, int b) { return b - a == values[1] - values[0]; });
}

void state_sequence(Scope& scope, const Clue& clue) {
  const Vars line = scope.values(clue.cells);
  for (std::size_t i = 2; i < line.size(); ++i)
    scope.require(Linear{{{line[i - 2]}, {line[i - 1], -2}, {line[i]}}, exactly(0)});
}

}  // namespace

constinit const Rule rules::sequence{
    .name = "sequence",
    .shape = Shape::line,
    .form = {.is_the_same_on_a_loop = true},
    .spelling = {.aliases = "sequence-line", .example = "r1c1 r1c2 r1c3"},
    .words = {.meaning = "Digits along a dark grey line change by the same step from each cell to "
                         "the next. The "
                         "step may be 0."},
    .look = {Look::Style::line, "#7E8B99", "", "dark grey"},
    .check = {.holds = sequence_holds},
    .state = state_sequence,
    .in_fog = {RuleInFog::Parts::stretches_obey},
};

}  // namespace nobodyhome
