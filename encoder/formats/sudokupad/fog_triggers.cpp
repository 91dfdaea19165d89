#include "encoder/formats/sudokupad/fog_triggers.hpp"

#include "encoder/base/strings.hpp"
#include "encoder/rules/checker.hpp"

namespace nobodyhome {
namespace {

using Lights = std::map<Cell, std::set<Cell>>;

// What each cell lights by itself. Under the 3x3 rule, a given lights only its own cell.
Lights lights_under(const FogLifts& lifts, const Puzzle& puzzle) {
  const Solution givens = givens_of(puzzle);
  Lights lights;
  for (const Cell cell : puzzle.layout.cells()) {
    const bool is_a_given = digit_in(givens, puzzle.layout, cell) != blank;
    for (const Cell lit : lifts.lit_by(puzzle.layout, cell, is_a_given)) lights[cell].insert(lit);
  }
  return lights;
}

// The patterns that every cell has among its triggers.
FogLifts patterns_in(const std::vector<Reveal>& reveals, const Puzzle& puzzle) {
  Lights stated;
  for (const Reveal& reveal : reveals) {
    if (reveal.placed.size() == 1)
      stated[reveal.placed.front()].insert(reveal.lit.begin(), reveal.lit.end());
  }
  const auto is_stated = [&](const FogLifts& lifts) {
    const Lights lights = lights_under(lifts, puzzle);
    return !lights.empty() && std::ranges::all_of(lights, [&](const auto& light) {
      return std::ranges::includes(stated[light.first], light.second);
    });
  };
  FogLifts found{{}};
  for (std::size_t i = 0; i < fog_patterns.size(); ++i) {
    const auto pattern = static_cast<FogLifts::Pattern>(i);
    if (is_stated({{pattern}})) found.patterns.insert(pattern);
  }
  return std::ranges::includes(FogLifts().patterns, found.patterns) && is_stated(FogLifts())
             ? FogLifts()
             : found;
}

OrderedJson trigger_for(const Cells& placed, const Cells& lit) {
  const auto touching = [](const Cells& cells) { return joined(words_of(names_of(cells)), ""); };
  return {{"trigger", {{"type", "cellvalue"}, {"cell", touching(placed)}}},
          {"effect", {{"type", "foglight"}, {"cells", touching(lit)}}}};
}

}  // namespace

std::optional<Cells> cells_in_sudokupad_list(const Canvas& canvas, std::string_view names) {
  const std::string text = lower_case(trimmed(names));
  const std::vector<std::string_view> parts = split_at(text, "r");
  if (!parts.front().empty()) return std::nullopt;
  std::vector<bool> is_named(canvas.cells().size());
  std::optional<Cell> corner;
  for (const std::string_view part : std::span(parts).subspan(1)) {
    const std::optional<Cell> cell =
        parse_cell('r' + std::string(part.substr(0, part.find_first_of("-, "))));
    if (!cell || !canvas.bounds().contains(*cell)) return std::nullopt;
    for (const Cell named : Block::between(corner.value_or(*cell), *cell).cells()) {
      if (canvas.contains(named)) is_named[canvas.index(named)] = true;
    }
    corner = part.ends_with('-') ? cell : std::nullopt;
  }
  Cells cells = canvas.cells();
  std::erase_if(cells, [&](Cell cell) { return !is_named[canvas.index(cell)]; });
  return cells;
}

bool read_fog_triggers(DocumentBuilder& builder, const Json& triggers) {
  std::vector<Reveal> reveals;
  for (const Json& entry : triggers) {
    const auto cells_under = [&](const char* part, const char* type,
                                 const char* key) -> std::optional<Cells> {
      if (!entry.contains(part) || !entry[part].contains(key) || !entry[part][key].is_string() ||
          entry[part].value("type", Json()) != type)
        return std::nullopt;
      return cells_in_sudokupad_list(builder.puzzle.layout, text_of(entry[part][key]));
    };
    const std::optional<Cells> placed = cells_under("trigger", "cellvalue", "cell");
    const std::optional<Cells> lit = cells_under("effect", "foglight", "cells");
    if (!placed || !lit || placed->empty()) return false;
    builder.count_cells(placed->size() + lit->size());
    reveals.push_back({*placed, *lit});
  }
  const FogLifts lifts = patterns_in(reveals, builder.puzzle);
  builder.add(lifts);
  Lights implied = lights_under(lifts, builder.puzzle);
  for (Reveal& reveal : reveals) {
    if (reveal.placed.size() == 1)
      std::erase_if(reveal.lit, [&](Cell lit) { return implied[reveal.placed[0]].contains(lit); });
    if (!reveal.lit.empty()) builder.add(std::move(reveal));
  }
  return true;
}

OrderedJson fog_triggers_of(const Document& document) {
  if (document.fog_lifts_as_usual()) return {};
  OrderedJson triggers = OrderedJson::array();
  for (const auto& [cell, lit] : lights_under(document.fog_lifts(), document.puzzle()))
    triggers.push_back(trigger_for({cell}, {lit.begin(), lit.end()}));
  for (const Reveal* reveal : document.all<Reveal>())
    triggers.push_back(trigger_for(reveal->placed, reveal->lit));
  return triggers;
}

}  // namespace nobodyhome
