#include "solver_driver/api/editor/unknowns.hpp"

#include <fmt/format.h>

#include "encoder/base/colours.hpp"
#include "encoder/formats/picture/svg.hpp"
#include "encoder/puzzle/slots.hpp"
#include "encoder/puzzle/statement.hpp"
#include "solver_driver/api/answers.hpp"

namespace nobodyhome::api {
namespace {

Message sight_with(const Layer& picture, const Puzzle& puzzle,
                   const std::vector<std::vector<int>>& values) {
  const Layout& layout = puzzle.layout;
  Message named = by_unknown(layout, values, 0, Message::array());
  if (has_clued_digit(puzzle)) named[layout.clued_digit().name] = values[layout.clued_digit().slot];
  return {{"picture", picture.elements}, {"values", named.is_null() ? Message::object() : named}};
}

}  // namespace

Message legend_of(const Puzzle& puzzle) {
  Message legend = Message::array();
  for (const Unknown& unknown : unknowns_of(puzzle)) {
    const bool is_on_cells = unknown.site == Unknown::Site::cell;
    if (unknown.is_helper || unknown.is_a_route() || unknown.site == Unknown::Site::edge ||
        unknown.name == "regions" || (is_on_cells && unknown.columns == 0))
      continue;
    legend.push_back(
        {{"name", unknown.name},
         {"called", unknown.noun.empty() ? unknown.name : std::string(unknown.noun)},
         {"site", is_on_cells ? "cell" : (unknown.count == 1 ? "once" : "list")},
         {"values", {unknown.values.least + unknown.shift, unknown.values.most + unknown.shift}},
         {"words", unknown.value_words}});
  }
  return legend;
}

std::string edge_statements(const Puzzle& puzzle) {
  std::string text;
  int count = 0;
  const auto add = [&](std::string_view look, std::string_view condition) {
    text += fmt::format(
        "unknown: forced_edge_{0}[edge] in 0..1\n  looks: {1}\n"
        "require: all(forced_edge_{0}[a, b] == ({2}) for a, b in dominoes)\n",
        ++count, look, condition);
  };
  if (puzzle.layout.has_unknown_regions()) add("black wall width=0.07", "box(a) != box(b)");
  for (const Clue& clue : puzzle.clues) {
    if (!clue.rule->is(StatementRole::unknown)) continue;
    const Statement& statement = *clue.rule->statement;
    if (const Unknown& unknown = *puzzle.layout.find(statement.name);
        unknown.is_a_route() && !unknown.is_helper)
      add(colour_in_words(statement.styling.colour.value_or("#A0A0A0")) + " line",
          fmt::format("goes({0}, a, b) or goes({0}, b, a)", statement.name));
  }
  return text;
}

Message sight_of(const Puzzle& puzzle, const std::vector<std::vector<int>>& values) {
  return sight_with(unknown_layer(puzzle, values), puzzle, values);
}

Message sight_of(const Puzzle& puzzle, Solution solution) {
  const Layout& layout = puzzle.layout;
  // Helpers are neither reported nor drawn.
  for (const Unknown& unknown : layout.unknowns())
    std::ranges::replace(std::span(solution.unknowns).subspan(unknown.first, unknown.count), blank,
                         unknown.values.least);
  std::vector<std::vector<int>> values(layout.first_unknown_slot() + layout.unknown_numbers());
  for (int slot = 0; slot < std::ssize(values); ++slot) values[slot] = {value_at(solution, slot)};
  return sight_with(unknown_layer(puzzle, solution), puzzle, values);
}

}  // namespace nobodyhome::api
