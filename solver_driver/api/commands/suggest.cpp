#include "solver_driver/queries/suggest.hpp"

#include "encoder/base/refuse.hpp"
#include "encoder/formats/text/clue_lines.hpp"
#include "solver_driver/api/answers.hpp"
#include "solver_driver/api/commands.hpp"
#include "solver_driver/api/reports.hpp"

namespace nobodyhome::api {
namespace {

bool is_just_one(Tally tally) { return tally.complete && tally.solutions == 1; }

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
  if (is_just_one(found.before))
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
        is_just_one(one.left) ? ", unique" : "",
        one.hits && !one.left.complete ? fmt::format(", in {} of the samples", *one.hits) : "");
  }
  return text;
}

}  // namespace

Exit run_suggest(Invocation& invocation) {
  const Options& options = invocation.options();
  const Puzzle puzzle = invocation.load_puzzle_with_question();
  const bool is_a_question = std::ranges::any_of(puzzle.clues, &Clue::muted);
  if (is_a_question && !options.kinds.empty())
    refuse("a clue has ? as its value, so only its values are listed; leave out --kinds");
  SuggestRequest request{.kinds = invocation.kinds_in(puzzle), .effort = options.effort()};
  request.most = options.top.value_or(request.most);
  request.limit = options.limit.value_or(request.limit);
  Suggestions found =
      (is_a_question ? suggest_values : suggest)(puzzle, request, invocation.watch());
  const std::size_t values_that_fit = found.best.size();
  if (options.top && *options.top < found.best.size())
    found.best.resize(*options.top, found.best.front());

  Message result = about(puzzle);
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
  invocation.answer(result, [&] {
    return heading(puzzle) + opening_for(found, is_a_question) + suggestion_lines(found) +
           (values_that_fit > found.best.size()
                ? fmt::format("and {} more, which --top leaves out\n",
                              values_that_fit - found.best.size())
                : "") +
           (found.complete ? ""
                           : invocation.incomplete() + "; there may be others, and better ones\n");
  });
  if (!found.complete) return invocation.cut_short();
  return !found.best.empty() || is_just_one(found.before) ? Exit::yes : Exit::no;
}

}  // namespace nobodyhome::api
