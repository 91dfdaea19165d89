#include "encoder/formats/sudokupad/conflicts.hpp"

#include "encoder/base/refuse.hpp"
#include "encoder/puzzle/scope.hpp"
#include "encoder/rules/catalog.hpp"

namespace nobodyhome::sudokupad {
namespace {

bool is_checked(const Portrait& portrait, const std::set<Cells>& drawn_cages) {
  const Rule& rule = *portrait.clue->rule;
  if (rule.is_declaration() || &rule == &rules::anti_knight || &rule == &rules::anti_king)
    return false;
  if (portrait.restyle.is_hidden && rule.look.style == Look::Style::cage)
    return drawn_cages.contains(distinct(portrait.clue->cells));
  return rule.shape == Shape::whole_grid || rule.is(StatementRole::requirement) ||
         rule.look.style == Look::Style::cage || &rule == &rules::extra_region;
}

}  // namespace

std::vector<NoRepeats> sets_without_repeats(const Document& document, const Puzzle& puzzle,
                                            const Portraits& portraits) {
  std::set<Cells> drawn_cages;
  for (const Drawing* drawing : document.all<Drawing>()) {
    if (drawing->shape == Drawing::Shape::cage) drawn_cages.insert(distinct(drawing->cells));
  }
  const Cells& cells = puzzle.layout.cells();
  std::vector<NoRepeats> sets;
  try {
    Model model;
    Scope scope(puzzle, model);
    scope.forget_houses();
    // Where cells have other values, a ban on equal values is none on equal digits.
    for (const Clue& clue : puzzle.clues) {
      if (clue.rule->check.revalue != nullptr) clue.rule->state(scope, clue);
    }
    for (const Portrait& portrait : portraits) {
      if (!is_checked(portrait, drawn_cages)) continue;
      const std::size_t before = model.constraints().size();
      portrait.clue->rule->state(scope, *portrait.clue);
      for (const Constraint& constraint : std::span(model.constraints()).subspan(before)) {
        const auto* set = std::get_if<AllDifferent>(&constraint.kind);
        if (set == nullptr || !constraint.always_holds()) continue;
        Cells own;
        for (const Var var : set->vars) {
          if (var.id < std::ssize(cells)) own.push_back(cells[var.id]);
        }
        if (own = distinct(own); own.size() > 1) sets.push_back({&portrait, std::move(own)});
      }
    }
  } catch (const Refusal&) {
    // A puzzle that is too large to solve can still be played, with the checks found so far.
  }
  return sets;
}

}  // namespace nobodyhome::sudokupad
