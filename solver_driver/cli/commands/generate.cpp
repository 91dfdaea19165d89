#include "solver_driver/generate/generate.hpp"

#include <random>

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/text/text.hpp"
#include "encoder/rules/catalog.hpp"
#include "solver_driver/cli/answers.hpp"
#include "solver_driver/cli/commands.hpp"
#include "solver_driver/cli/reports.hpp"
#include "solver_driver/files/output.hpp"

namespace nobodyhome::cli {
namespace {

Puzzle template_for(Invocation& invocation) {
  const Options& options = invocation.options();
  if (!options.arguments.empty()) {
    Puzzle puzzle = invocation.load_puzzle();
    if (options.size.value_or(puzzle.size()) != puzzle.size()) {
      refuse("--size is {0}, but the template is {1}x{1}", *options.size, puzzle.size());
    }
    return puzzle;
  }
  constexpr int usual_size = 9;
  Puzzle puzzle{Layout(options.size.value_or(usual_size))};
  const bool assumed = words_of(options.read.rules, ",").empty();
  if (assumed) invocation.warn(std::string(assumed_rules_warning));
  add_rule_list(puzzle, assumed ? "nobody-home" : options.read.rules);
  sort_clues(puzzle);
  return puzzle;
}

GenerateRequest request_for(const Options& options, const Puzzle& base) {
  if (options.clued_digit && !base.has(rules::hidden_digit))
    refuse("--clued-digit needs a rule with a clued digit, such as nobody-home");
  if (options.clued_digit > base.size())
    refuse("--clued-digit is too large for a {0}x{0} grid", base.size());
  return {.seed = options.seed ? *options.seed : std::random_device()(),
          .puzzles = options.count,
          .clued_digit = options.clued_digit,
          .symmetry = read_symmetry(options.symmetry),
          .max_givens = options.max_givens,
          .jobs = options.jobs};
}

Answer json_of(const Generated& made) {
  Answer json = about(made.puzzle);
  json.update({{"puzzle", write_text(made.puzzle)},
               {"seed", made.seed},
               {"givens", made.givens},
               {"solutions", json_list(std::vector{made.solution})},
               {"complete", made.complete}});
  return json;
}

}  // namespace

Exit run_generate(Invocation& invocation) {
  const Options& options = invocation.options();
  if (invocation.writes_to_file()) invocation.protect_input(*options.output);
  const Puzzle base = template_for(invocation);
  const GenerateRequest request = request_for(options, base);
  // Not through `write_output`, since the best puzzle so far is worth keeping after a stop.
  std::optional<OutputFile> file;
  if (invocation.writes_to_file())
    file.emplace(options.output.value(), invocation.streams().interrupt);
  bool any = false;
  const auto print = [&](const Generated& made) {
    const std::string text = fmt::format(
        "{}# seed {}, {}{}\n{}", any ? "\n" : "", made.seed, counted(made.givens, "given"),
        made.complete ? "" : "; unique, but " + invocation.incomplete(), write_text(made.puzzle));
    any = true;
    if (file) file->write(text);
    if (options.json) invocation.answer(json_of(made));
    if (!options.json && !file) invocation.print(text);
    invocation.console().flush();
  };
  const GenerateResult result = generate(base, request, print, invocation.watch());
  if (file && any) file->commit();
  if (options.json && !any) {
    Answer json = about(base);
    json.update({{"puzzle", nullptr}, {"complete", result.complete}});
    invocation.answer(json);
  }
  if (result.impossible) {
    invocation.console().tell("impossible: " + *result.impossible);
    return Exit::no;
  }
  if (!result.complete) throw Stopped();
  return Exit::yes;
}

}  // namespace nobodyhome::cli
