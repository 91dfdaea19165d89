#include "solver_driver/queries/why.hpp"

#include "encoder/rules/catalog.hpp"
#include "solver_driver/api/answers.hpp"
#include "solver_driver/api/boxed_grid.hpp"
#include "solver_driver/api/commands.hpp"
#include "solver_driver/api/reports.hpp"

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

}  // namespace

Exit run_why(Invocation& invocation) {
  const Puzzle puzzle = invocation.load_puzzle();
  const Conflict conflict = why(puzzle, invocation.watch(), invocation.options().effort());
  const bool solvable = conflict.outcome == Outcome::satisfiable;
  Message json = about(puzzle);
  json["conflict"] = json_of(conflict.clues);
  if (conflict.outcome == Outcome::unsatisfiable && conflict.clues.empty())
    json["conflict"].push_back({{"clue", "regions"}});
  json["explanation"] = conflict.explanation;
  json["solvable"] = conflict.outcome == Outcome::unknown ? Message() : Message(solvable);
  json["complete"] = solvable || conflict.minimal;
  invocation.answer(json, [&] { return heading(puzzle) + report(invocation, puzzle, conflict); });
  if (solvable) return Exit::no;
  return conflict.minimal ? Exit::yes : invocation.cut_short();
}

}  // namespace nobodyhome::api
