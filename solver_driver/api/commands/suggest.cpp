#include "solver_driver/queries/drafting/suggest.hpp"

#include "encoder/base/refuse.hpp"
#include "encoder/formats/text/clue_lines.hpp"
#include "solver_driver/api/answers.hpp"
#include "solver_driver/api/commands.hpp"
#include "solver_driver/report/drafting.hpp"

namespace nobodyhome::api {

Exit run_suggest(Invocation& invocation) {
  const Options& options = invocation.options();
  const Puzzle& puzzle = invocation.load_puzzle_with_question();
  const std::vector<const Item*> questions = invocation.subject().document.questions();
  const bool is_a_question = !questions.empty();
  if (is_a_question && !options.kinds.empty())
    refuse(Code::bad_option,
           "a clue has ? as its value, so only its values are listed; leave out --kinds");
  SuggestRequest request{.kinds = invocation.kinds(), .effort = options.effort()};
  request.most = options.top.value_or(request.most);
  request.limit = options.limit.value_or(request.limit);
  Suggestions found = is_a_question ? suggest_values(puzzle, questions.front()->id, request,
                                                     invocation.cancellation())
                                    : suggest(puzzle, request, invocation.cancellation());
  if (!is_a_question && found.before.is_none() && found.best.empty()) invocation.try_as_classic();
  const std::size_t values_that_fit = found.best.size();
  if (options.top && *options.top < found.best.size())
    found.best.resize(*options.top, found.best.front());

  Message result = invocation.about();
  result["suggestions"] = Message::array();
  for (const Suggestion& one : found.best) {
    Message& json = result["suggestions"].emplace_back(api::json_of(std::vector{one.clue}).front());
    json.update({{"text", clue_line(one.clue)},
                 {"count", one.left.solutions},
                 {"complete", one.left.complete}});
    if (one.hits) json["hits"] = *one.hits;
  }
  if (!is_a_question)
    result["before"] = {{"count", found.before.solutions}, {"complete", found.before.complete}};
  if (is_a_question)
    result.update({{"values", values_that_fit}, {"tried_all", found.has_tried_all}});
  if (found.tried) result["tried"] = {found.tried->least, found.tried->most};
  result.update({{"samples", found.samples}, {"complete", found.complete}});
  if (found.gaps_matter) result["gaps_matter"] = true;
  invocation.answer(result, [&] {
    return report::suggest_report(invocation.context(), found, is_a_question,
                                  values_that_fit - found.best.size());
  });
  if (!found.complete) return invocation.cut_short();
  return !found.best.empty() || found.before.is_just_one() ? Exit::yes : Exit::no;
}

}  // namespace nobodyhome::api
