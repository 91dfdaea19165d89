// The built-in names and functions, in the unrolling.

#include "encoder/language/lower/unroller.hpp"
#include "encoder/language/syntax/names.hpp"
#include "encoder/puzzle/direction.hpp"
#include "encoder/rules/letters.hpp"

namespace nobodyhome::language {
namespace {

// For `zip`: what a list has at each place, with a guard that says whether it is so long.
std::vector<Item> by_place(const Symbol& list,
                           const std::function<Symbol(const Route&, int)>& cell_at) {
  if (list.route() == nullptr) return Algebra::ordered_list_in(list, "zip").items;
  std::vector<Item> items;
  for (int place = 1; place <= list.route()->longest(); ++place) {
    const Symbol cell = cell_at(*list.route(), place);
    items.push_back({cell, cell.present()});
  }
  return items;
}

}  // namespace

Node Unroller::region_of(Cell cell) {
  return graph_.difference(algebra_.digit(layout_.label_of(cell)),
                           fixed(layout_.digits().least - 1));
}

Symbol Unroller::named(Builtin name) {
  const Range digits = layout_.written_digits();
  if (name == Builtin::number_of_digits) return Symbol(fixed(digits.count()));
  if (name == Builtin::boxes) require_boxes();
  const auto [entry, is_new] = names_.try_emplace(name);
  if (!is_new) return entry->second;
  if (name == Builtin::cells) return entry->second = algebra_.list_of(layout_.cells());
  if (name == Builtin::digits)
    return entry->second = range(Symbol(fixed(digits.least)), Symbol(fixed(digits.most)));
  if (name == Builtin::directions)
    return entry->second =
               range(Symbol(fixed(all_directions.least)), Symbol(fixed(all_directions.most)));
  Symbols lists;
  if (name == Builtin::letters) {
    for (const Unknown* unknown : letters_of(layout_)) lists.emplace_back(letter(unknown->name));
    return entry->second = algebra_.list_of(lists);
  }
  if (name != Builtin::boxes || !layout_.has_unknown_regions()) {
    for (const Cells& cells : lists_called(name, layout_)) lists.push_back(algebra_.list_of(cells));
    return entry->second = algebra_.list_of(lists);
  }
  for (int region = 1; region * digits.count() <= std::ssize(layout_.cells()); ++region) {
    std::vector<Item> members;
    for (const Cell cell : layout_.cells())
      members.push_back({Symbol(cell), graph_.equal(region_of(cell), fixed(region))});
    lists.push_back(algebra_.list_of(std::move(members)));
  }
  return entry->second = algebra_.list_of(lists);
}

Symbol Unroller::of_a_cell(Builtin function, Cell cell) {
  const int index = layout_.index(cell);
  if (function == Builtin::place) return Symbol(fixed(index + 1));
  if (function == Builtin::value)
    return Symbol(index < std::ssize(values_) ? values_[index] : algebra_.digit(cell));
  if (function == Builtin::empty)
    return Symbol(layout_.has_empty_cells() ? graph_.within(algebra_.digit(cell), {0, 0}) : no);
  if (function == Builtin::held) {
    std::vector<Item> digits{{Symbol(algebra_.digit(cell))}};
    if (layout_.has_empty_cells())
      digits.front().guard = graph_.is_not(graph_.within(algebra_.digit(cell), {0, 0}));
    if (index < std::ssize(seconds_))
      digits.push_back({Symbol(seconds_[index]), graph_.within(seconds_[index], {.least = 0})});
    return algebra_.list_of(std::move(digits));
  }
  if (function != Builtin::row && function != Builtin::column && function != Builtin::box)
    return algebra_.list_of(cells_near(function, layout_, cell));
  if (cell.is_extra()) return {};
  if (function != Builtin::box)
    return Symbol(fixed(function == Builtin::row ? cell.row : cell.column));
  require_boxes();
  if (layout_.has_unknown_regions()) return Symbol(region_of(cell));
  if (layout_.regions_overlap())
    refuse_unplaced("box() means nothing on this grid, since some cells are in two boxes");
  return layout_.region_of(cell) ? Symbol(fixed(*layout_.region_of(cell) + 1)) : Symbol();
}

Symbol Unroller::rearranged(Builtin function, const Symbol& list, long long length) {
  if (function == Builtin::pairs && Algebra::list_in(list, "pairs").is_shuffled)
    refuse_unplaced(
        "pairs cannot take what comes from a path or a loop; go through it twice, as in "
        "for a in xs for b in xs if place(a) < place(b)");
  if (list.route() != nullptr) return rearranged(function, *list.route(), length);
  const bool needs_order = function != Builtin::reversed && function != Builtin::pairs;
  const std::vector<Item>& items =
      (needs_order ? Algebra::ordered_list_in : Algebra::list_in)(list, name_of(function)).items;
  if (function == Builtin::reversed)
    return algebra_.list_of(std::vector<Item>(items.rbegin(), items.rend()),
                            list.list()->is_shuffled);
  std::vector<Item> made;
  for (auto first = items.begin(); first != items.end(); ++first) {
    if (function == Builtin::enumerate) {
      made.push_back(
          {algebra_.list_of(Symbols{Symbol(fixed(first - items.begin() + 1)), first->symbol})});
    } else if (function == Builtin::pairs) {
      for (auto second = first + 1; second != items.end(); ++second)
        made.push_back({algebra_.list_of(Symbols{first->symbol, second->symbol}),
                        graph_.all({first->guard, second->guard})});
    } else if (items.end() - first >= length) {
      made.push_back({algebra_.list_of(std::vector<Item>(first, first + length))});
    }
  }
  return algebra_.list_of(std::move(made));
}

// The first `plain` lists have no cases.
Symbol Unroller::zipped(Symbols lists, std::size_t plain) {
  constexpr std::size_t most_lists = 50;
  if (lists.size() > most_lists) refuse_unplaced("zip takes at most {} lists", most_lists);
  if (plain < lists.size()) {
    return algebra_.spread(Symbol(lists[plain]), [&](const Symbol& list) {
      lists[plain] = list;
      return zipped(lists, plain + 1);
    });
  }
  graph_.charge(lists.size());
  std::size_t length = max_steps;
  std::vector<std::vector<Item>> columns;
  for (const Symbol& list : lists) {
    columns.push_back(
        by_place(list, [&](const Route& path, int place) { return cell_at(path, place); }));
    length = std::min(length, columns.back().size());
  }
  std::vector<Item> tuples;
  for (std::size_t i = 0; i < length; ++i) {
    Symbols tuple;
    Nodes guards;
    for (const std::vector<Item>& column : columns) {
      tuple.push_back(column[i].symbol);
      guards.push_back(column[i].guard);
    }
    tuples.push_back({algebra_.list_of(tuple), graph_.all(guards)});
  }
  return algebra_.list_of(std::move(tuples));
}

Symbol Unroller::folded(Builtin function, const Bundle& list) {
  graph_.charge(list.items.size());
  Nodes nodes;
  Nodes guards;
  Nodes present;
  const bool takes_truths =
      function == Builtin::all || function == Builtin::any || function == Builtin::count;
  for (const Item& item : list.items) {
    if (item.symbol.may_be_a_list() && function != Builtin::len)
      refuse_unplaced("the items of this list are lists themselves, which {} cannot take",
                      name_of(function));
    Number number{yes, yes};
    if (function != Builtin::len)
      number =
          takes_truths ? Number{algebra_.truth(item.symbol), yes} : algebra_.number(item.symbol);
    nodes.push_back(number.node);
    guards.push_back(item.guard);
    if (number.present != yes) present.push_back(graph_.implies(item.guard, number.present));
  }

  // An item that is filtered out becomes what changes nothing.
  long long neutral = function == Builtin::all || function == Builtin::prod ? 1 : 0;
  const bool is_extreme = function == Builtin::min || function == Builtin::max;
  if (is_extreme) {
    if (nodes.empty()) return {};
    neutral = function == Builtin::min ? -max_number : max_number;
    for (const Node node : nodes)
      neutral = function == Builtin::min ? std::max(neutral, graph_.span_of(node).most)
                                         : std::min(neutral, graph_.span_of(node).least);
    present.push_back(graph_.any(guards));
  }
  for (std::size_t i = 0; i < nodes.size() && list.is_filtered; ++i)
    nodes[i] = function == Builtin::all ? graph_.implies(guards[i], nodes[i])
                                        : graph_.choice(guards[i], nodes[i], fixed(neutral));

  if (function == Builtin::all) return Symbol(graph_.all(nodes));
  if (function == Builtin::any) return Symbol(graph_.any(std::move(nodes)));
  const Node has_a_value = graph_.all(present);
  if (function == Builtin::prod) return Symbol(graph_.product(nodes), has_a_value);
  if (is_extreme)
    return Symbol(graph_.extreme(function == Builtin::min ? Graph::Op::least : Graph::Op::most,
                                 std::move(nodes)),
                  has_a_value);
  Graph::Addends addends;
  for (const Node node : nodes) addends.emplace_back(1, node);
  return Symbol(graph_.sum(addends), has_a_value);
}

Node Unroller::are_distinct(const Bundle& list) {
  const std::vector<Item>& items = list.items;
  Nodes nodes;
  if (std::ranges::any_of(items, &Symbol::may_be_a_list, &Item::symbol)) {
    for (auto a = items.begin(); a != items.end(); ++a) {
      for (auto b = items.begin(); b != a; ++b)
        nodes.push_back(
            graph_.is_not(graph_.all({a->guard, b->guard, algebra_.equal(a->symbol, b->symbol)})));
    }
    return graph_.all(nodes);
  }
  long long unused = 0;
  for (const Item& item : items)
    unused = std::max(unused,
                      graph_.span_of(nodes.emplace_back(algebra_.number(item.symbol).node)).most);
  // An item that is filtered out becomes a number that no other can be.
  for (std::size_t i = 0; i < items.size(); ++i)
    nodes[i] = graph_.choice(items[i].guard, nodes[i], fixed(++unused));
  return graph_.different(std::move(nodes));
}

Node Unroller::are_connected(const Bundle& list) {
  // For each cell, or the two of a link, when it is among them.
  std::map<Cells, Nodes> ways;
  const auto add = [&](Cells cells, const Nodes& guards) {
    graph_.charge(4);
    std::ranges::sort(cells);
    if (!ways.empty() && ways.begin()->first.size() != cells.size())
      refuse_unplaced("connected takes cells or pairs of cells, but not both");
    ways[cells].push_back(graph_.all(guards));
  };
  for (const Item& item : list.items) {
    for (const Item& one : cases_of(item.symbol)) {
      const Bundle* link = one.symbol.list();
      if (link == nullptr) {
        if (one.symbol.cell() == nullptr)
          refuse_unplaced(
              "connected needs the cells themselves, as in connected(c for c in cells if c > 4)");
        add({*one.symbol.cell()}, {item.guard, one.guard});
        continue;
      }
      if (link->items.size() != 2 || link->is_filtered)
        refuse_unplaced("connected takes a list of cells, or of pairs of cells");
      for (const Item& a : cases_of(link->items[0].symbol)) {
        for (const Item& b : cases_of(link->items[1].symbol))
          add({Algebra::cell_in(a.symbol, "a link"), Algebra::cell_in(b.symbol, "a link")},
              {item.guard, one.guard, a.guard, b.guard});
      }
    }
  }
  Nodes members;
  std::vector<long long> indices;
  for (auto& [cells, guards] : ways) {
    members.push_back(graph_.any(std::move(guards)));
    for (const Cell cell : cells) indices.push_back(layout_.index(cell));
  }
  const Graph::Op op = indices.size() > members.size() ? Graph::Op::network : Graph::Op::area;
  // Any two links may meet.
  if (op == Graph::Op::network) graph_.charge(members.size() * members.size() / 8);
  return graph_.connected(op, std::move(members), std::move(indices));
}

// For each number of steps in turn, whether each cell lies within so many.
Symbol Unroller::reached(Cell start, const Bundle& list, long long steps) {
  std::map<Cell, Nodes> ways;
  graph_.charge(2 * list.items.size());
  for (const Item& item : list.items) {
    for (const Item& one : cases_of(item.symbol))
      ways[Algebra::cell_in(one.symbol, "each item of reach")].push_back(
          graph_.all({item.guard, one.guard}));
  }
  std::map<Cell, Node> within;
  if (ways.contains(start)) within[start] = graph_.any(ways[start]);
  for (long long step = 1; step <= std::min<long long>(steps, std::ssize(ways) - 1); ++step) {
    std::map<Cell, Nodes> from;
    for (const auto& [cell, is_within] : within) {
      graph_.charge(10);
      from[cell].push_back(is_within);
      for (const Cell near : cells_near(Builtin::neighbours, layout_, cell))
        from[near].push_back(is_within);
    }
    for (auto& [cell, sources] : from) {
      // A path across edges has as many steps as the distance, or an even number more.
      const Step apart = layout_.place_in_group(cell) - layout_.place_in_group(start);
      if (cell != start && ways.contains(cell) && (apart.rows + apart.columns + step) % 2 == 0)
        within[cell] = graph_.all({graph_.any(ways[cell]), graph_.any(std::move(sources))});
    }
  }
  std::vector<Item> items;
  items.reserve(within.size());
  for (const auto& [cell, is_within] : within) items.push_back({Symbol(cell), is_within});
  return algebra_.list_of(std::move(items));
}

Symbol Unroller::apply(Builtin function, const Symbols& arguments) {
  const Symbol& first = arguments.front();
  if (function == Builtin::zip) return zipped(arguments, 0);
  if (function == Builtin::reach) {
    const std::optional<long long> steps =
        algebra_.fixed_number(arguments[2], "the number of steps");
    return algebra_.spread(steps ? first : Symbol(), [&](const Symbol& start) {
      return algebra_.spread(arguments[1], [&](const Symbol& list) {
        const Node whole = algebra_.is_whole(list);
        return algebra_.one_of(
            {{reached(Algebra::cell_in(start, "reach"), Algebra::list_in(list, "reach"), *steps),
              whole}},
            whole);
      });
    });
  }
  if (function >= Builtin::among) return of_cells(function, arguments);
  if (function == Builtin::abs) {
    const Number number = algebra_.number(first);
    return Symbol(graph_.absolute(number.node), number.present);
  }
  if (function == Builtin::at) {
    const Number column = algebra_.number(arguments[1]);
    return algebra_.pick(algebra_.number(first), {1, layout_.rows()}, [&](long long r) {
      return algebra_.pick(column, {1, layout_.columns()}, [&](long long c) {
        const Cell cell{static_cast<int>(r), static_cast<int>(c)};
        return layout_.contains(cell) ? Symbol(cell) : Symbol();
      });
    });
  }
  const std::optional<long long> length =
      function == Builtin::windows ? algebra_.fixed_number(arguments[1], "the length of a window")
                                   : 2;
  if (!length) return {};
  if (*length < 1) refuse_unplaced("a window has at least one item");

  Symbol result = algebra_.spread(first, [&](const Symbol& one) {
    if (function < Builtin::at)
      return of_a_cell(function, Algebra::cell_in(one, name_of(function)));
    if (function < Builtin::abs && function != Builtin::len)
      return rearranged(function, one, *length);
    const Bundle& list = Algebra::list_in(one, name_of(function));
    if (function < Builtin::distinct) return folded(function, list);
    const Node whole = algebra_.is_whole(one);
    return Symbol(graph_.all(
        {whole, function == Builtin::distinct ? are_distinct(list) : are_connected(list)}));
  });
  const bool is_a_test =
      function == Builtin::all || function == Builtin::any || function >= Builtin::distinct;
  return is_a_test ? Symbol(algebra_.truth(result)) : result;
}

}  // namespace nobodyhome::language
