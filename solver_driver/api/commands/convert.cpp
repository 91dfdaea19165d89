#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/fpuzzles/fpuzzles.hpp"
#include "encoder/formats/iss/iss.hpp"
#include "encoder/formats/link.hpp"
#include "encoder/formats/picture/arrange.hpp"
#include "encoder/formats/prose.hpp"
#include "encoder/formats/text/text.hpp"
#include "encoder/rules/catalog.hpp"
#include "solver_driver/api/answers.hpp"
#include "solver_driver/api/commands.hpp"
#include "solver_driver/queries/solve.hpp"

namespace nobodyhome::api {
namespace {

std::string converted(const Document& document, std::string_view format,
                      const Cancellation& cancellation) {
  if (format == "text") return write_text(document);
  if (format == "json") return write_fpuzzles(document) + '\n';
  if (format == "iss") return write_iss(document.puzzle(), cancellation) + '\n';
  if (format == "fpuzzles")
    return fpuzzles_link(write_fpuzzles(document, Audience::players)) + '\n';
  if (format == "sudokupad")
    return sudokupad_link(write_fpuzzles(document, Audience::players)) + '\n';
  refuse(Code::bad_option, "--to must be text, json, iss, fpuzzles or sudokupad, not {}",
         in_quotes(format));
}

void warn_of_unseen_clues(Invocation& invocation, const Puzzle& puzzle) {
  std::set<std::string> names;
  for (const Clue& clue : puzzle.clues) {
    if (is_told_in_words(clue)) names.emplace(clue.rule->name);
  }
  if (puzzle.layout.extra_groups().size() > (puzzle.layout.has_unknown_regions() ? 1 : 0))
    names.emplace("extra cells");
  for (const Rule* rule : ClueIndex(puzzle).language_rules()) {
    if (needs_words(*rule))
      invocation.warn(
          diagnose_line(rule->statement->line, Code::players_view,
                        "there is no says: line below it, so a player will see only its formula"));
  }
  for (const Diagnostic& warning : kinds_that_look_alike(puzzle)) invocation.warn(warning);
  if (!names.empty())
    invocation.warn(diagnose(Code::players_view,
                             "a player will not see these in the grid, but only in the rules: {}",
                             fmt::join(names, ", ")));
}

void warn_of_losses_in_iss(Invocation& invocation, const Document& document) {
  const Layout& layout = document.layout;
  if (!(document.title() + document.author() + document.ruleset()).empty())
    invocation.warn(
        {Code::not_kept, "an ISS string cannot hold the title, the author or the rules in prose"});
  if (!document.solution().empty() || !document.all<Drawing>().empty() ||
      !document.caveats().empty() || document.fog())
    invocation.warn(
        {Code::not_kept, "an ISS string cannot hold a solution, drawings, fog or caveats"});
  if (layout.has_holes())
    invocation.warn(diagnose(Code::not_kept,
                             "ISS has no holes, so each is a given {} that no rule sees",
                             layout.digits().least));
  if (invocation.subject().puzzle.has(rules::chaos_construction) && !layout.is_square())
    invocation.warn(
        {Code::not_kept,
         "ISS loses solutions of a chaos construction on some grids that are not square"});
}

void warn_of_losses_in_fpuzzles(Invocation& invocation, const Document& document) {
  constexpr int largest_in_the_editor = 16;
  const Layout& layout = document.layout;
  if (layout.is_raw() || !layout.is_ordinary())
    invocation.warn({Code::players_view,
                     "other programs take this for an ordinary sudoku; only the prose tells a "
                     "player its digits and houses"});
  if (invocation.options().to == "fpuzzles" && layout.rows() > largest_in_the_editor)
    invocation.warn(
        {Code::players_view, "the f-puzzles editor stops at 16x16; SudokuPad opens larger grids"});
  if (const int rough = drawings_beyond_fpuzzles(document); rough > 0)
    invocation.warn(diagnose(Code::not_kept,
                             "f-puzzles has no arrows, polygons or layers, and its lines join the "
                             "centres of cells, so it shows {} only roughly",
                             counted(rough, "drawing")));
}

// A conversion should be quick, so unless the user has set a limit this gets a short one.
void doubt_the_embedded_solution(Invocation& invocation, const Puzzle& puzzle) {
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
}

}  // namespace

Exit run_convert(Invocation& invocation) {
  const Options& options = invocation.options();
  if (!options.to)
    refuse(Code::bad_option, "convert needs --to text, json, iss, fpuzzles or sudokupad");
  if (options.with_solution && options.without_solution)
    refuse(Code::bad_option, "--with-solution does not go with --without-solution");
  const Puzzle& puzzle = invocation.load_puzzle();
  Document document = invocation.subject().document;
  if (options.without_solution) document.set_solution({});
  if (options.with_solution) {
    const Verdict verdict = solve(puzzle, invocation.cancellation(), invocation.options().effort());
    if (verdict.status == Status::unknown) throw Stopped();
    if (verdict.status != Status::unique) {
      invocation.warn_of(verdict);
      invocation.tell(
          diagnose(Code::not_unique, "nothing was written: the puzzle has {}",
                   verdict.status == Status::none ? "no solution" : "several solutions"));
      invocation.answer(json_of(invocation.subject().document, puzzle, verdict));
      return Exit::no;
    }
    if (!document.agrees_with(verdict.solutions.front().digits))
      invocation.warn(
          {Code::embedded_solution,
           "the solution that was embedded is wrong, so the right one takes its place"});
    document.set_solution(verdict.solutions.front().digits);
  }
  const std::string text = converted(document, *options.to, invocation.cancellation());
  invocation.protect_puzzle(text);
  if (!options.with_solution && !document.solution().empty() && options.to != "iss")
    doubt_the_embedded_solution(invocation, puzzle);
  if (options.to == "iss") {
    warn_of_losses_in_iss(invocation, document);
  } else if (options.to != "text") {
    warn_of_unseen_clues(invocation, puzzle);
    warn_of_losses_in_fpuzzles(invocation, document);
  } else if (has_fpuzzles_settings(document)) {
    invocation.warn(
        {Code::not_kept,
         "text cannot hold what only f-puzzles has, such as messages and entered digits"});
  }
  if (options.to == "text" && !std::ranges::all_of(document.items, &Item::is_on))
    invocation.warn({Code::not_kept, "the lines that are switched off were left out"});
  if (text.size() > max_puzzle_bytes)
    invocation.warn({Code::too_large, "the result is larger than the 1 MiB that nobodyhome reads"});
  invocation.write(text);
  invocation.keep_output();
  Message result = invocation.about();
  result["puzzle"] = text;
  invocation.answer(result);
  return Exit::yes;
}

}  // namespace nobodyhome::api
