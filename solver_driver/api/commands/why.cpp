#include "solver_driver/queries/why.hpp"

#include "encoder/rules/catalog.hpp"
#include "solver_driver/api/answers.hpp"
#include "solver_driver/api/boxed_grid.hpp"
#include "solver_driver/api/commands.hpp"
#include "solver_driver/api/reports.hpp"
#include "solver_driver/queries/fix.hpp"

namespace nobodyhome::api {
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

std::string report(const Invocation& invocation, const Puzzle& puzzle, const Conflict& conflict) {
  if (conflict.outcome == Outcome::satisfiable)
    return "the puzzle has a solution, so nothing in it is contradictory\n";
  if (conflict.outcome == Outcome::unknown) return "unknown (" + invocation.incomplete() + ")\n";
  if (conflict.clues.empty())
    return "no solution: these regions cannot be filled, whatever the clues\n";
  std::string text = marked_grid(puzzle, conflict, invocation.colour()) +
                     "no solution: these contradict each other (their cells are marked *):\n" +
                     clue_list(conflict.clues);
  for (const std::string& line : conflict.explanation) text += line + '\n';
  return text +
         (conflict.minimal ? "" : invocation.incomplete() + "; some of them may not be needed\n");
}

std::string fix_report(const Invocation& invocation, const Fix& fix) {
  if (!fix.remove && !fix.complete) return "unknown (" + invocation.incomplete() + ")\n";
  if (!fix.remove)
    return "no solution, whichever clues are erased: the rules on the whole grid allow none\n";
  if (fix.remove->empty()) return "the puzzle has a solution, so nothing needs to be erased\n";
  const std::string clues = counted(fix.remove->size(), "clue");
  if (fix.complete)
    return fmt::format("for a solution, erase {}, and no fewer will do:\n{}", clues,
                       clue_list(*fix.remove));
  return fmt::format(
      "for a solution, erase {}:\n{}{}; that is the best found, and at least {} must go\n", clues,
      clue_list(*fix.remove), invocation.incomplete(), fix.at_least);
}

Exit run_fix(Invocation& invocation, const Puzzle& puzzle) {
  const Fix fix = fewest_to_erase(puzzle, invocation.watch(), invocation.options().effort());
  const bool solvable = fix.remove && fix.remove->empty();
  Message json = about(puzzle);
  json["remove"] = fix.remove ? json_of(*fix.remove) : Message();
  json["at_least"] = fix.at_least;
  json["solvable"] = fix.remove || fix.complete || fix.at_least > 0 ? Message(solvable) : Message();
  json["complete"] = fix.complete;
  invocation.answer(json, [&] { return heading(puzzle) + fix_report(invocation, fix); });
  if (!fix.complete) return invocation.cut_short();
  return fix.remove && !solvable ? Exit::yes : Exit::no;
}

}  // namespace

Exit run_why(Invocation& invocation) {
  const Puzzle puzzle = invocation.load_puzzle();
  if (invocation.options().fix) return run_fix(invocation, puzzle);
  const Conflict conflict = why(puzzle, invocation.watch(), invocation.options().effort());
  const bool solvable = conflict.outcome == Outcome::satisfiable;
  Message json = about(puzzle);
  json["conflict"] = json_of(conflict.clues);
  if (conflict.outcome == Outcome::unsatisfiable && conflict.clues.empty())
    json["conflict"].push_back({{"clue", "regions"}});
  json["explanation"] = conflict.explanation;
  json["solvable"] = conflict.outcome == Outcome::unknown ? Message() : Message(solvable);
  json["complete"] = solvable || conflict.minimal;
  const AsClassic as_classic(invocation, puzzle, conflict.outcome == Outcome::unsatisfiable);
  invocation.answer(as_classic.added_to(json), [&] {
    return heading(puzzle) + report(invocation, puzzle, conflict) + as_classic.verdict_or("");
  });
  if (solvable) return Exit::no;
  return conflict.minimal ? Exit::yes : invocation.cut_short();
}

}  // namespace nobodyhome::api
