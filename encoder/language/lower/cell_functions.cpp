// The built-in functions that ask where cells lie and not what they hold, in the unrolling.

#include "encoder/language/lower/unroller.hpp"
#include "encoder/language/syntax/names.hpp"
#include "encoder/puzzle/direction.hpp"

namespace nobodyhome::language {

// Whether a list with no cases has this very cell.
Node Unroller::is_a_member(const Symbol& list, Cell cell, std::string_view user) {
  const std::vector<Item>& items = Algebra::list_in(list, user).items;
  graph_.charge(1 + items.size() / 16);
  Nodes ways;
  for (const Item& item : items) {
    if (const Cell* own = item.symbol.cell()) {
      if (*own == cell) ways.push_back(item.guard);
      continue;
    }
    for (const Item& one : cases_of(item.symbol)) {
      graph_.charge(1);
      if (one.symbol.cell() == nullptr)
        refuse_unplaced("{} needs a list of the cells themselves, such as rows[1]", user);
      if (*one.symbol.cell() == cell) ways.push_back(graph_.all({item.guard, one.guard}));
    }
  }
  return graph_.any(std::move(ways));
}

Symbol Unroller::seen_from(Cell cell, const Symbol& list) {
  std::vector<Item> seen;
  for (const Direction& way : std::span(directions).first(straight_directions.count())) {
    Node is_clear = yes;
    for (const Cell other : layout_.walk(cell, way.step)) {
      is_clear = graph_.all({is_clear, is_a_member(list, other, "seen")});
      seen.push_back({Symbol(other), is_clear});
    }
  }
  return algebra_.list_of(std::move(seen));
}

Node Unroller::goes(const Symbol& list, Cell from, Cell to) {
  if (list.route() != nullptr) return list.route()->goes(from, to);
  const std::vector<Item>& items = Algebra::ordered_list_in(list, "goes").items;
  Nodes ways;
  for (std::size_t i = 1; i < items.size(); ++i) {
    const Node leaves = is_a_member(algebra_.list_of(Symbols{items[i - 1].symbol}), from, "goes");
    const Node arrives = is_a_member(algebra_.list_of(Symbols{items[i].symbol}), to, "goes");
    ways.push_back(graph_.all({leaves, arrives}));
  }
  return graph_.any(std::move(ways));
}

void Unroller::require_boxes() const {
  if (layout_.has_boxes_to_be_found())
    refuse_unplaced("this cannot go by the boxes of a deconstruction");
}

// Cells that are in no region count as being in the same.
Node Unroller::share_a_region(Cell a, Cell b) {
  require_boxes();
  if (layout_.regions_overlap())
    refuse_unplaced("this means nothing on this grid, since some cells are in two boxes");
  if (!layout_.has_unknown_regions() || a.is_extra() || b.is_extra())
    return (layout_.has_unknown_regions() ? a.is_extra() == b.is_extra()
                                          : layout_.region_of(a) == layout_.region_of(b))
               ? yes
               : no;
  const Node one = region_of(a);
  return graph_.equal(one, region_of(b));
}

std::vector<Route> Unroller::segments_of(const Route& route) {
  std::map<std::optional<int>, int> sizes;
  int longest = 0;
  for (const std::optional<int> region : layout_.region_map())
    longest = std::max(longest, ++sizes[region]);
  return route.parts([&](Cell a, Cell b) { return share_a_region(a, b); },
                     layout_.has_unknown_regions() ? layout_.digits().count() : longest);
}

Symbol Unroller::segments_of(const Symbol& list) {
  std::vector<Item> segments;
  if (list.route() != nullptr) {
    for (Route& part : segments_of(*list.route())) {
      const Node is_there = part.has_a_cell();
      segments.push_back({algebra_.list_of(std::move(part)), is_there});
    }
    return algebra_.list_of(std::move(segments), true);
  }
  Cells cells;
  for (const Item& item : Algebra::ordered_list_in(list, "segments").items) {
    if (item.symbol.cell() == nullptr)
      refuse_unplaced("segments takes a path, a loop, or cells that do not depend on the digits");
    cells.push_back(*item.symbol.cell());
  }
  for (std::size_t first = 0; first < cells.size(); ++first) {
    const Node starts =
        first == 0 ? yes : graph_.is_not(share_a_region(cells[first - 1], cells[first]));
    std::vector<Item> members{{Symbol(cells[first])}};
    for (std::size_t i = first + 1; i < cells.size() && starts != no && members.back().guard != no;
         ++i)
      members.push_back({Symbol(cells[i]), graph_.all({members.back().guard,
                                                       share_a_region(cells[i - 1], cells[i])})});
    segments.push_back({algebra_.list_of(std::move(members)), starts});
  }
  return algebra_.list_of(std::move(segments));
}

Symbol Unroller::of_cells(Builtin function, const Symbols& arguments) {
  const std::string_view name = name_of(function);
  const auto at_the_cell = [&](const Symbol& cell, const std::function<Symbol(Cell)>& result) {
    return algebra_.spread(cell,
                           [&](const Symbol& one) { return result(Algebra::cell_in(one, name)); });
  };
  // A list with an item that has no value gives nothing.
  const auto of_the_list = [&](const Symbol& list, const Algebra::Function& result) {
    return algebra_.spread(list, [&](const Symbol& one) {
      const auto is_a_cell = [](const Item& item) { return item.symbol.cell() != nullptr; };
      const Node whole = std::ranges::all_of(Algebra::list_in(one, name).items, is_a_cell)
                             ? yes
                             : algebra_.is_whole(one);
      return whole == no ? Symbol() : algebra_.one_of({{result(one), whole}}, whole);
    });
  };
  const Symbol& first = arguments.front();
  if (function == Builtin::segments)
    return of_the_list(first, [&](const Symbol& list) { return segments_of(list); });
  if (function == Builtin::ray || function == Builtin::seen) {
    return at_the_cell(first, [&](Cell cell) {
      if (cell.is_extra()) return Symbol();
      if (function == Builtin::seen)
        return of_the_list(arguments[1], [&](const Symbol& list) { return seen_from(cell, list); });
      return algebra_.pick(
          algebra_.number(arguments[1]), {all_directions.least, all_directions.most},
          [&](long long way) {
            return algebra_.list_of(layout_.walk(cell, direction_numbered(way).step));
          });
    });
  }
  const auto test = [&](const Symbol& list) {
    if (function == Builtin::among)
      return at_the_cell(first, [&](Cell cell) { return Symbol(is_a_member(list, cell, name)); });
    if (function == Builtin::goes) {
      return at_the_cell(arguments[1], [&](Cell from) {
        return at_the_cell(arguments[2], [&](Cell to) { return Symbol(goes(list, from, to)); });
      });
    }
    if (list.route() == nullptr || !list.route()->is_closed())
      refuse_unplaced("clockwise takes a loop, as in unknown: ring is a loop");
    return Symbol(list.route()->is_clockwise());
  };
  return Symbol(algebra_.truth(of_the_list(arguments[function == Builtin::among ? 1 : 0], test)));
}

}  // namespace nobodyhome::language
