#include "solver_driver/generate/generate.hpp"

#include <random>

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/text/text.hpp"
#include "encoder/language/in_force.hpp"
#include "encoder/rules/catalog.hpp"
#include "solver_driver/api/answers.hpp"
#include "solver_driver/api/commands.hpp"

namespace nobodyhome::api {
namespace {

const Puzzle& template_for(Invocation& invocation) {
  const Options& options = invocation.options();
  if (invocation.request().contains("template")) {
    const Puzzle& puzzle = invocation.load_puzzle("template");
    if (const GridSize own = puzzle.layout.grid_size(); options.size.value_or(own) != own)
      refuse(Code::bad_option, "--size is {}x{}, but the template is {}x{}", options.size->rows,
             options.size->columns, own.rows, own.columns);
    return puzzle;
  }
  constexpr GridSize usual_size{9, 9};
  Puzzle puzzle{Layout(options.size.value_or(usual_size))};
  const bool assumed = words_of(options.read.rules, ",").empty();
  if (assumed && !options.kinds.empty())
    refuse(Code::bad_option,
           "with --kinds, say which rules apply: add --rules classic or --rules nobody-home");
  if (assumed) invocation.warn(assumed_rules_warning());
  add_rule_list(puzzle, assumed ? "nobody-home" : options.read.rules);
  sort_clues(puzzle);
  require_meaning(puzzle);
  puzzle.digits_only = options.read.digits_only;
  language::try_out(puzzle, invocation.options().read.cancellation);
  return invocation.adopt({Document::of(puzzle), puzzle});
}

GenerateRequest request_for(const Invocation& invocation, const Puzzle& base) {
  const Options& options = invocation.options();
  std::vector<Named> kinds = invocation.kinds();
  if (kinds.size() == 1 && kinds.front().rule == &rules::given) kinds.clear();
  const auto read_level = [&] { return explain::read_level(*options.level); };
  if (options.clued_digit && !has_clued_digit(base))
    refuse(Code::bad_option, "--clued-digit needs a rule with a clued digit, such as nobody-home");
  if (options.clued_digit > base.layout.digits().most)
    refuse(Code::bad_option, "--clued-digit is too large for this grid");
  return {
      .seed = options.seed ? *options.seed : std::random_device()(),
      .puzzles = options.count,
      .pin = options.clued_digit
                 ? std::optional(Pin{base.layout.clued_digit().slot, *options.clued_digit})
                 : std::nullopt,
      .symmetry = read_symmetry(options.symmetry),
      .max_givens = options.max_givens,
      .jobs = options.jobs,
      .kinds = std::move(kinds),
      .level = options.level ? std::optional(reading_option("level", read_level)) : std::nullopt};
}

Message json_of_made(const Generated& made, const Document& document) {
  Message json = about(document, made.puzzle);
  json.update({{"puzzle", write_text(document)},
               {"seed", made.seed},
               {"givens", made.givens},
               {"solutions", api::json_of(made.puzzle.layout, std::vector{made.solution})},
               {"complete", made.complete}});
  return json;
}

}  // namespace

Exit run_generate(Invocation& invocation) {
  const Puzzle& base = template_for(invocation);
  const GenerateRequest request = request_for(invocation, base);
  bool any = false;
  const auto print = [&](const Generated& made) {
    Document document = invocation.subject().document.with_clues_of(made.puzzle);
    document.set_solution({});
    const std::string text = fmt::format(
        "{}# seed {}, {}{}{}\n{}", any ? "\n" : "", made.seed, counted(made.givens, "given"),
        base.digits_only ? "; only its digits are unique" : "",
        made.complete ? "" : "; unique, but " + invocation.incomplete(), write_text(document));
    any = true;
    invocation.write(text);
    // The best puzzle so far is worth keeping after a stop.
    invocation.keep_output();
    Message item = json_of_made(made, document);
    item["warnings"] = invocation.warnings();
    invocation.add_item(item);
  };
  const GenerateResult result = generate(base, request, print, invocation.cancellation());
  if (!any) {
    Message json = invocation.about();
    json.update({{"puzzle", nullptr}, {"complete", result.complete}});
    invocation.answer(json);
  }
  if (result.impossible || result.not_found) {
    Diagnostic reason = result.impossible ? *result.impossible : *result.not_found;
    reason.add_context(result.impossible ? "impossible" : "gave up");
    invocation.tell(reason);
    return Exit::no;
  }
  if (result.complete) return Exit::yes;
  invocation.tell_incomplete();
  return invocation.cut_short();
}

}  // namespace nobodyhome::api
