#include "encoder/language/lower/symbols.hpp"

#include "encoder/language/syntax/source.hpp"

namespace nobodyhome::language {
namespace {

int depth_of(const std::vector<Item>& items) {
  int depth = 0;
  for (const Item& item : items) {
    const Bundle* inner = item.symbol.list() != nullptr ? item.symbol.list() : item.symbol.cases();
    if (inner != nullptr) depth = std::max(depth, inner->depth);
  }
  return depth;
}

std::string_view sort_of(const Symbol& symbol) {
  if (symbol.list() != nullptr) return "a list";
  return symbol.cell() != nullptr ? "one cell" : "a number";
}

}  // namespace

bool Symbol::may_be_a_list() const {
  return list() != nullptr || (cases() != nullptr && cases()->depth > 0);
}

Node Algebra::digit(Cell cell) {
  const int id = layout_.slot(cell);
  if (id >= std::ssize(digits_)) digits_.resize(id + 1, no);
  if (digits_[id] == no) digits_[id] = graph_.variable({id}, layout_.digits());
  return digits_[id];
}

Node Algebra::unknown(int place, Range values) {
  return graph_.variable({layout_.first_unknown_slot() + place}, values);
}

Symbol Algebra::list_of(std::vector<Item> items, bool is_shuffled) {
  graph_.charge(items.size() + 2);
  std::erase_if(items, [](const Item& item) { return item.guard == no; });
  const int depth = depth_of(items) + 1;
  if (depth > max_list_depth)
    refuse_unplaced("lists stand more than {} deep within each other", max_list_depth);
  const bool is_filtered =
      is_shuffled || std::ranges::any_of(items, [](const Item& item) { return item.guard != yes; });
  return Symbol(Bundle{.items = std::move(items),
                       .is_filtered = is_filtered,
                       .depth = depth,
                       .is_shuffled = is_shuffled});
}

Symbol Algebra::list_of(Route route) {
  std::vector<Item> items;
  items.reserve(route.cells().size());
  for (int cell = 0; cell < route.size(); ++cell)
    items.push_back({Symbol(route.cells()[cell]), route.has(cell)});
  Bundle list = *list_of(std::move(items), true).list();
  list.route = std::make_shared<const Route>(std::move(route));
  return Symbol(std::move(list));
}

Symbol Algebra::list_of(const Symbols& symbols) {
  std::vector<Item> items;
  items.reserve(symbols.size());
  for (const Symbol& symbol : symbols) items.push_back({symbol});
  return list_of(std::move(items));
}

Symbol Algebra::list_of(const Cells& cells) { return list_of(Symbols(cells.begin(), cells.end())); }

Symbol Algebra::one_of(std::vector<Item> cases, Node some) {
  graph_.charge(cases.size());
  Nodes present{some};
  std::vector<Item> plain;
  for (Item& one : cases) {
    if (one.guard == yes) return one.symbol;
    if (one.symbol.present() != yes)
      present.push_back(graph_.implies(one.guard, one.symbol.present()));
    if (const Bundle* inner = one.symbol.cases()) {
      for (const Item& item : inner->items)
        plain.push_back({item.symbol, graph_.all({one.guard, item.guard})});
    } else {
      plain.push_back(std::move(one));
    }
  }
  std::erase_if(plain,
                [](const Item& one) { return one.guard == no || one.symbol.present() == no; });
  const Node has_a_value = graph_.all(present);
  if (plain.empty() || has_a_value == no) return {};
  if (std::ranges::any_of(plain, [](const Item& one) { return one.symbol.number() == nullptr; })) {
    const int depth = depth_of(plain);
    return Symbol(Bundle{
        .items = std::move(plain), .are_cases = true, .present = has_a_value, .depth = depth});
  }
  std::vector<std::pair<Node, Node>> numbers;
  numbers.reserve(plain.size());
  for (const Item& one : plain) numbers.emplace_back(one.guard, one.symbol.number()->node);
  return Symbol(numbers.size() == 1 ? numbers.front().second : graph_.select(numbers), has_a_value);
}

Symbol Algebra::spread(const Symbol& symbol, const Function& function) {
  if (symbol.present() == no) return {};
  if (symbol.cases() == nullptr) return function(symbol);
  std::vector<Item> results;
  for (const Item& one : symbol.cases()->items)
    results.push_back({function(one.symbol), one.guard});
  return one_of(std::move(results), symbol.present());
}

const Bundle& Algebra::list_in(const Symbol& symbol, std::string_view user) {
  if (symbol.list() == nullptr)
    refuse_unplaced("{} needs a list, such as [r1c1, r1c2] or rows[1][1..3], but this is {}", user,
                    sort_of(symbol));
  return *symbol.list();
}

const Bundle& Algebra::ordered_list_in(const Symbol& symbol, std::string_view user) {
  if (list_in(symbol, user).is_filtered)
    refuse_unplaced(
        "{} needs the order of a list, but which items this one has depends on the digits; such a "
        "list can only be summed, counted, searched and tested",
        user);
  return *symbol.list();
}

Cell Algebra::cell_in(const Symbol& symbol, std::string_view user) {
  if (symbol.cell() == nullptr)
    refuse_unplaced("{} needs a cell, but this is {}{}", user, sort_of(symbol),
                    symbol.list() != nullptr ? "; its first item is written with [1]" : "");
  return *symbol.cell();
}

Number Algebra::number(const Symbol& symbol) {
  if (symbol.number() != nullptr) return *symbol.number();
  if (symbol.hidden() != nullptr)
    refuse_unplaced(
        "a hidden value is no one number, so a kind can only compare it, once, with == or in");
  if (symbol.cell() != nullptr && forbids_plain_digits_)
    refuse_unplaced(
        "this reads the one digit of a cell, so it cannot stand where cells may have two");
  if (symbol.cell() != nullptr) return {digit(*symbol.cell()), yes};
  if (symbol.list() != nullptr)
    refuse_unplaced(
        "a number is needed here, but this is a list; take one item, as in xs[1], or use sum(...) "
        "or count(...)");
  return *spread(symbol, [&](const Symbol& one) {
            const Number own = number(one);
            return Symbol(own.node, own.present);
          }).number();
}

std::optional<long long> Algebra::fixed_number(const Symbol& symbol, std::string_view what) {
  const Number found = number(symbol);
  if (found.present == no) return std::nullopt;
  if (!found.node.is_fixed() || found.present != yes)
    refuse_unplaced(
        "{} may not depend on the digits; go through all that could be, and choose with if", what);
  return found.node.number;
}

Node Algebra::truth(const Symbol& symbol) {
  if (symbol.may_be_a_list())
    refuse_unplaced(
        "this is a list, where something true or false is needed; put all(...) or any(...) around "
        "it");
  const Number found = number(symbol);
  const Node is_true =
      graph_.is_truth(found.node) ? found.node : graph_.is_not(graph_.within(found.node, {0, 0}));
  return found.present == yes ? is_true : graph_.all({found.present, is_true});
}

Node Algebra::is_whole(const Symbol& symbol) {
  if (!symbol.may_be_a_list()) return symbol.present();
  const std::vector<Item>& items =
      (symbol.list() != nullptr ? symbol.list() : symbol.cases())->items;
  graph_.charge(items.size());
  Nodes parts{symbol.present()};
  for (const Item& item : items) {
    if (const Node own = is_whole(item.symbol); own != yes)
      parts.push_back(graph_.implies(item.guard, own));
  }
  return graph_.all(parts);
}

Node Algebra::equal(const Symbol& a, const Symbol& b) {
  graph_.charge(1);
  if (!a.may_be_a_list() && !b.may_be_a_list()) {
    const Node first = number(a).node;
    return graph_.equal(first, number(b).node);
  }
  return truth(spread(a, [&](const Symbol& left) {
    return spread(b, [&](const Symbol& right) {
      if ((left.list() == nullptr) != (right.list() == nullptr))
        refuse_unplaced(
            "a list is compared with {}; take one item, as in cells[1], write a range with no [ ] "
            "around it, and ask for a clue on a cell with marked(c, KIND)",
            sort_of(left.list() == nullptr ? left : right));
      if (left.list() == nullptr) return Symbol(equal(left, right));
      const std::vector<Item>& lefts = ordered_list_in(left, "comparing lists").items;
      const std::vector<Item>& rights = ordered_list_in(right, "comparing lists").items;
      Nodes same{lefts.size() == rights.size() ? yes : no};
      for (std::size_t i = 0; i < lefts.size() && same.front() == yes; ++i)
        same.push_back(equal(lefts[i].symbol, rights[i].symbol));
      return Symbol(graph_.all(same));
    });
  }));
}

std::vector<std::pair<long long, Node>> Algebra::values_of(Number number, Span span) {
  const Span own = graph_.span_of(number.node);
  // One variable for it spares each test a sum of its own.
  const bool is_narrow = number.node.is_fixed() || graph_[number.node].support.size() == 1;
  const Node node = is_narrow ? number.node : graph_.named(number.node);
  std::vector<std::pair<long long, Node>> values;
  for (long long value = std::max(own.least, span.least); value <= std::min(own.most, span.most);
       ++value) {
    graph_.charge(1);
    const Node has = graph_.all({number.present, graph_.within(node, {value, value})});
    if (has != no) values.emplace_back(value, has);
  }
  return values;
}

Symbol Algebra::pick(Number place, Span span, const std::function<Symbol(long long)>& item) {
  if (place.node.is_fixed() && place.present == yes)
    return span.contains(place.node.number) ? item(place.node.number) : Symbol();
  std::vector<Item> cases;
  for (const auto& [value, has] : values_of(place, span)) cases.push_back({item(value), has});
  return one_of(std::move(cases), graph_.all({place.present, graph_.within(place.node, span)}));
}

}  // namespace nobodyhome::language
