#include "solver_driver/api/assumed_rules.hpp"

#include <fmt/format.h>

#include "solver_driver/queries/solve.hpp"

namespace nobodyhome::api {

AsClassic::AsClassic(const Invocation& invocation, const Puzzle& puzzle, bool has_no_solution) {
  if (!has_no_solution || !invocation.assumes_rules()) return;
  Puzzle classic = puzzle.with_clues(puzzle.clues);
  std::erase_if(classic.clues,
                [](const Clue& clue) { return clue.rule->shape == Shape::whole_grid; });
  // A mark or a clued digit shows that Nobody Home was meant.
  if (std::ranges::any_of(classic.clues, [](const Clue& clue) {
        return clue.rule == &rules::mark || clue.rule == &rules::clued_digit;
      }))
    return;
  const Status status = solve(classic, invocation.watch(), invocation.options().effort()).status;
  if (status == Status::unique || status == Status::multiple) status_ = status;
}

Message AsClassic::added_to(Message result) const {
  if (status_) result["as_classic"] = name_of(*status_);
  return result;
}

std::string AsClassic::verdict_or(std::string otherwise) const {
  if (!status_) return otherwise;
  return fmt::format(
      "no solution as Nobody Home, which was assumed; as a classic sudoku it {}, so you may mean "
      "--rules classic\n",
      status_ == Status::unique ? "is unique" : "has several solutions");
}

}  // namespace nobodyhome::api
