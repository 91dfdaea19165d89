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
#include "solver_driver/api/reports.hpp"
#include "solver_driver/queries/solve.hpp"

namespace nobodyhome::api {
namespace {

std::string converted(const Puzzle& puzzle, std::string_view format, const Watch& watch) {
  if (format == "text") return write_text(puzzle);
  if (format == "json") return write_fpuzzles(puzzle) + '\n';
  if (format == "iss") return write_iss(puzzle, watch) + '\n';
  if (format == "fpuzzles") return fpuzzles_link(write_fpuzzles(puzzle, Audience::players)) + '\n';
  if (format == "sudokupad")
    return sudokupad_link(write_fpuzzles(puzzle, Audience::players)) + '\n';
  refuse("--to must be text, json, iss, fpuzzles or sudokupad, not {}", in_quotes(format));
}

void warn_of_unseen_clues(Invocation& invocation, const Puzzle& puzzle) {
  std::set<std::string> names;
  for (const Clue& clue : puzzle.clues) {
    if (is_told_in_words(clue)) names.emplace(clue.rule->name);
  }
  if (puzzle.layout.extra_groups().size() > (puzzle.layout.has_unknown_regions() ? 1 : 0))
    names.emplace("extra cells");
  for (const Rule* rule : ClueIndex(puzzle).written_rules()) {
    if (needs_words(*rule))
      invocation.warn(fmt::format(
          "line {}: there is no says: line below it, so a player will see only its formula",
          rule->written->line));
  }
  for (const std::string& warning : kinds_that_look_alike(puzzle)) invocation.warn(warning);
  if (!names.empty())
    invocation.warn(
        fmt::format("a player will not see these in the grid, but only in the rules: {}",
                    fmt::join(names, ", ")));
}

// A conversion should be quick, so unless the user has set a limit this gets a short one.
void doubt_the_embedded_solution(Invocation& invocation, const Puzzle& puzzle) {
  constexpr std::chrono::duration<double> usual_limit = std::chrono::seconds(3);
  const Options& options = invocation.options();
  Verdict verdict;
  try {
    verdict = solve(puzzle, invocation.watch().limited_to(options.time_limit.value_or(usual_limit)),
                    options.effort());
  } catch (const InputError&) {
    // A puzzle that is too large to solve can still be converted.
  }
  if (invocation.cut_short() == Exit::interrupted) throw Stopped();
  for (const std::string& warning : verdict_warnings(puzzle, verdict)) invocation.warn(warning);
  if (verdict.status == Status::unknown)
    invocation.warn(
        "the embedded solution was kept, but it was not shown to be the only one; `nobodyhome "
        "solve` tests that");
}

}  // namespace

Exit run_convert(Invocation& invocation) {
  const Options& options = invocation.options();
  if (!options.to) refuse("convert needs --to text, json, iss, fpuzzles or sudokupad");
  if (options.with_solution && options.without_solution)
    refuse("--with-solution does not go with --without-solution");
  Puzzle puzzle = invocation.load_puzzle();
  if (options.without_solution) puzzle.embedded_solution.clear();
  if (options.with_solution) {
    const Verdict verdict = solve(puzzle, invocation.watch(), invocation.options().effort());
    if (verdict.status == Status::unknown) throw Stopped();
    if (verdict.status != Status::unique) {
      for (const std::string& warning : verdict_warnings(puzzle, verdict)) invocation.warn(warning);
      invocation.tell(
          fmt::format("nothing was written: the puzzle has {}",
                      verdict.status == Status::none ? "no solution" : "several solutions"));
      invocation.answer(json_of(puzzle, verdict));
      return Exit::no;
    }
    if (!verdict_warnings(puzzle, verdict).empty())
      invocation.warn("the solution that was embedded is wrong, so the right one takes its place");
    puzzle.embedded_solution = verdict.solutions.front().digits;
  }
  const std::string text = converted(puzzle, *options.to, invocation.watch());
  invocation.protect_puzzle(text);
  if (!options.with_solution && !puzzle.embedded_solution.empty() && options.to != "iss")
    doubt_the_embedded_solution(invocation, puzzle);
  const bool for_players = options.to != "text" && options.to != "iss";
  if (for_players) warn_of_unseen_clues(invocation, puzzle);
  if (options.to == "iss" && !(puzzle.title + puzzle.author + puzzle.ruleset).empty())
    invocation.warn("an ISS string cannot hold the title, the author or the rules in prose");
  if (options.to == "iss" &&
      (!puzzle.embedded_solution.empty() || !puzzle.drawings.empty() || !puzzle.caveats.empty()))
    invocation.warn("an ISS string cannot hold a solution, drawings or caveats");
  if (options.to == "iss" && puzzle.has(rules::chaos_construction) && !puzzle.layout.is_square())
    invocation.warn(
        "ISS loses solutions of a chaos construction on some grids that are not square");
  if (for_players && (puzzle.layout.is_raw() || !puzzle.layout.is_ordinary()))
    invocation.warn(
        "other programs take this for an ordinary sudoku; only the prose tells a player its digits "
        "and houses");
  constexpr int largest_in_the_editor = 16;
  if (options.to == "fpuzzles" && puzzle.layout.rows() > largest_in_the_editor)
    invocation.warn("the f-puzzles editor stops at 16x16; SudokuPad opens larger grids");
  if (options.to == "text" &&
      std::ranges::count(puzzle.extras, Extra::Kind::value, &Extra::kind) > 0)
    invocation.warn(
        "text cannot hold what is only for players, such as fog, messages and entered digits");
  if (options.to == "text" && !puzzle.drawings.empty())
    invocation.warn("text cannot hold the drawings; a \"caveat:\" line says that they were there");
  if (text.size() > max_puzzle_bytes)
    invocation.warn("the result is larger than the 1 MiB that nobodyhome reads");
  invocation.write(text);
  invocation.keep_output();
  Message result = about(puzzle);
  result["puzzle"] = text;
  invocation.answer(result);
  return Exit::yes;
}

}  // namespace nobodyhome::api
