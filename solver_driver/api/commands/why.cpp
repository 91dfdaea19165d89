#include "solver_driver/queries/drafting/why.hpp"

#include "encoder/rules/catalog.hpp"
#include "solver_driver/api/answers.hpp"
#include "solver_driver/api/commands.hpp"
#include "solver_driver/queries/drafting/fix.hpp"
#include "solver_driver/report/drafting.hpp"

namespace nobodyhome::api {
namespace {

Exit run_fix(Invocation& invocation, const Puzzle& puzzle) {
  const Fix fix = fewest_to_erase(puzzle, invocation.cancellation(), invocation.options().effort());
  const bool solvable = fix.remove && fix.remove->empty();
  Message json = invocation.about();
  json["remove"] = fix.remove ? invocation.json_of(*fix.remove) : Message();
  json["at_least"] = fix.at_least;
  json["solvable"] = fix.remove || fix.complete || fix.at_least > 0 ? Message(solvable) : Message();
  json["complete"] = fix.complete;
  invocation.answer(json, [&] {
    return invocation.context().heading() + report::fix_report(invocation.context(), fix);
  });
  if (!fix.complete) return invocation.cut_short();
  return fix.remove && !solvable ? Exit::yes : Exit::no;
}

}  // namespace

Exit run_why(Invocation& invocation) {
  const Puzzle& puzzle = invocation.load_puzzle();
  if (invocation.options().fix) return run_fix(invocation, puzzle);
  const Conflict conflict = why(puzzle, invocation.cancellation(), invocation.options().effort());
  const bool solvable = conflict.outcome == Outcome::satisfiable;
  Message json = invocation.about();
  json["conflict"] = invocation.json_of(conflict.clues);
  if (conflict.outcome == Outcome::unsatisfiable && conflict.clues.empty())
    json["conflict"].push_back({{"clue", "regions"}});
  json["explanation"] = conflict.explanation;
  json["solvable"] = conflict.outcome == Outcome::unknown ? Message() : Message(solvable);
  json["complete"] = solvable || conflict.minimal;
  if (conflict.outcome == Outcome::unsatisfiable) invocation.try_as_classic();
  invocation.answer(json, [&] {
    const report::Context context = invocation.context();
    return context.heading() + report::why_report(context, conflict) + context.as_classic_or("");
  });
  if (solvable) return Exit::no;
  return conflict.minimal ? Exit::yes : invocation.cut_short();
}

}  // namespace nobodyhome::api
