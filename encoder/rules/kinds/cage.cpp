#include "encoder/rules/kit.hpp"

namespace nobodyhome {
namespace {

bool cage_holds(const Board& board, const Clue& clue) {
  return !board.repeats(clue.cells) &&
         (clue.values.empty() || board.sum(clue.cells) == clue.value());
}

void state_cage(Scope& scope, const Clue& clue) {
  scope.require_no_repeats(clue.cells);
  if (!clue.values.empty()) scope.require(sum_is(scope.values(clue.cells), clue.value()));
}

std::string cage_says(const Puzzle& puzzle) {
  const auto has_total = [](const Clue& clue) { return !clue.values.empty(); };
  const auto has_a_letter = [](const Clue& clue) {
    return clue.rule->look.style == Look::Style::cage && !clue.rule->look.prefix.empty();
  };
  if (std::ranges::any_of(puzzle.clues, has_a_letter))
    return "Digits in a cage with no letter do not repeat, and sum to its number if it has one.";
  if (!any_clue(puzzle, rules::cage, has_total)) return "Digits do not repeat in a cage.";
  return fmt::format("Digits in a cage do not repeat, and sum to the number in its corner{}.",
                     any_clue(puzzle, rules::cage, std::not_fn(has_total)) ? " if it has one" : "");
}

}  // namespace

constinit const Rule rules::cage{
    .name = "cage",
    .shape = Shape::group,
    .values = Values::optional_total,
    .form = {.value_is_a_total = true},
    .spelling = {.aliases = "killer killer-cage",
                 .example = "r2c8 r2c9 r3c9 = 15",
                 .fpuzzles = {"killercage"}},
    .words = {.meaning = "Digits in a cage do not repeat, and sum to its number if it has one.",
              .says = cage_says,
              .technique = "cage combinations"},
    .look = {Look::Style::cage, "#000000"},
    .check = {.holds = cage_holds},
    .state = state_cage,
    .in_fog = {RuleInFog::Parts::killer_cage},
};

}  // namespace nobodyhome
