// Arithmetic and comparison, in the unrolling.

#include "encoder/language/lower/unroller.hpp"

namespace nobodyhome::language {

Symbol Unroller::range(const Symbol& first, const Symbol& last) {
  const std::optional<long long> from = algebra_.fixed_number(first, "a range");
  const std::optional<long long> to = algebra_.fixed_number(last, "a range");
  if (!from || !to) return {};
  graph_.charge(2 * std::max(*to - *from, 0LL));
  std::vector<Item> items;
  items.reserve(std::max(*to - *from + 1, 0LL));
  for (long long number = *from; number <= *to; ++number) items.push_back({Symbol(fixed(number))});
  return algebra_.list_of(std::move(items));
}

Symbol Unroller::arithmetic(Expr::Op op, const Symbol& left, const Symbol& right) {
  using Op = Expr::Op;
  if (op == Op::range) return range(left, right);
  if (op == Op::add && (left.may_be_a_list() || right.may_be_a_list())) {
    return algebra_.spread(left, [&](const Symbol& front) {
      return algebra_.spread(right, [&](const Symbol& back) {
        if (front.list() == nullptr || back.list() == nullptr)
          refuse_unplaced(
              "+ adds two numbers or joins two lists; to put one item on a list, write xs + [x]");
        std::vector<Item> items = front.list()->items;
        items.insert(items.end(), back.list()->items.begin(), back.list()->items.end());
        return algebra_.list_of(std::move(items),
                                front.list()->is_shuffled || back.list()->is_shuffled);
      });
    });
  }
  const Number a = algebra_.number(left);
  const Number b = algebra_.number(right);
  const Node present = graph_.all({a.present, b.present});
  if (present == no) return {};
  if (op == Op::add || op == Op::subtract)
    return Symbol(graph_.sum({{1, a.node}, {op == Op::add ? 1 : -1, b.node}}), present);
  if (op == Op::multiply) return Symbol(graph_.product({a.node, b.node}), present);
  if (op == Op::power) {
    const long long exponent = algebra_.fixed_number(right, "an exponent").value();
    if (exponent < 0 || exponent > max_exponent)
      refuse_unplaced("an exponent runs from 0 to {}", max_exponent);
    graph_.charge(exponent);
    return Symbol(graph_.product(Nodes(exponent, a.node)), present);
  }
  const Node result =
      graph_.divided(op == Op::divide ? Graph::Op::quotient : Graph::Op::remainder, a.node, b.node);
  return Symbol(result, graph_.all({present, graph_.is_not(graph_.within(b.node, {0, 0}))}));
}

Node Unroller::is_among(const Symbol& sought, const Bundle& list) {
  const auto is_constant = [](const Item& item) {
    return item.guard == yes && item.symbol.number() != nullptr &&
           item.symbol.number()->node.is_fixed();
  };
  Nodes found;
  if (sought.may_be_a_list() || !std::ranges::all_of(list.items, is_constant)) {
    for (const Item& item : list.items)
      found.push_back(graph_.all({item.guard, algebra_.equal(sought, item.symbol)}));
    return graph_.any(std::move(found));
  }
  std::set<long long> numbers;
  for (const Item& item : list.items) numbers.insert(item.symbol.number()->node.number);
  graph_.charge(2 * list.items.size());
  std::vector<Span> runs;
  for (const long long number : numbers) {
    if (runs.empty() || runs.back().most + 1 < number) runs.push_back({number, number});
    runs.back().most = number;
  }
  Node node = algebra_.number(sought).node;
  // One variable for a sum spares each test a sum of its own.
  if (runs.size() > 1 && graph_.is(Graph::Op::sum, node) && graph_[node].parts.size() > 2)
    node = graph_.named(node);
  for (const Span run : runs) found.push_back(graph_.within(node, run));
  return graph_.any(std::move(found));
}

Node Unroller::compares(Comparison comparison, const Symbol& left, const Symbol& right) {
  if (left.hidden() != nullptr || right.hidden() != nullptr)
    return compares_hidden(comparison, left, right);
  const Node whole = graph_.all({algebra_.is_whole(left), algebra_.is_whole(right)});
  const auto apart = [&](Span span) {
    const Node first = algebra_.number(left).node;
    return graph_.apart(first, algebra_.number(right).node, span);
  };
  const auto is_in = [&] {
    return algebra_.truth(algebra_.spread(right, [&](const Symbol& list) {
      return Symbol(is_among(left, Algebra::list_in(list, "\"in\"")));
    }));
  };
  const auto test = [&] {
    switch (comparison) {
      case Comparison::equal:
        return algebra_.equal(left, right);
      case Comparison::unequal:
        return graph_.is_not(algebra_.equal(left, right));
      case Comparison::less:
        return apart({.most = -1});
      case Comparison::at_most:
        return apart({.most = 0});
      case Comparison::greater:
        return apart({.least = 1});
      case Comparison::at_least:
        return apart({.least = 0});
      case Comparison::in:
        return is_in();
      case Comparison::not_in:
        break;
    }
    return graph_.is_not(is_in());
  };
  return whole == yes ? test() : graph_.all({whole, test()});
}

}  // namespace nobodyhome::language
