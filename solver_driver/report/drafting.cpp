#include "solver_driver/report/drafting.hpp"

#include <fmt/format.h>

#include "encoder/base/strings.hpp"
#include "encoder/formats/text/clue_lines.hpp"
#include "solver_driver/report/boxed_grid.hpp"
#include "solver_driver/report/solutions.hpp"

namespace nobodyhome::report {
namespace {

// All the givens, with a star on each cell of the conflict, and only its own outside clues.
std::string marked_grid(const Puzzle& puzzle, const Conflict& conflict, bool colour) {
  const Layout& layout = puzzle.layout;
  std::vector<CellText> cells(layout.cells().size());
  for (const Clue& clue : puzzle.clues) {
    if (clue.rule == &rules::given && !clue.cell().is_extra())
      cells[layout.index(clue.cell())].text = std::to_string(clue.value());
  }
  for (const Clue& clue : conflict.clues) {
    if (clue.rule->shape == Shape::outside) continue;
    for (const Cells* part : {&clue.origin, &clue.cells}) {
      for (const Cell cell : *part) {
        if (!layout.contains(cell)) continue;
        cells[layout.index(cell)].starred = true;
        cells[layout.index(cell)].ink = Ink::red;
      }
    }
  }
  return boxed_grid({layout, conflict.clues}, cells, colour);
}

std::string solutions_in_words(Tally tally) {
  return (tally.complete ? "" : "at least ") + counted(tally.solutions, "solution");
}

std::string opening_for(const Suggestions& found, bool is_a_question) {
  if (is_a_question) {
    const std::string tried = found.tried && !found.has_tried_all
                                  ? fmt::format(
                                        "only the numbers from {} to {} and the products of the "
                                        "clue's cells were tried; ",
                                        found.tried->least, found.tried->most)
                                  : "";
    return tried + (found.best.empty() && found.complete ? "no value leaves a solution\n"
                                                         : "the values that leave a solution:\n");
  }
  if (found.before.is_just_one())
    return "the puzzle is unique already, so it needs no further clue\n";
  const bool has_none = found.before.complete && found.before.solutions == 0;
  if (has_none && found.best.empty() && found.gaps_matter)
    return "no solution, and no single clue of these kinds gives one; under a negative rule "
           "several clues may be missing, or else `nobodyhome why` names those that clash\n";
  if (has_none && found.best.empty())
    return "no solution, so no further clue can help; `nobodyhome why --fix` names clues to "
           "erase\n";
  std::string text = "the puzzle has " + solutions_in_words(found.before);
  if (found.samples > 0)
    text += fmt::format(", too many to go through, so the clues are ranked by {} samples",
                        found.samples);
  if (found.best.empty())
    return text + (found.complete ? "; no clue of these kinds tells them apart\n" : "\n");
  return text + "; add one of these lines:\n";
}

// What follows a # is a comment, so each line can be pasted whole.
std::string suggestion_lines(const Suggestions& found) {
  std::size_t width = 0;
  for (const Suggestion& one : found.best) width = std::max(width, clue_line(one.clue).size());
  std::string text;
  for (const Suggestion& one : found.best) {
    text += fmt::format(
        "{:<{}}  # {}{}{}\n", clue_line(one.clue), width, solutions_in_words(one.left),
        one.left.is_just_one() ? ", unique" : "",
        one.hits && !one.left.complete ? fmt::format(", in {} of the samples", *one.hits) : "");
  }
  return text;
}

}  // namespace

std::string why_report(const Context& context, const Conflict& conflict) {
  if (conflict.outcome == Outcome::satisfiable)
    return "the puzzle has a solution, so nothing in it is contradictory\n";
  if (conflict.outcome == Outcome::unknown) return "unknown (" + context.incomplete + ")\n";
  if (conflict.clues.empty())
    return "no solution: these regions cannot be filled, whatever the clues\n";
  std::string text = marked_grid(context.puzzle, conflict, context.colour) +
                     "no solution: these contradict each other (their cells are marked *):\n" +
                     clue_list(conflict.clues);
  for (const std::string& line : conflict.explanation) text += line + '\n';
  return text + (conflict.minimal ? "" : context.incomplete + "; some of them may not be needed\n");
}

std::string fix_report(const Context& context, const Fix& fix) {
  if (!fix.remove && !fix.complete) return "unknown (" + context.incomplete + ")\n";
  if (!fix.remove)
    return "no solution, whichever clues are erased: the rules on the whole grid allow none\n";
  if (fix.remove->empty()) return "the puzzle has a solution, so nothing needs to be erased\n";
  const std::string clues = counted(fix.remove->size(), "clue");
  if (fix.complete)
    return fmt::format("for a solution, erase {}, and no fewer will do:\n{}", clues,
                       clue_list(*fix.remove));
  return fmt::format(
      "for a solution, erase {}:\n{}{}; that is the best found, and at least {} must go\n", clues,
      clue_list(*fix.remove), context.incomplete, fix.at_least);
}

std::string redundant_report(const Context& context, const Redundancy& result,
                             const std::optional<std::string>& minimized) {
  if (result.status == Status::unknown)
    return context.heading() + "unknown (" + context.incomplete + ")\n";
  if (result.status != Status::unique) {
    return context.heading() +
           fmt::format("the puzzle has {}, so no clue is redundant\n",
                       result.status == Status::none ? "no solution" : "several solutions") +
           context.as_classic_or("");
  }
  if (minimized) {
    const std::string finished = result.most ? "no choice drops more" : "no other can go as well";
    return fmt::format("# {} dropped; {}\n", counted(result.dropped.size(), "clue"),
                       result.complete ? finished : context.incomplete) +
           *minimized;
  }
  return context.heading() + counted(result.spare.size(), "clue") + " can be dropped" +
         (result.spare.empty() ? "\n" : ", each alone:\n") + clue_list(result.spare) +
         (result.complete ? "" : context.incomplete + "; there may be more\n");
}

std::string suggest_report(const Context& context, const Suggestions& found, bool is_a_question,
                           std::size_t left_out) {
  return context.heading() + context.as_classic_or(opening_for(found, is_a_question)) +
         suggestion_lines(found) +
         (left_out > 0 ? fmt::format("and {} more, which --top leaves out\n", left_out) : "") +
         (found.complete ? "" : context.incomplete + "; there may be others, and better ones\n");
}

}  // namespace nobodyhome::report
