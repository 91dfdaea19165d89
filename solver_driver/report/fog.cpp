#include "solver_driver/report/fog.hpp"

#include <fmt/format.h>

#include "encoder/base/strings.hpp"
#include "encoder/formats/text/cell_lists.hpp"
#include "encoder/rules/describe.hpp"

namespace nobodyhome::report {
namespace {

std::string cells_in_brief(const Cells& cells, std::string_view noun) {
  constexpr std::size_t most_named = 12;
  return cells.size() > most_named ? counted(cells.size(), noun) : cells_as_runs(cells);
}

std::string stage_lines(const fog::Play& play) {
  std::string text;
  for (int number = 1; const fog::Stage& stage : play.stages) {
    text += fmt::format("{}. place {}", number, cells_in_brief(stage.placed, "digit"));
    if (!stage.lit.empty()) text += ", which lights " + cells_in_brief(stage.lit, "cell");
    text += '\n';
    for (const fog::Lean& lean : play.leans) {
      if (lean.stage == number)
        text += fmt::format("   This needs all of \"{}\", with {} still dark.\n",
                            printable(describe(lean.clue)), cells_in_brief(lean.dark, "cell"));
    }
    ++number;
  }
  return text;
}

std::string ending_of(const Context& context, const fog::Play& play) {
  switch (play.end) {
    case fog::Play::End::fair:
      return "fair: every digit follows from what a player can see\n";
    case fog::Play::End::unsure:
      return fmt::format("unsure: it can be finished if a player knows the hidden part of {}\n",
                         counted(play.leans.size(), "clue"));
    case fog::Play::End::stuck:
      return fmt::format(
          "stuck: no more follows, even from the whole of each clue in view. These cells stay "
          "blank: {}\n",
          cells_as_runs(play.unplaced));
    default:
      return "unknown (" + context.incomplete + ")\n";
  }
}

}  // namespace

std::string fog_report(const Context& context, const Verdict& verdict, const fog::Play& play) {
  if (verdict.status == Status::unique || verdict.status == Status::unknown)
    return context.heading() + stage_lines(play) + ending_of(context, play);
  return context.heading() +
         fmt::format("the puzzle has {}, so its fog was not checked\n",
                     verdict.status == Status::none ? "no solution" : "several solutions");
}

}  // namespace nobodyhome::report
