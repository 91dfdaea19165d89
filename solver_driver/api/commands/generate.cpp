#include "solver_driver/generate/generate.hpp"

#include <random>

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/text/text.hpp"
#include "encoder/language/in_force.hpp"
#include "encoder/rules/catalog.hpp"
#include "solver_driver/api/answers.hpp"
#include "solver_driver/api/commands.hpp"
#include "solver_driver/api/reports.hpp"

namespace nobodyhome::api {
namespace {

Puzzle template_for(Invocation& invocation) {
  const Options& options = invocation.options();
  if (invocation.request().contains("template")) {
    Puzzle puzzle = invocation.load_puzzle("template");
    if (const GridSize own = puzzle.layout.grid_size(); options.size.value_or(own) != own)
      refuse("--size is {}x{}, but the template is {}x{}", options.size->rows,
             options.size->columns, own.rows, own.columns);
    return puzzle;
  }
  constexpr GridSize usual_size{9, 9};
  Puzzle puzzle{Layout(options.size.value_or(usual_size))};
  const bool assumed = words_of(options.read.rules, ",").empty();
  if (assumed) invocation.warn(std::string(assumed_rules_warning));
  add_rule_list(puzzle, assumed ? "nobody-home" : options.read.rules);
  sort_clues(puzzle);
  require_meaning(puzzle);
  puzzle.digits_only = options.read.digits_only;
  language::try_out(puzzle);
  return puzzle;
}

GenerateRequest request_for(const Options& options, const Puzzle& base) {
  if (options.clued_digit && !has_clued_digit(base))
    refuse("--clued-digit needs a rule with a clued digit, such as nobody-home");
  if (options.clued_digit > base.layout.digits().most)
    refuse("--clued-digit is too large for this grid");
  return {.seed = options.seed ? *options.seed : std::random_device()(),
          .puzzles = options.count,
          .clued_digit = options.clued_digit,
          .symmetry = read_symmetry(options.symmetry),
          .max_givens = options.max_givens,
          .jobs = options.jobs};
}

Message json_of(const Generated& made) {
  Message json = about(made.puzzle);
  json.update({{"puzzle", write_text(made.puzzle)},
               {"seed", made.seed},
               {"givens", made.givens},
               {"solutions", api::json_of(made.puzzle.layout, std::vector{made.solution})},
               {"complete", made.complete}});
  return json;
}

}  // namespace

Exit run_generate(Invocation& invocation) {
  const Options& options = invocation.options();

  const Puzzle base = template_for(invocation);
  const GenerateRequest request = request_for(options, base);
  bool any = false;
  const auto print = [&](const Generated& made) {
    const std::string text = fmt::format(
        "{}# seed {}, {}{}{}\n{}", any ? "\n" : "", made.seed, counted(made.givens, "given"),
        base.digits_only ? "; only its digits are unique" : "",
        made.complete ? "" : "; unique, but " + invocation.incomplete(), write_text(made.puzzle));
    any = true;
    invocation.write(text);
    // The best puzzle so far is worth keeping after a stop.
    invocation.keep_output();
    Message item = json_of(made);
    item["warnings"] = invocation.warnings();
    invocation.add_item(item);
  };
  const GenerateResult result = generate(base, request, print, invocation.watch());
  if (!any) {
    Message json = about(base);
    json.update({{"puzzle", nullptr}, {"complete", result.complete}});
    invocation.answer(json);
  }
  if (result.impossible) {
    invocation.tell("impossible: " + *result.impossible);
    return Exit::no;
  }
  if (result.complete) return Exit::yes;
  invocation.tell(invocation.incomplete());
  return invocation.cut_short();
}

}  // namespace nobodyhome::api
