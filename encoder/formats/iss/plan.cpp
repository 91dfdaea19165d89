#include "encoder/formats/iss/plan.hpp"

#include <map>

#include "encoder/rules/catalog.hpp"

namespace nobodyhome::iss {
namespace {

GridSize size_in(std::string_view text) {
  const std::vector<std::string_view> sides = split_at(text, "x");
  if (sides.size() != 2) refuse(Code::bad_iss, "{} is not a size, such as 9x9", in_quotes(text));
  return {number_in(sides[0]), number_in(sides[1])};
}

Layout shape_in(const Item& item) {
  const GridSize size = size_in(item.argument(0));
  const std::vector<std::string_view> ends = split_at(item.argument(1), "-");
  Range digits{1, std::max(size.rows, size.columns)};
  if (!item.argument(1).empty())
    digits = {ends.size() == 2 ? number_in(ends.front()) : 1, number_in(ends.back())};
  if (ends.size() > 2 || item.arguments.size() > 3 || item.arguments.back().empty() ||
      !is_one_of(item.argument(2), {"", "Sudoku", "Raw"}))
    refuse(Code::bad_iss, "a shape is a size, then perhaps its values, then perhaps Raw");
  if (std::max({size.rows, size.columns, digits.count()}) > largest)
    refuse(Code::too_large, "there are at most {} rows, columns and values", largest);
  Layout layout(size, digits);
  if (item.argument(2) == "Raw") layout.make_raw();
  return layout;
}

ExtraCells group_in(const Item& item) {
  const auto group = parse_group("V" + std::string(item.argument(0)));
  if (!group || item.argument(0).empty())
    refuse(Code::bad_iss, "{} is not a prefix of 1 to 12 letters", in_quotes(item.argument(0)));
  const std::vector<std::string_view> sides = split_at(item.argument(2), "x");
  const int first = parse_number(sides.front()).value_or(0);
  const int last = parse_number(sides.back()).value_or(0);
  if (sides.size() > 2 || first < 1 || last < 1) return {*group};
  if (std::max(first, last) > max_extra_cells)
    refuse(Code::too_large, "there are at most {} extra cells", max_extra_cells);
  return sides.size() == 1 ? ExtraCells{*group, first} : ExtraCells{*group, first * last, last};
}

std::vector<Cells> pieces_in(const Plan& plan, std::string_view text) {
  const Layout& layout = plan.layout;
  if (text.size() != layout.cells().size())
    refuse(Code::bad_iss, "the layout has {} characters, but the grid has {} cells", text.size(),
           layout.cells().size());
  std::map<char, Cells> classes;
  for (const Cell cell : layout.cells()) classes[text[layout.index(cell)]].push_back(cell);
  std::vector<Cells> pieces;
  for (const auto& [name, cells] : classes) {
    const auto size = static_cast<int>(cells.size());
    if (classes.size() > 1 && size == plan.cells_in_a_region()) {
      pieces.push_back(cells);
    } else if (classes.size() > 1 &&
               Range{layout.longer_side(), layout.digits().count()}.contains(size)) {
      refuse(Code::bad_iss, "a piece has {} cells, not {}", size, plan.cells_in_a_region());
    }
  }
  if (classes.size() > pieces.size() + 1)
    refuse(Code::bad_iss, "several pieces do not have {} cells", plan.cells_in_a_region());
  return pieces;
}

void add_pieces(Plan& plan, const std::vector<Cells>& pieces) {
  // A doppelganger would take pieces in the shape of boxes for boxes.
  if (plan.boxes.empty() && plan.pieces.empty() && !pieces.empty() && !plan.has_doppelganger) {
    Layout::RegionMap regions(plan.layout.cells().size());
    for (int number = 0; number < std::ssize(pieces); ++number) {
      for (const Cell cell : pieces[number]) regions[plan.layout.index(cell)] = number;
    }
    plan.layout.set_regions(regions);
  }
  plan.pieces.insert(plan.pieces.end(), pieces.begin(), pieces.end());
}

template <class Read>
void for_each(const std::vector<Item>& items, std::string_view type, const Read& read) {
  for (const Item& item : items) {
    if (item.type == "Container") for_each(item.children, type, read);
    if (item.type == type) reading_item(item, [&] { read(item); });
  }
}

}  // namespace

bool is_declaration(std::string_view type) {
  return is_one_of(type, {"Shape", "Var", "NoBoxes", "RegionSize", "Jigsaw", "FullRankTies"});
}

ExtraCells shades_of(const Layout& layout) {
  return {parse_group("YY").value(), static_cast<int>(layout.cells().size()), layout.columns()};
}

Plan plan_of(const std::vector<Item>& items) {
  std::optional<Layout> shape;
  for_each(items, "Shape", [&](const Item& item) {
    if (shape && *shape != shape_in(item)) refuse(Code::bad_iss, "an earlier Shape says otherwise");
    shape = shape_in(item);
  });
  Plan plan{shape.value_or(Layout(9))};
  Layout& layout = plan.layout;
  for_each(items, "RegionSize", [&](const Item& item) {
    plan.region_size = number_in(item.argument(0));
    if (!Range{1, largest}.contains(*plan.region_size))
      refuse(Code::bad_iss, "the size is from 1 to {}", largest);
  });
  for_each(items, "FullRankTies", [&](const Item& item) {
    plan.ties = item.argument(0);
    if (!is_one_of(plan.ties, {"any", "none", "only-unclued"}))
      refuse(Code::bad_iss, "the mode is any, none or only-unclued");
  });
  if (!layout.is_raw()) {
    std::optional<GridSize> boxes = boxes_of(layout.grid_size(), plan.cells_in_a_region());
    for_each(items, "NoBoxes", [&](const Item&) { boxes.reset(); });
    boxes ? layout.set_boxes(*boxes) : layout.set_no_boxes();
    if (boxes) plan.boxes.assign(layout.regions().begin(), layout.regions().end());
  }
  for_each(items, "Doppelganger", [&](const Item&) {
    if (plan.cells_in_a_region() != layout.rows())
      refuse(Code::bad_iss, "it needs a square grid with boxes of the usual size");
    rules::doppelganger.needs.declare(layout);
    plan.has_doppelganger = true;
  });
  for_each(items, "Jigsaw", [&](const Item& item) {
    add_pieces(plan, pieces_in(plan, item.argument(item.arguments.size() - 1)));
  });

  std::map<Group, ExtraCells> groups;
  for_each(items, "Var", [&](const Item& item) {
    groups.insert_or_assign(group_in(item).group, group_in(item));
  });
  for (const auto& [name, group] : groups) layout.add_extra_cells(group);

  for_each(items, "YinYang", [&](const Item&) { layout.require_extra_cells(shades_of(layout)); });
  for_each(items, "ChaosConstruction", [&](const Item&) {
    rules::chaos_construction.needs.declare(layout);
    plan.has_chaos = true;
  });
  return plan;
}

}  // namespace nobodyhome::iss
