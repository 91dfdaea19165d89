#include "solver_driver/report/steps.hpp"

#include <fmt/format.h>

#include "encoder/base/strings.hpp"
#include "encoder/puzzle/slots.hpp"
#include "encoder/rules/wording.hpp"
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

std::string leaning_words(const Walk& walk) {
  const std::optional<int> first = walk.summary.first_to_lean;
  return first ? fmt::format(", but step {} leans on what the fog hides", *first) : "";
}

std::string step_line(const Deduction& step) {
  std::string line = step.technique + ": " + step.text;
  if (!step.lit.empty()) line += fmt::format(" That lights {}.", explain::cells_listed(step.lit));
  return printable(line) + '\n';
}

std::string numbered_line(const Deduction& step) {
  return fmt::format("{}. {}", step.number, step_line(step));
}

std::string false_goal_report(const Puzzle& puzzle, const Context& context,
                              const Solution& solution, const std::vector<Goal>& goals) {
  const auto broken = std::ranges::find_if(goals, [&](const Goal& goal) {
    return std::ranges::count(goal.values, value_at(solution, goal.slot)) == 0;
  });
  const explain::Claim claim =
      explain::claim_on(puzzle.layout, broken->slot, {value_at(solution, broken->slot)}, {});
  return fmt::format("{}the goal does not follow: in this solution, {}\n",
                     solution_report(puzzle, solution, context.colour,
                                     explain::site_of(puzzle.layout, broken->slot).cells),
                     printable(explain::statements_of({claim}).front()));
}

}  // namespace

void StepLister::open_with(const explain::Summary& summary) {
  constexpr int fewest_steps = 8;
  if (summary.steps < fewest_steps) return;
  const auto mention = [](const Deduction& step) {
    const explain::Entry& first = (step.places.empty() ? step.removes : step.places).front();
    return fmt::format("{} ({}{})", step.number, step.technique,
                       first.site.cells.empty() ? "" : ", at " + name_of(first.site.cells.front()));
  };
  std::string line = fmt::format("summary: {}, ", counted(summary.steps, "step"));
  line += summary.singles == summary.steps
              ? "all singles."
              : fmt::format("with {}.", counted(summary.singles, "single"));
  if (summary.break_in)
    line += fmt::format(" The break-in is step {}.", mention(*summary.break_in));
  if (summary.singles < summary.steps && !summary.break_in && summary.others.empty() &&
      !summary.first_to_lean)
    line += " None is hard.";
  std::vector<std::string> others(summary.others.size());
  std::ranges::transform(summary.others, others.begin(), mention);
  if (!others.empty())
    line += fmt::format(" {} {} {}.", summary.break_in ? "Also see" : "For the ideas, see",
                        others.size() == 1 ? "step" : "steps", listed(others, "and"));
  waiting_ += printable(line) + '\n';
}

std::string StepLister::add(const Deduction& step) {
  if (step.brief.empty()) return close() + numbered_line(step);
  // A given comes after the line that says what lit it.
  const bool follows_light =
      step.technique == "given" &&
      std::ranges::any_of(singles_, [](const Deduction& one) { return !one.lit.empty(); });
  std::string text = follows_light ? close() : "";
  singles_.push_back(step);
  return text;
}

std::string StepLister::close() {
  const std::vector<Deduction> singles = std::exchange(singles_, {});
  std::string text = std::exchange(waiting_, {});
  if (singles.size() < 2) return singles.empty() ? text : text + numbered_line(singles.front());
  std::vector<std::string> briefs;
  Cells lit;
  for (const Deduction& step : singles) {
    briefs.push_back(step.brief);
    lit.insert(lit.end(), step.lit.begin(), step.lit.end());
  }
  return fmt::format("{}{}-{}. singles: {}.{}\n", text, singles.front().number,
                     singles.back().number, printable(joined(briefs, ", ")),
                     lit.empty() ? "" : " That lights " + explain::cells_listed(lit) + '.');
}

bool has_a_least_rating(const Walk& walk) {
  return walk.end == Walk::End::stopped && walk.status == Status::unique && walk.rating > 0;
}

std::string walk_ending(const Context& context, const Walk& walk, const std::vector<Goal>& goals) {
  const Puzzle& puzzle = context.puzzle;
  const std::string steps = counted(walk.summary.steps, "step");
  if (walk.end == Walk::End::no_solution) return context.as_classic_or(no_solution_words);
  if (walk.counterexample) return false_goal_report(puzzle, context, *walk.counterexample, goals);
  if (walk.end == Walk::End::reached_its_goal)
    return walk.summary.steps == 0 ? "the goal follows from the givens without a step\n"
                                   : fmt::format("the goal is reached in {}\n", steps);
  if (walk.end == Walk::End::solved) {
    return fmt::format("solved in {}{}\nrating: {}{}\n", steps, leaning_words(walk),
                       rating_words(walk),
                       is_calibrated(puzzle) ? "" : " (not calibrated for such puzzles)");
  }
  const std::string marks = pencil_marks(puzzle, Candidates{walk.notes.values()});
  if (walk.end == Walk::End::stopped)
    return fmt::format(
        "{}{} after {}\n{}", marks, context.incomplete, steps,
        has_a_least_rating(walk) ? "rating: at least " + rating_words(walk) + '\n' : "");
  return fmt::format(
      "{}stuck after {}, with {} blank: each candidate above is in some solution; `nobodyhome "
      "suggest` offers clues to add\n",
      marks, steps, counted(walk.notes.blank_cells(), "cell"));
}

std::string rating_report(const Context& context, const Walk& walk) {
  std::string text = context.heading() + walk_ending(context, walk);
  if (walk.end != Walk::End::solved || !walk.hardest) return text;
  return fmt::format("{}hardest is step {}, {}", text, walk.hardest->number,
                     step_line(*walk.hardest));
}

std::string rating_record(const Context& context, const Walk& walk) {
  if (has_a_least_rating(walk)) return fmt::format("at least {}\n", rating_words(walk));
  if (walk.end != Walk::End::solved)
    return "not rated: " +
           context.as_classic_or(fmt::format(
               "{}\n", name_of(walk.end == Walk::End::stopped ? Status::unknown : walk.status)));
  return fmt::format("{}{}{}{}\n", rating_words(walk),
                     walk.hardest ? ", " + printable(walk.hardest->technique) : "",
                     is_calibrated(context.puzzle) ? "" : " (not calibrated)", leaning_words(walk));
}

std::string hint_report(const Context& context, const explain::Hint& hint, bool in_full) {
  if (!hint.is_solvable) return context.as_classic_or(no_solution_words);
  if (!hint.mistakes.empty()) {
    std::vector<std::string> each;
    for (const int slot : hint.mistakes)
      each.push_back(explain::slot_name(context.puzzle.layout, slot));
    const std::string names = printable(listed(each, "and"));
    if (hint.mistakes_clash) return fmt::format("These cannot all be right: {}.\n", names);
    return fmt::format("There {} in {}.\n",
                       hint.mistakes.size() == 1 ? "is a mistake" : "are mistakes", names);
  }
  if (hint.is_solved) return "The grid is complete and correct.\n";
  if (hint.steps.empty())
    return "Nothing more follows from the clues, since the puzzle has several solutions.\n";
  if (!in_full && !hint.steps.back().leans_on.empty())
    return "Nothing more follows from what is lit. For a step that uses what the fog hides, add "
           "--more.\n";
  if (!in_full)
    return fmt::format("Look at {}. For the whole step, add --more.\n",
                       printable(hint.steps.front().where));
  std::string text;
  for (const Deduction& step : hint.steps)
    text += hint.steps.size() == 1 ? step_line(step) : numbered_line(step);
  return text;
}

}  // namespace nobodyhome::report
