#include "encoder/formats/fpuzzles/fog.hpp"

#include "encoder/formats/sudokupad/fog_triggers.hpp"

namespace nobodyhome {

bool read_fog_lights(DocumentBuilder& builder, const Json& names, bool light_around) {
  const Layout& layout = builder.puzzle.layout;
  std::set<Cell> named;
  for (const Json& name : names) {
    const std::optional<Cell> cell = name.is_string() ? parse_cell(text_of(name)) : std::nullopt;
    if (!cell || !layout.bounds().contains(*cell)) return false;
    if (layout.contains(*cell)) named.insert(*cell);
  }
  Cells lit(named.begin(), named.end());
  for (const Cell cell : light_around ? named : std::set<Cell>())
    std::ranges::copy(FogLifts().lit_by(layout, cell), std::back_inserter(lit));
  builder.add(Fog{distinct(std::move(lit))});
  return true;
}

void add_fog(OrderedJson& root, const Document& document) {
  if (!document.fog()) return;
  const Cells lit = document.lit_with_holes();
  if (lit.empty()) {
    root["negative"].push_back("foglight");
  } else if (!root.contains("foglight")) {
    root["foglight"] = upper_names(lit);
  }
  if (OrderedJson triggers = fog_triggers_of(document); !triggers.is_null())
    root["triggereffect"] = std::move(triggers);
}

}  // namespace nobodyhome
