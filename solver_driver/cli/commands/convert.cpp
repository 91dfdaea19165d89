#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/fpuzzles/fpuzzles.hpp"
#include "encoder/formats/link.hpp"
#include "encoder/formats/text/text.hpp"
#include "solver_driver/cli/answers.hpp"
#include "solver_driver/cli/commands.hpp"
#include "solver_driver/cli/reports.hpp"
#include "solver_driver/queries/solve.hpp"

namespace nobodyhome::cli {
namespace {

std::string converted(const Puzzle& puzzle, std::string_view format) {
  if (format == "text") return write_text(puzzle);
  if (format == "json") return write_fpuzzles(puzzle) + '\n';
  if (format == "fpuzzles") return fpuzzles_link(write_fpuzzles(puzzle, Audience::players)) + '\n';
  if (format == "sudokupad")
    return sudokupad_link(write_fpuzzles(puzzle, Audience::players)) + '\n';
  refuse("--to must be text, json, fpuzzles or sudokupad, not {}", in_quotes(format));
}

}  // namespace

Exit run_convert(Invocation& invocation) {
  const Options& options = invocation.options();
  if (!options.to) refuse("convert needs --to text, json, fpuzzles or sudokupad");
  Puzzle puzzle = invocation.load_puzzle();
  if (options.with_solution) {
    const Verdict verdict = solve(puzzle, invocation.watch());
    if (verdict.status == Status::unknown) throw Stopped();
    for (const std::string& warning : verdict_warnings(puzzle, verdict)) invocation.warn(warning);
    if (verdict.status != Status::unique) {
      invocation.console().tell(
          fmt::format("nothing was written: the puzzle has {}",
                      verdict.status == Status::none ? "no solution" : "several solutions"));
      if (options.json) invocation.answer(json_of(puzzle, verdict));
      return Exit::no;
    }
    puzzle.embedded_solution = verdict.solutions.front().digits;
  }
  const std::string text = converted(puzzle, *options.to);
  if (invocation.writes_to_file()) invocation.protect_input(*options.output, text);
  constexpr int largest_in_the_editor = 16;
  if (options.to == "fpuzzles" && puzzle.size() > largest_in_the_editor)
    invocation.warn("the f-puzzles editor stops at 16x16; SudokuPad opens larger grids");
  if (options.to == "text" &&
      std::ranges::count(puzzle.extras, Extra::Kind::value, &Extra::kind) > 0)
    invocation.warn(
        "text cannot hold what is only for players, such as fog, messages and entered digits");
  if (options.to == "text" && !puzzle.drawings.empty())
    invocation.warn("text cannot hold the drawings; a caveat stands in their place");
  if (text.size() > max_puzzle_bytes)
    invocation.warn("the result is larger than the 1 MiB that nobodyhome reads");
  if (!options.json || invocation.writes_to_file())
    invocation.write_output([&](const auto& write) { write(text); });
  if (options.json) {
    Answer json = about(puzzle);
    json["puzzle"] = text;
    invocation.answer(json);
  }
  return Exit::yes;
}

}  // namespace nobodyhome::cli
