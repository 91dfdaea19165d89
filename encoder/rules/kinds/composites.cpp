#include "encoder/rules/kit.hpp"

namespace nobodyhome {
namespace {

bool either_holds(const Board& board, const Clue& clue) {
  return std::ranges::any_of(
      clue.children, [&](const Clue& child) { return child.rule->check.holds(board, child); });
}

void state_either(Scope& scope, const Clue& clue) {
  AnyOf branches;
  for (const Clue& child : clue.children)
    branches.truths.push_back(scope.model().option([&] { child.rule->state(scope, child); }));
  scope.require(std::move(branches));
}

bool all_hold(const Board& board, const Clue& clue) {
  return std::ranges::all_of(
      clue.children, [&](const Clue& child) { return child.rule->check.holds(board, child); });
}

void state_all(Scope& scope, const Clue& clue) {
  for (const Clue& child : clue.children) child.rule->state(scope, child);
}

}  // namespace

constinit const Rule rules::either{
    .name = "either",
    .shape = Shape::composite,
    .spelling = {.aliases = "or any-of", .example = "(cage: r1c1 r1c2 = 5) (thermo: r1c1 r2c1)"},
    .words = {.meaning = "Of the clues in brackets after \"either\", at least one holds."},
    .check = {.holds = either_holds},
    .state = state_either,
};

constinit const Rule rules::all_of{
    .name = "all-of",
    .shape = Shape::composite,
    .spelling = {.aliases = "and", .example = "(given: r1c1 = 5) (odd: r1c2)"},
    .words = {.meaning = "All the clues in brackets after \"all-of\" hold."},
    .check = {.holds = all_hold},
    .state = state_all,
};

}  // namespace nobodyhome
