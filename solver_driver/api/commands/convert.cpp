#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/document/restyles.hpp"
#include "encoder/formats/fpuzzles/fpuzzles.hpp"
#include "encoder/formats/iss/iss.hpp"
#include "encoder/formats/link.hpp"
#include "encoder/formats/losses.hpp"
#include "encoder/formats/sudokumaker/sudokumaker.hpp"
#include "encoder/formats/sudokupad/sudokupad.hpp"
#include "encoder/formats/text/text.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/checker.hpp"
#include "solver_driver/api/answers.hpp"
#include "solver_driver/api/commands.hpp"
#include "solver_driver/queries/solve.hpp"

namespace nobodyhome::api {
namespace {

struct Conversion {
  std::string text;
  Diagnostics warnings;
};

Cells cells_with_two_digits(const Puzzle& puzzle, const std::optional<Solution>& solution) {
  Cells cells;
  const std::vector<Digit> seconds =
      solution ? Checker(puzzle).worth_of(*solution).seconds : std::vector<Digit>();
  for (std::size_t i = 0; i < seconds.size(); ++i) {
    if (seconds[i] != no_second) cells.push_back(puzzle.layout.cells()[i]);
  }
  return cells;
}

Conversion converted(const Invocation& invocation, const Document& document,
                     const std::string& format, const std::optional<Solution>& solution) {
  constexpr int largest_in_fpuzzles = 16;
  const Puzzle& puzzle = invocation.subject().puzzle;
  if (format == "text") return {write_text(document), losses_in_text(document)};
  if (format == "iss")
    return {write_iss(puzzle, invocation.cancellation()) + '\n', losses_in_iss(document)};
  if (format == "scl") {
    const std::string json = write_sudokupad(
        document, {!invocation.options().picture_only, cells_with_two_digits(puzzle, solution)});
    return {sudokupad_link(json, Format::sudokupad) + '\n', losses_in_sudokupad(document)};
  }
  if (format == "sudokumaker") {
    SudokuMakerFile file = write_sudokumaker(document);
    return {sudokumaker_link(file.json) + '\n', std::move(file.warnings)};
  }
  if (format == "json") return {write_fpuzzles(document) + '\n', losses_in_fpuzzles(document)};
  const std::string json = write_fpuzzles(document, Audience::players);
  Conversion link{(format == "fpuzzles" ? fpuzzles_link(json) : sudokupad_link(json)) + '\n',
                  losses_in_fpuzzles(document)};
  if (format == "fpuzzles" && document.layout.rows() > largest_in_fpuzzles)
    link.warnings.push_back(
        {Code::players_view, "the f-puzzles editor stops at 16x16; SudokuPad opens larger grids"});
  return link;
}

// A conversion should be quick, so unless the user has set a limit this gets a short one.
// Returns the one solution, if it was found.
std::optional<Solution> doubt_the_embedded_solution(Invocation& invocation, const Puzzle& puzzle) {
  constexpr std::chrono::duration<double> usual_limit = std::chrono::seconds(3);
  const Options& options = invocation.options();
  Verdict verdict;
  try {
    verdict = solve(puzzle,
                    invocation.cancellation().limited_to(options.time_limit.value_or(usual_limit)),
                    options.effort());
  } catch (const InputError&) {
    // A puzzle that is too large to solve can still be converted.
  }
  if (invocation.cut_short() == Exit::interrupted) throw Stopped();
  invocation.warn_of(verdict);
  if (verdict.status == Status::unknown)
    invocation.warn(
        diagnose(with_fact(Code::embedded_solution, "command", "solve"),
                 "the embedded solution was kept, but it was not shown to be the only one"));
  return verdict.status == Status::unique ? std::optional(verdict.solutions.front()) : std::nullopt;
}

void require_options_that_fit(const Options& options) {
  if (!options.to) refuse(Code::bad_option, "convert needs --to {}", format_names);
  if (std::ranges::count(words_of(replaced(format_names, " or ", ","), ","), *options.to) == 0)
    refuse(Code::bad_option, "--to must be {}, not {}", format_names, in_quotes(*options.to));
  if (options.with_solution && options.without_solution)
    refuse(Code::bad_option, "--with-solution does not go with --without-solution");
  if (options.picture_only && options.to != "scl")
    refuse(Code::bad_option, "--picture-only is only for --to scl");
}

}  // namespace

Exit run_convert(Invocation& invocation) {
  const Options& options = invocation.options();
  require_options_that_fit(options);
  const std::string format = options.to.value_or("");
  const Puzzle& puzzle = invocation.load_puzzle();
  Document document = invocation.subject().document;
  if (options.without_solution) document.set_solution({});
  // Without one, any digit would lift the fog.
  const bool fog_needs_a_solution =
      document.fog() && document.solution().empty() && is_one_of(format, {"scl", "sudokumaker"});
  if (fog_needs_a_solution && options.without_solution) {
    invocation.tell(
        {Code::cannot_convert, "nothing was written: a link with fog needs its solution"});
    invocation.answer(invocation.about());
    return Exit::no;
  }
  std::optional<Solution> solution;
  if (options.with_solution || fog_needs_a_solution) {
    const Verdict verdict = solve(puzzle, invocation.cancellation(), options.effort());
    if (verdict.status == Status::unknown) throw Stopped();
    if (verdict.status != Status::unique) {
      invocation.warn_of(verdict);
      invocation.tell(
          diagnose(Code::not_unique, "nothing was written: {}{} {}",
                   options.with_solution ? "" : "a link with fog needs a solution, and ",
                   document.is_guessed ? "the guessed rules have" : "the puzzle has",
                   verdict.status == Status::none ? "no solution" : "several solutions"));
      invocation.answer(json_of(invocation.subject().document, puzzle, verdict));
      return Exit::no;
    }
    solution = verdict.solutions.front();
    if (!document.agrees_with(solution->digits))
      invocation.warn(
          {Code::embedded_solution,
           "the solution that was embedded is wrong, so the right one takes its place"});
    document.set_solution(solution->digits);
  } else if (!document.solution().empty() && format != "iss") {
    solution = doubt_the_embedded_solution(invocation, puzzle);
  }
  if (format != "text" && format != "json") drop_idle_restyles(document);
  const Conversion conversion = converted(invocation, document, format, solution);
  invocation.protect_puzzle(conversion.text);
  for (const Diagnostic& warning : conversion.warnings) invocation.warn(warning);
  if (conversion.text.size() > max_puzzle_bytes)
    invocation.warn({Code::too_large, "the result is larger than the 1 MiB that nobodyhome reads"});
  invocation.write(conversion.text);
  invocation.keep_output();
  Message result = invocation.about();
  result["puzzle"] = conversion.text;
  invocation.answer(result);
  return Exit::yes;
}

}  // namespace nobodyhome::api
