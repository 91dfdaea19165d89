#include "encoder/formats/sudokumaker/clue_entries.hpp"

#include "encoder/formats/picture/figures.hpp"
#include "encoder/formats/sudokumaker/cosmetics.hpp"
#include "encoder/formats/sudokumaker/entries.hpp"

namespace nobodyhome::sudokumaker {
namespace {

OrderedJson one(OrderedJson item) { return OrderedJson::array({std::move(item)}); }

OrderedJson masks_of(const Clue& clue) {
  if (clue.rule == &rules::entropic || clue.rule == &rules::global_entropy) return {14, 112, 896};
  if (clue.rule == &rules::modular || clue.rule == &rules::global_mod) return {146, 292, 584};
  std::vector<int> masks{0};
  for (const int digit : clue.values)
    digit == next_group ? masks.push_back(0) : void(masks.back() |= 1 << digit);
  return masks;
}

int edge_of(const Cells& pair, const Layout& layout) {
  const auto [first, second] = std::minmax(pair[0], pair[1]);
  return 2 * layout.columns() * (first.row - 1) + first.column - 1 +
         (first.row == second.row ? 1 : layout.columns());
}

OrderedJson outer_clue(const Clue& clue, const Layout& layout) {
  const Cell place = clue.origin.front();
  OrderedJson outer{{"outerCell", place.row * (layout.columns() + 2) + place.column},
                    {"value", clue.value()}};
  const Step way = clue.cell() - place;
  if (clue.rule->shape == Shape::diagonal) outer["diagonal"] = -way.rows * way.columns;
  return outer;
}

// The fields that hold the clue in an entry of this type.
OrderedJson fields_for(int type, const Clue& clue, const Layout& layout) {
  const OrderedJson cells = ids_of(clue.cells, layout);
  if (type == 16) return {{"groups", masks_of(clue)}};
  if (clue.cells.empty()) return OrderedJson::object();
  if (Range{200, 202}.contains(type))
    return {{"clues", one({{"edge", edge_of(clue.cells, layout)}, {"value", clue.value()}})}};
  if (Range{500, 504}.contains(type)) return {{"clues", one(outer_clue(clue, layout))}};
  switch (type) {
    case 300:
      return {{"slow", clue.rule == &rules::slow_thermo}, {"thermometers", one(cells)}};
    case 301:
      return {
          {"cages", one({{"cells", cells}, {"value", clue.values.empty() ? 0 : clue.value()}})}};
    case 302: {
      OrderedJson groups;
      for (std::size_t i = 0; i < clue.cells.size(); ++i)
        groups.push_back(ids_of({clue.origin[i], clue.cells[i]}, layout));
      return {{"groups", groups}};
    }
    case 303: {
      const Cell first = std::ranges::min(clue.cells);
      return {{"clues", one({{"corner", first.row * (layout.columns() + 1) + first.column},
                             {"digits", clue.values}})}};
    }
    case 304:
      return {{"cages", one({{"cells", cells}, {"value", clue.code.text}})}};
    case 401:
      return {{"minDifference", clue.value()}, {"lines", one(cells)}};
    case 404:
      return {{"singleRegionTotals", clue.rule == &rules::region_totals}, {"lines", one(cells)}};
    case 406:
      return {{"groups", masks_of(clue)}, {"lines", one(cells)}};
    case 408:
      return {{"bulbsWithArrows", one({{"bulbCells", ids_of(clue.origin, layout)},
                                       {"arrows", one(ids_of(shaft_from_bulb(clue), layout))}})}};
    default:
      return Range{400, 409}.contains(type) ? OrderedJson{{"lines", one(cells)}}
                                            : OrderedJson{{"cells", cells}};
  }
}

std::optional<int> type_for(const Rule& rule) {
  static const std::map<const Rule*, int> further{
      {&rules::difference, 200},  {&rules::ratio, 201},          {&rules::xv, 202},
      {&rules::slow_thermo, 300}, {&rules::region_totals, 404},  {&rules::entropic, 406},
      {&rules::modular, 406},     {&rules::diagonal_x_sum, 502}, {&rules::global_entropy, 16},
      {&rules::global_mod, 16}};
  return further.contains(&rule) ? further.at(&rule) : type_of_entries_for(rule);
}

// Our reader knows what each type means, so it is the judge.
bool reads_back_as(const OrderedJson& entry, const Clue& clue, const Layout& layout) {
  // These two come back in other words.
  if (clue.rule == &rules::clone) return true;
  if (clue.rule == &rules::global_entropy || clue.rule == &rules::global_mod)
    return layout.digits() == Range{1, 9};
  try {
    DocumentBuilder scratch(Format::sudokumaker, layout);
    const Json json(entry);
    if (!Edges().add(scratch.puzzle, json))
      add_entry(scratch, json, {.has_regions = !layout.boxless()});
    Clue same = clue;
    if (clue.rule->shape != Shape::line && clue.origin.empty()) {
      same.cells = distinct(same.cells);
      for (Clue& read : scratch.puzzle.clues) read.cells = distinct(read.cells);
    }
    return scratch.puzzle.clues == std::vector{same};
  } catch (const Refusal&) {
    return false;
  }
}

}  // namespace

std::optional<OrderedJson> entry_for(const Clue& clue, const Layout& layout,
                                     const Layout& written) {
  const std::optional<int> type = type_for(*clue.rule);
  const bool counts_values = layout.has_values() && clue.rule->shape != Shape::whole_grid &&
                             clue.rule != &rules::extra_region;
  // There, holes are cells like any other.
  const bool reaches_holes =
      layout.has_holes() && (clue.cells.empty() || clue.rule->needs.gaps_of[0] != nullptr);
  if (!type || has_extra_cells(clue) || counts_values || reaches_holes ||
      (layout.has_unknown_regions() && clue.rule->needs.regions))
    return std::nullopt;
  OrderedJson entry{{"type", *type}};
  entry.update(fields_for(*type, clue, layout));
  return reads_back_as(entry, clue, written) ? std::optional(entry) : std::nullopt;
}

}  // namespace nobodyhome::sudokumaker
