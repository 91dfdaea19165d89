#include "encoder/formats/fpuzzles/fog.hpp"

#include "encoder/base/strings.hpp"

namespace nobodyhome {
namespace {

// Names that touch, as in "r1c1r1c2". Two with a hyphen between are the corners of a block.
std::optional<Cells> cells_in_trigger(const Layout& layout, const Json& names) {
  if (!names.is_string()) return std::nullopt;
  const std::string text = lower_case(names.get<std::string>());
  const std::vector<std::string_view> parts = split_at(text, "r");
  Cells cells;
  bool follows_a_hyphen = false;
  for (const std::string_view part : std::span(parts).subspan(1)) {
    const std::optional<Cell> cell =
        parse_cell('r' + std::string(part.substr(0, part.find_first_of("-, "))));
    if (!cell || !layout.contains(*cell)) return std::nullopt;
    const Cells named =
        follows_a_hyphen ? Block::between(cells.back(), *cell).cells() : Cells{*cell};
    std::ranges::copy_if(named, std::back_inserter(cells),
                         [&](Cell one) { return layout.contains(one); });
    cells = distinct(std::move(cells));
    cells.push_back(*cell);
    follows_a_hyphen = part.ends_with('-');
  }
  return parts.front().empty() && !cells.empty() ? std::optional(distinct(cells)) : std::nullopt;
}

OrderedJson trigger_for(const Cells& placed, const Cells& lit) {
  const auto touching = [](const Cells& cells) { return joined(words_of(names_of(cells)), ""); };
  return {{"trigger", {{"type", "cellvalue"}, {"cell", touching(placed)}}},
          {"effect", {{"type", "foglight"}, {"cells", touching(lit)}}}};
}

}  // namespace

bool read_fog_lights(DocumentBuilder& builder, const Json& names, bool light_around) {
  const Layout& layout = builder.puzzle.layout;
  std::set<Cell> named;
  for (const Json& name : names) {
    const std::optional<Cell> cell = name.is_string() ? parse_cell(text_of(name)) : std::nullopt;
    if (!cell || !layout.contains(*cell)) return false;
    named.insert(*cell);
  }
  Cells lit(named.begin(), named.end());
  for (const Cell cell : light_around ? named : std::set<Cell>())
    std::ranges::copy(FogLifts().lit_by(layout, cell), std::back_inserter(lit));
  builder.add(Fog{distinct(std::move(lit))});
  return true;
}

bool read_fog_triggers(DocumentBuilder& builder, const Json& triggers) {
  std::vector<Reveal> reveals;
  for (const Json& entry : triggers) {
    const auto cells_under = [&](const char* part, const char* type,
                                 const char* key) -> std::optional<Cells> {
      if (!entry.contains(part) || !entry[part].contains(key) ||
          entry[part].value("type", Json()) != type)
        return std::nullopt;
      return cells_in_trigger(builder.puzzle.layout, entry[part][key]);
    };
    const std::optional<Cells> placed = cells_under("trigger", "cellvalue", "cell");
    const std::optional<Cells> lit = cells_under("effect", "foglight", "cells");
    if (!placed || !lit) return false;
    reveals.push_back({*placed, *lit});
  }
  // Any list of triggers ends the 3x3 rule.
  builder.add(FogLifts{{}});
  for (Reveal& reveal : reveals) builder.add(std::move(reveal));
  return true;
}

void add_fog(OrderedJson& root, const Document& document) {
  const std::optional<Fog> fog = document.fog();
  if (!fog) return;
  if (fog->lit.empty()) {
    root["negative"].push_back("foglight");
  } else if (!root.contains("foglight")) {
    root["foglight"] = upper_names(fog->lit);
  }
  const FogLifts lifts = document.fog_lifts();
  if (lifts == FogLifts() && document.all<Reveal>().empty()) return;
  OrderedJson& triggers = root["triggereffect"] = OrderedJson::array();
  for (const Cell cell : document.layout.cells()) {
    if (const Cells lit = lifts.lit_by(document.layout, cell); !lit.empty())
      triggers.push_back(trigger_for({cell}, lit));
  }
  for (const Reveal* reveal : document.all<Reveal>())
    triggers.push_back(trigger_for(reveal->placed, reveal->lit));
}

}  // namespace nobodyhome
