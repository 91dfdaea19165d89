// Paths, loops and divisions as lists, in the unrolling.

#include "encoder/language/lower/unroller.hpp"
#include "encoder/puzzle/direction.hpp"

namespace nobodyhome::language {
namespace {

void require_ends(const Route& route) {
  if (route.is_closed())
    refuse_unplaced(
        "a loop has no first cell, so its cells have no numbers; go round it with steps or "
        "windows");
}

}  // namespace

const Division& Unroller::division(const Statement& unknown) {
  const Unknown& borders = *layout_.find(unknown.name);
  const auto border_at = [&](int edge) {
    return algebra_.unknown(borders.first + edge, borders.values);
  };
  return divisions_.try_emplace(&unknown, graph_, layout_, borders.first, border_at).first->second;
}

Symbol Unroller::region_of(const Statement& unknown, Cell cell) {
  if (cell.is_extra()) return {};
  const auto [entry, is_new] = regions_.try_emplace({&unknown, cell});
  if (!is_new) return entry->second;
  const Division& whole = division(unknown);
  std::vector<Item> members;
  for (const Cell other : layout_.cells())
    members.push_back({Symbol(other), whole.together(layout_.index(cell), layout_.index(other))});
  return entry->second = algebra_.list_of(std::move(members));
}

Symbol Unroller::structure(const Statement& unknown) {
  if (unknown.structure == Unknown::Structure::division) {
    std::vector<Item> regions;
    for (const Cell cell : layout_.cells())
      regions.push_back(
          {region_of(unknown, cell), division(unknown).begins_a_region(layout_.index(cell))});
    return algebra_.list_of(std::move(regions));
  }
  const auto [entry, is_new] = routes_.try_emplace(&unknown);
  if (!is_new) return entry->second;
  const Unknown& ways = *layout_.find(unknown.name);
  return entry->second =
             algebra_.list_of(Route::of_directions(graph_, layout_, unknown, [&](Cell cell) {
               return algebra_.unknown(ways.first + layout_.index(cell), ways.values);
             }));
}

Node Unroller::is_sound(const Statement& unknown) {
  if (unknown.structure == Unknown::Structure::division) return division(unknown).is_sound();
  const Unknown& ways = *layout_.find(unknown.name);
  Nodes parts{structure(unknown).route()->is_sound(layout_)};
  for (const Cell cell : layout_.cells()) {
    const Node way_out = algebra_.unknown(ways.first + layout_.index(cell), ways.values);
    for (int way = 1; way <= ways.values.most; ++way) {
      if (!layout_.contains(cell + direction_numbered(way).step))
        parts.push_back(graph_.is_not(graph_.within(way_out, {way, way})));
    }
  }
  return graph_.all(parts);
}

Symbol Unroller::cell_at(const Route& path, long long place) {
  require_ends(path);
  if (place < 1 || place > path.longest()) return {};
  const Nodes& truths = path.at(static_cast<int>(place));
  std::vector<Item> cases;
  cases.reserve(truths.size());
  for (int cell = 0; cell < path.size(); ++cell)
    cases.push_back({Symbol(path.cells()[cell]), truths[cell]});
  return algebra_.one_of(std::move(cases), graph_.any(truths));
}

Symbol Unroller::item_of_a_route(const Route& route, const Expr& index, Frame& frame) {
  require_ends(route);
  if (index.is_written_negative()) return cell_at(route.reversed(), -index.number);
  if (index.op != Expr::Op::range) {
    const Symbol place = unroll(index, frame);
    if (place.cell() != nullptr || place.may_be_a_list())
      refuse_unplaced(
          "an index of a path is a number; ask about cells with among(c, path) and "
          "goes(path, a, b), and write +c for a cell's digit");
    return algebra_.pick(algebra_.number(place), {1, route.longest()},
                         [&](long long at) { return cell_at(route, at); });
  }
  const Expr& end = index.parts[1];
  const std::optional<long long> first =
      algebra_.fixed_number(unroll(index.parts[0], frame), "a range");
  const std::optional<long long> last = algebra_.fixed_number(unroll(end, frame), "a range");
  if (!first || !last) return {};
  if (*first < 1)
    refuse_unplaced(
        "a part of a path starts at 1 or later; to count from its end, take reversed(path)");
  if (end.is_written_negative()) {
    const auto shortened = [](Route path, long long by) {
      for (; by > 0 && path.longest() > 0; --by) path = path.without_its_first();
      return path;
    };
    return algebra_.list_of(
        shortened(shortened(route, *first - 1).reversed(), -*last - 1).reversed());
  }
  if (*last > route.longest() && *last >= *first) return {};
  Symbols cells;
  for (long long place = *first; place <= *last; ++place) cells.push_back(cell_at(route, place));
  const Node is_long_enough = cells.empty() ? yes : cells.back().present();
  return algebra_.one_of({{algebra_.list_of(cells), is_long_enough}}, is_long_enough);
}

Symbol Unroller::rearranged(Builtin function, const Route& route, long long length) {
  if (function == Builtin::reversed) return algebra_.list_of(route.reversed());
  std::vector<Item> items;
  if (function != Builtin::enumerate) {
    for (const auto& [cells, taken] :
         route.stretches(static_cast<int>(std::min<long long>(length, route.longest() + 1))))
      items.push_back({algebra_.list_of(cells), taken});
    return algebra_.list_of(std::move(items), true);
  }
  require_ends(route);
  for (int cell = 0; cell < route.size(); ++cell) {
    std::vector<std::pair<Node, Node>> places;
    for (int place = 1; place <= route.longest(); ++place)
      places.emplace_back(route.at(place)[cell], fixed(place));
    const Symbols pair{Symbol(graph_.named(graph_.select(places))), Symbol(route.cells()[cell])};
    items.push_back({algebra_.list_of(pair), route.has(cell)});
  }
  return algebra_.list_of(std::move(items), true);
}

}  // namespace nobodyhome::language
