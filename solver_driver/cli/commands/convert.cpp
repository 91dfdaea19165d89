#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/fpuzzles/fpuzzles.hpp"
#include "encoder/formats/link.hpp"
#include "encoder/formats/text/text.hpp"
#include "solver_driver/cli/answers.hpp"
#include "solver_driver/cli/commands.hpp"

namespace nobodyhome::cli {
namespace {

std::string converted(const Puzzle& puzzle, std::string_view format) {
  if (format == "text") return write_text(puzzle);
  if (format == "json") return write_fpuzzles(puzzle) + '\n';
  if (format == "fpuzzles") return fpuzzles_link(write_fpuzzles(puzzle)) + '\n';
  if (format == "sudokupad") return sudokupad_link(write_fpuzzles(puzzle)) + '\n';
  refuse("--to must be text, json, fpuzzles or sudokupad, not {}", in_quotes(format));
}

}  // namespace

Exit run_convert(Invocation& invocation) {
  const Options& options = invocation.options();
  if (!options.to) refuse("convert needs --to text, json, fpuzzles or sudokupad");
  const Puzzle puzzle = invocation.load_puzzle();
  const std::string text = converted(puzzle, *options.to);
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
