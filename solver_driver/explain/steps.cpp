#include "solver_driver/explain/steps.hpp"

#include <fmt/format.h>

#include "encoder/rules/catalog.hpp"
#include "solver_driver/explain/explainer.hpp"
#include "solver_driver/explain/mistakes.hpp"
#include "solver_driver/explain/narration.hpp"
#include "solver_driver/search/solution_enumerator.hpp"

namespace nobodyhome::explain {
namespace {

// Throws Stopped.
std::optional<Solution> any_solution(const Puzzle& puzzle, const Literals& facts,
                                     const Cancellation& cancellation, const Effort& effort) {
  cancellation.report_progress("looking for a solution");
  const Formula formula = encode_reduced(puzzle, facts, effort.passes, cancellation);
  SolutionEnumerator enumerator(puzzle, formula, effort, cancellation);
  const Outcome outcome = enumerator.next();
  if (outcome == Outcome::unknown) throw Stopped();
  return outcome == Outcome::satisfiable ? std::optional(enumerator.solution()) : std::nullopt;
}

Ground ground_of(const Use& use, const Premises& premises) {
  const Layout& layout = premises.puzzle().layout;
  const Premise& premise = premises[use.premise];
  if (premise.sort == Premise::Sort::clue) return {*premise.clue};
  if (premise.sort == Premise::Sort::instance)
    return {*premise.clue, cells_of(layout, premise.slots)};
  return {.house = premise.house, .digit = use.digit};
}

std::string where_to_look(const Finding& finding, const Premises& premises, const Notes& notes) {
  constexpr std::size_t most_named = 4;
  if (!finding.uses.empty() && finding.uses.size() <= most_named)
    return premise_names(premises, finding.uses);
  const Literal first = finding.single ? *finding.single : finding.forbidden.front();
  return slot_name(premises.puzzle().layout, notes.variables().slot_of(first));
}

Deduction deduction_of(const Finding& finding, Premises& premises, const Notes& notes,
                       const Cancellation& cancellation) {
  const Variables& variables = notes.variables();
  const auto entry_of = [&](Literal candidate) {
    Site site = site_of(premises.puzzle().layout, variables.slot_of(candidate));
    const int value = variables.value_of(candidate) + site.shift;
    return Entry{std::move(site), value};
  };
  Deduction step{.technique = technique_of(finding, premises),
                 .text = text_of(finding, premises, notes, cancellation),
                 .where = where_to_look(finding, premises, notes),
                 .effort = finding.effort,
                 .cells = cells_of(premises.puzzle().layout, premises.slots_of(finding.uses))};
  for (const Use& use : finding.uses) step.uses.push_back(ground_of(use, premises));
  std::set<int> settled;
  for (const Literal one : placed_by(finding, notes)) {
    step.places.push_back(entry_of(one));
    settled.insert(variables.slot_of(one));
  }
  for (const Literal one : finding.forbidden) {
    if (!settled.contains(variables.slot_of(one))) step.removes.push_back(entry_of(one));
  }
  return step;
}

void take_steps(Walk& walk, const Puzzle& puzzle, const Solution& solution, const OnStep& on_step,
                const Cancellation& cancellation) {
  Premises premises(puzzle, cancellation);
  Explainer explainer(premises, walk.notes, solution, cancellation);
  Rater rater(premises);
  while (const Find finding = explainer.next()) {
    const bool is_hardest = !walk.hardest || finding->effort > walk.hardest->effort;
    if (on_step || is_hardest) {
      Deduction step = deduction_of(*finding, premises, walk.notes, cancellation);
      if (on_step) on_step(step, walk.notes);
      if (is_hardest)
        std::tie(walk.hardest, walk.hardest_number) = std::pair(std::move(step), walk.steps + 1);
    }
    ++walk.steps;
    rater.add(*finding, walk.notes);
    walk.rating = rater.rating();
    explainer.apply(*finding);
    walk.notes = explainer.notes();
    cancellation.report_progress(
        fmt::format("{} steps, {} cells blank", walk.steps, walk.notes.blank_cells()));
  }
}

}  // namespace

bool is_calibrated(const Puzzle& puzzle) {
  return puzzle.layout == Layout(9) && std::ranges::all_of(puzzle.clues, [](const Clue& clue) {
           return clue.rule == &rules::given;
         });
}

Walk walk_through(const Puzzle& puzzle, const OnStep& on_step, const Cancellation& cancellation,
                  const Effort& effort) {
  Walk walk{.notes = notes_at_start(puzzle)};
  try {
    const std::optional<Solution> solution = any_solution(puzzle, {}, cancellation, effort);
    if (solution) take_steps(walk, puzzle, *solution, on_step, cancellation);
    walk.end = walk.notes.is_solved() ? Walk::End::solved : Walk::End::stuck;
    if (!solution) walk.end = Walk::End::no_solution;
  } catch (const Stopped&) {
    walk.end = Walk::End::stopped;
  }
  return walk;
}

Level level_up_to(const Puzzle& puzzle, const Solution& solution, Level ceiling,
                  const Cancellation& cancellation) {
  Premises premises(puzzle, cancellation);
  Explainer explainer(premises, notes_at_start(puzzle), solution, cancellation);
  Rater rater(premises);
  while (const Find finding = explainer.next()) {
    rater.add(*finding, explainer.notes());
    explainer.apply(*finding);
    // The rating is rounded, which may take a little off.
    const Level reached = level_of(rater.at_least() - 0.01);
    if (reached > ceiling || reached == Level::extreme) return reached;
  }
  return level_of(rater.rating());
}

Hint hint_for(const Puzzle& puzzle, const Literals& ruled_out, const Cancellation& cancellation,
              const Effort& effort) {
  Literals facts;
  for (const Literal one : ruled_out) facts.push_back(~one);
  const std::optional<Solution> solution = any_solution(puzzle, facts, cancellation, effort);
  if (!solution) return mistakes_among(puzzle, facts, cancellation, effort);

  Notes entered(puzzle);
  for (const Literal one : ruled_out) entered.remove(one);
  Notes notes = notes_at_start(puzzle);
  for (const Literal one : ruled_out) {
    const int slot = notes.variables().slot_of(one);
    entered.count(slot) == 1 ? notes.place(entered.candidates(slot).front()) : notes.remove(one);
  }
  Premises premises(puzzle, cancellation);
  Hint hint{.is_solved = notes.is_solved()};
  if (const Find finding = Explainer(premises, notes, *solution, cancellation).next())
    hint.step = deduction_of(*finding, premises, notes, cancellation);
  return hint;
}

}  // namespace nobodyhome::explain
