#include "solver_driver/report/steps.hpp"

#include <fmt/format.h>

#include "encoder/base/strings.hpp"
#include "solver_driver/report/solutions.hpp"

namespace nobodyhome::report {
namespace {

using explain::Deduction;
using explain::is_calibrated;
using explain::Walk;

constexpr const char* no_solution_words =
    "no solution; `nobodyhome why` names the clues that clash\n";

std::string rating_words(const Walk& walk) {
  return fmt::format("{:.2f}, {}", walk.rating, name_of(explain::level_of(walk.rating)));
}

}  // namespace

std::string step_line(const Deduction& step) {
  return printable(step.technique + ": " + step.text) + '\n';
}

std::string walk_ending(const Context& context, const Walk& walk) {
  const Puzzle& puzzle = context.puzzle;
  const std::string steps = counted(walk.steps, "step");
  if (walk.end == Walk::End::no_solution) return context.as_classic_or(no_solution_words);
  if (walk.end == Walk::End::solved) {
    return fmt::format(
        "solved in {}\nrating: {}{}\n", steps, rating_words(walk),
        is_calibrated(puzzle)
            ? ""
            : " (by the same method as a classic 9x9, but not calibrated for others)");
  }
  const std::string marks = pencil_marks(puzzle, Candidates{walk.notes.values()});
  if (walk.end == Walk::End::stopped)
    return fmt::format("{}{} after {}\n", marks, context.incomplete, steps);
  return fmt::format(
      "{}stuck after {}, with {} blank: each candidate above is in some solution; `nobodyhome "
      "suggest` offers clues to add\n",
      marks, steps, counted(walk.notes.blank_cells(), "cell"));
}

std::string rating_report(const Context& context, const Walk& walk) {
  std::string text = context.heading() + walk_ending(context, walk);
  if (walk.end != Walk::End::solved || !walk.hardest) return text;
  return fmt::format("{}hardest is step {}, {}", text, walk.hardest_number,
                     step_line(*walk.hardest));
}

std::string rating_record(const Context& context, const Walk& walk) {
  if (walk.end != Walk::End::solved)
    return "not rated: " + context.as_classic_or(fmt::format("{}\n", name_of(walk.status())));
  return fmt::format("{}{}{}\n", rating_words(walk),
                     walk.hardest ? ", " + printable(walk.hardest->technique) : "",
                     is_calibrated(context.puzzle) ? "" : " (not calibrated)");
}

std::string hint_report(const Context& context, const explain::Hint& hint, bool in_full) {
  if (!hint.is_solvable) return context.as_classic_or(no_solution_words);
  if (!hint.mistakes.empty()) {
    const std::string names = explain::slot_names(context.puzzle.layout, hint.mistakes);
    if (hint.mistakes_clash) return fmt::format("These cannot all be right: {}.\n", names);
    return fmt::format("There {} in {}.\n",
                       hint.mistakes.size() == 1 ? "is a mistake" : "are mistakes", names);
  }
  if (hint.is_solved) return "The grid is complete and correct.\n";
  if (!hint.step)
    return "Nothing more follows from the clues, since the puzzle has several solutions.\n";
  if (in_full) return step_line(*hint.step);
  return fmt::format("Look at {}. For the whole step, add --more.\n", printable(hint.step->where));
}

}  // namespace nobodyhome::report
