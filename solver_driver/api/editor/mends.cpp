// The ways in which one clue could be changed so that a draft has a solution again.

#include "encoder/rules/describe.hpp"
#include "solver_driver/api/commands.hpp"
#include "solver_driver/queries/drafting/suggest.hpp"
#include "solver_driver/queries/solve.hpp"

namespace nobodyhome::api {
namespace {

Message values_that_mend(const Puzzle& puzzle, const Clue& clue, const Invocation& invocation) {
  Message values = Message::array();
  const Values sort = clue.rule->values;
  if (clue.values.size() != 1 || (is_a_list(sort) && sort != Values::own)) return values;
  const SuggestRequest request{.limit = 2, .effort = invocation.options().effort()};
  std::vector<Suggestion> found =
      suggest_values(puzzle, clue.id, request,
                     invocation.cancellation().limited_to(std::chrono::seconds(2)))
          .best;
  std::ranges::sort(found, {}, [](const Suggestion& one) { return one.clue.values; });
  for (const Suggestion& one : found)
    values.push_back({{"value", values_in_words(one.clue)}, {"is_unique", one.left.is_just_one()}});
  return values;
}

}  // namespace

Exit run_mends(Invocation& invocation) {
  const Puzzle& puzzle = invocation.load_puzzle();
  Message result{{"mends", Message::array()}, {"complete", false}};
  for (const Message& id : invocation.request().value("suspects", Message::array())) {
    const auto suspect = std::ranges::find_if(puzzle.clues, [&](const Clue& clue) {
      return is_a_clue_of_its_own(clue) && id == name_of(clue.id);
    });
    if (suspect == puzzle.clues.end()) continue;
    Puzzle rest = puzzle;
    rest.clues.erase(rest.clues.begin() + (suspect - puzzle.clues.begin()));
    const Verdict without = solve(rest, invocation.cancellation(), invocation.options().effort());
    // Under a negative rule, another value may help where a gap does not.
    const Message values = values_that_mend(puzzle, *suspect, invocation);
    if (invocation.cancellation().should_stop()) break;
    if (without.solutions.empty() && values.empty()) continue;
    result["mends"].push_back(
        {{"id", id}, {"may_go", !without.solutions.empty()}, {"values", values}});
    if (invocation.host().on_partial) invocation.host().on_partial(result);
  }
  const bool is_complete = !invocation.cancellation().should_stop();
  result["complete"] = is_complete;
  invocation.answer(result);
  return is_complete ? Exit::yes : invocation.cut_short();
}

}  // namespace nobodyhome::api
