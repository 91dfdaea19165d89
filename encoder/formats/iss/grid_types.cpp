// The types that go by the grid: rules on all of it, and clues outside it.

#include "encoder/formats/iss/types.hpp"
#include "encoder/rules/areas.hpp"

namespace nobodyhome::iss {
namespace {

Clues switched_on(Context& /*context*/, const Item& item, const Rule* rule) {
  if (!item.argument(0).empty()) refuse(Code::bad_iss, "it takes no arguments");
  return {{rule}};
}

void require_a_square(const Layout& layout) {
  if (!layout.is_square()) refuse(Code::bad_iss, "it needs a square grid");
}

Clues diagonal(Context& context, const Item& item, const Rule* /*rule*/) {
  require_a_square(context.layout());
  if (std::abs(number_in(item.argument(0))) != 1) refuse(Code::bad_iss, "the direction is 1 or -1");
  return {
      {number_in(item.argument(0)) == 1 ? &rules::positive_diagonal : &rules::negative_diagonal}};
}

Clues disjoint_sets(Context& context, const Item& /*item*/, const Rule* rule) {
  const Layout& layout = context.layout();
  require_a_square(layout);
  if (!context.plan.boxes.empty()) return {{rule}};
  const std::optional<GridSize> box =
      boxes_of(layout.grid_size(), context.plan.cells_in_a_region());
  if (!box) return {};
  Clues sets(context.plan.cells_in_a_region(), {&rules::extra_region});
  for (const Cell cell : layout.cells())
    sets[(cell.row - 1) % box->rows * box->columns + (cell.column - 1) % box->columns]
        .cells.push_back(cell);
  return sets;
}

Clues windoku(Context& context, const Item& /*item*/, const Rule* rule) {
  const Layout& layout = context.layout();
  require_a_square(layout);
  Clues windows;
  for (const Cells& window :
       windows_of(layout, context.plan.region_size.value_or(layout.digits().count())))
    windows.push_back({rule, window});
  return windows;
}

Clues region_same_values(Context& context, const Item& /*item*/, const Rule* rule) {
  const Layout& layout = context.layout();
  std::vector<Cells> houses;
  for (const House& line : layout.lines()) houses.push_back(line.cells);
  for (const auto* more : {&context.plan.boxes, &context.plan.pieces})
    houses.insert(houses.end(), more->begin(), more->end());
  const auto longest = std::ssize(*std::ranges::max_element(houses, {}, &Cells::size));
  if (longest == layout.digits().count()) return {};
  std::erase_if(houses, [&](const Cells& house) { return std::ssize(house) < longest; });
  Clue clue{rule};
  clue.set_parts(houses);
  return {clue};
}

Clues strict_kropki(Context& /*context*/, const Item& /*item*/, const Rule* /*rule*/) {
  return {{&rules::negative_difference}, {&rules::negative_ratio}};
}

Clues connected_values(Context& context, const Item& item, const Rule* rule) {
  Clue area{rule, context.layout().cells(), numbers_in(item.argument(1))};
  if (!item.argument(0).empty()) {
    area.cells = context.layout().extra_cells();
    std::erase_if(area.cells, [group = parse_group(item.argument(0))](Cell cell) {
      return cell.group != group;
    });
    if (area.cells.empty())
      refuse(Code::bad_iss, "there is no group {}", in_quotes(item.argument(0)));
  }
  if (item.argument(2).empty()) return {area};
  Clue size{&rules::digit_count, area.cells, area.values};
  size.values.insert(size.values.begin(), number_in(item.argument(2)));
  return {area, size};
}

Clues yin_yang(Context& context, const Item& item, const Rule* rule) {
  const Layout& layout = context.layout();
  if (!item.argument(0).empty()) refuse(Code::bad_iss, "it takes no arguments");
  if (!layout.digits().contains(2)) refuse(Code::bad_iss, "it needs the values 1 and 2");
  const ExtraCells shades = shades_of(layout);
  const auto shade = [&](Cell cell) { return shades.at(layout.index(cell)); };
  Clues clues;
  Cells all;
  for (const Cell cell : layout.cells()) {
    all.push_back(shade(cell));
    clues.push_back({&rules::allowed, {shade(cell)}, {1, 2}});
    if (!layout.contains(cell + Step{1, 1})) continue;
    clues.push_back({&rules::contains,
                     {shade(cell), shade(cell + Step{0, 1}), shade(cell + Step{1, 0}),
                      shade(cell + Step{1, 1})},
                     {1, 2}});
  }
  for (const int value : {1, 2}) clues.push_back({rule, all, {value}});
  return clues;
}

Clues chaos_construction(Context& context, const Item& /*item*/, const Rule* rule) {
  return {{rule, {}, {context.plan.cells_in_a_region()}}};
}

// The places outside the two ends of a line such as R3 or C12.
std::array<Cell, 2> ends_of(const Layout& layout, std::string_view name) {
  const std::string line = lower_case(name);
  if (!line.starts_with('r') && !line.starts_with('c'))
    refuse(Code::bad_iss, "{} is not a line, such as R3 or C12", in_quotes(name));
  const int number = number_in(line.substr(1));
  if (line.starts_with('r')) return {Cell{number, 0}, Cell{number, layout.columns() + 1}};
  return {Cell{0, number}, Cell{layout.rows() + 1, number}};
}

Clues from_both_ends(Context& context, const Item& item, const Rule* rule) {
  if (rule == &rules::full_rank && context.plan.ties == "any") rule = &rules::tied_rank;
  if (item.arguments.size() > 3) refuse(Code::bad_iss, "it takes a line and two clues");
  Clues clues;
  for (const std::size_t end : {0, 1}) {
    const Cell place = ends_of(context.layout(), item.argument(0))[end];
    if (item.argument(1 + end).empty()) continue;
    clues.push_back({rule, {}, {number_in(item.argument(1 + end))}, {place}});
    if (clues.back().value() == 0 && (rule == &rules::x_sum || rule == &rules::skyscraper))
      refuse(Code::bad_iss, "the clue cannot be 0");
  }
  return clues;
}

Clues sandwich(Context& context, const Item& item, const Rule* rule) {
  return {{rule,
           {},
           {number_in(item.argument(0))},
           {ends_of(context.layout(), item.argument(1)).front()}}};
}

Clues little_killer(Context& context, const Item& item, const Rule* rule) {
  const Cell cell = context.cell(item.argument(1));
  const std::optional<Step> step = diagonal_from(context.layout(), cell);
  if (!step) refuse(Code::bad_iss, "no diagonal starts at {}", name_of(cell));
  return {{rule, {cell}, {number_in(item.argument(0))}, {cell + -1 * *step}}};
}

constexpr Type::Place top_only = Type::Place::top;
constexpr Type::Place unmoved = Type::Place::unmoved;

constexpr std::array grid_types{
    Type{"Diagonal", diagonal, nullptr, top_only, true},
    Type{"AntiKnight", switched_on, &rules::anti_knight, top_only, true},
    Type{"AntiKing", switched_on, &rules::anti_king, top_only, true},
    Type{"DisjointSets", disjoint_sets, &rules::disjoint_groups, top_only, true},
    Type{"Windoku", windoku, &rules::extra_region, top_only, true},
    Type{"RegionSameValues", region_same_values, &rules::same_values, top_only, true},
    Type{"AntiConsecutive", switched_on, &rules::anti_consecutive, top_only},
    Type{"StrictKropki", strict_kropki, nullptr, top_only},
    Type{"StrictXV", switched_on, &rules::negative_xv, top_only},
    Type{"AntiTaxicab", switched_on, &rules::anti_taxicab, top_only},
    Type{"GlobalEntropy", switched_on, &rules::global_entropy, top_only},
    Type{"GlobalMod", switched_on, &rules::global_mod, top_only},
    Type{"DutchFlatmates", switched_on, &rules::dutch_flatmates, top_only},
    Type{"ConnectedValues", connected_values, &rules::connected, top_only},
    Type{"YinYang", yin_yang, &rules::connected, top_only},
    Type{"Doppelganger", switched_on, &rules::doppelganger, top_only, true},
    Type{"ChaosConstruction", chaos_construction, &rules::chaos_construction, top_only, true},
    Type{"XSum", from_both_ends, &rules::x_sum, unmoved, true},
    Type{"Skyscraper", from_both_ends, &rules::skyscraper, unmoved, true},
    Type{"HiddenSkyscraper", from_both_ends, &rules::hidden_skyscraper, unmoved, true},
    Type{"NumberedRoom", from_both_ends, &rules::numbered_room, unmoved, true},
    Type{"FullRank", from_both_ends, &rules::full_rank, unmoved, true},
    Type{"Sandwich", sandwich, &rules::sandwich, unmoved, true},
    Type{"LittleKiller", little_killer, &rules::little_killer, unmoved, true},
};

}  // namespace

std::span<const Type> types_on_the_grid() { return grid_types; }

}  // namespace nobodyhome::iss
