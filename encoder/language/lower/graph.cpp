#include "encoder/language/lower/graph.hpp"

#include <boost/container_hash/hash.hpp>
#include <numeric>

#include "encoder/language/syntax/source.hpp"
#include "encoder/rules/checker.hpp"

namespace nobodyhome::language {
namespace {

long long checked(bool overflowed, long long number) {
  if (overflowed || number > max_number || number < -max_number)
    refuse_unplaced("a number here could pass {}", max_number);
  return number;
}

long long plus(long long a, long long b) { return checked(false, a + b); }

long long times(long long a, long long b) {
  long long product = 0;
  const bool overflowed = __builtin_mul_overflow(a, b, &product);
  return checked(overflowed, product);
}

Span times(Span a, Span b) {
  const auto [least, most] = std::minmax({times(a.least, b.least), times(a.least, b.most),
                                          times(a.most, b.least), times(a.most, b.most)});
  return {least, most};
}

Span hull(Span a, Span b) { return {std::min(a.least, b.least), std::max(a.most, b.most)}; }

void require_small(long long reach) {
  if (reach > max_variable_number)
    refuse_unplaced(
        "a number here could pass {}; one that depends on the digits may not, unless it is a "
        "product that is compared with a fixed number",
        max_variable_number);
}

void sort_and_thin(Nodes& nodes) {
  std::ranges::sort(nodes);
  nodes.erase(std::unique(nodes.begin(), nodes.end()), nodes.end());
}

}  // namespace

long long rounded_down(long long dividend, long long divisor) {
  const long long quotient = dividend / divisor;
  return quotient * divisor != dividend && (dividend < 0) != (divisor < 0) ? quotient - 1
                                                                           : quotient;
}

void Graph::charge(std::size_t steps) {
  steps_ += static_cast<long long>(std::min<std::size_t>(steps, max_steps + 1));
  if (steps_ > max_steps)
    refuse_unplaced("the rules are too large: unrolling them takes more than {} steps", max_steps);
  stop_check_.after(steps);
}

Node Graph::add(Entry entry) {
  constexpr std::size_t steps_for_a_new_node = 12;
  constexpr int heaviest = 1'000'000;
  charge(entry.parts.size());
  if (entry.span.count() == 1 && entry.op != Op::variable) return fixed(entry.span.least);
  std::size_t hash = boost::hash_range(entry.numbers.begin(), entry.numbers.end());
  boost::hash_combine(hash, entry.op);
  for (const Node part : entry.parts)
    boost::hash_combine(hash, part.is_fixed() ? ~part.number : part.id);
  for (auto [same, end] = by_hash_.equal_range(hash); same != end; ++same) {
    const Entry& old = *entries_[same->second];
    if (old.op == entry.op && old.parts == entry.parts && old.numbers == entry.numbers)
      return {same->second};
  }

  charge(steps_for_a_new_node);
  if (entry.op != Op::product) require_small(entry.span.reach());
  const Node node{static_cast<int>(entries_.size())};
  bool is_narrow = entry.op != Op::area && entry.op != Op::network && entry.op != Op::clue;
  for (const Node part : entry.parts) {
    if (entry.op != Op::within) require_small(span_of(part).reach());
    if (part.is_fixed()) continue;
    const Entry& own = (*this)[part];
    entry.depth =
        std::max(entry.depth,
                 own.depth + (entry.op == Op::product ? static_cast<int>(entry.parts.size()) : 1));
    entry.weight = std::min(entry.weight + own.weight, heaviest);
    if (!is_narrow) continue;
    entry.support.insert(entry.support.end(), own.support.begin(), own.support.end());
    sort_and_thin(entry.support);
    is_narrow = !own.support.empty() && entry.support.size() <= widest_support;
  }
  if (entry.depth > max_unrolled_depth)
    refuse_unplaced("this unrolls to an expression that is more than {} deep", max_unrolled_depth);
  if (!is_narrow) entry.support = {};
  if (entry.op <= Op::free) {
    entry.support = {node};
    entry.weight = 1;
  }
  entries_.push_back(std::make_unique<const Entry>(std::move(entry)));
  by_hash_.emplace(hash, node.id);
  return node;
}

Node Graph::variable(Var var, Range range) {
  return add({Op::variable, {}, {var.id}, {range.least, range.most}});
}

Node Graph::named(Node node) {
  return node.is_fixed() || is_leaf(node) ? node : add({Op::named, {node}, {}, span_of(node)});
}

Node Graph::sum(const Addends& addends) {
  long long constant = 0;
  std::vector<std::pair<Node, long long>> terms;
  for (const auto& [factor, node] : addends) {
    if (node.is_fixed()) {
      constant = plus(constant, times(factor, node.number));
    } else if (is(Op::sum, node)) {
      const Entry& inner = (*this)[node];
      charge(inner.parts.size());
      for (std::size_t i = 0; i < inner.parts.size(); ++i)
        terms.emplace_back(inner.parts[i], times(factor, inner.numbers[i]));
      constant = plus(constant, times(factor, inner.numbers.back()));
    } else if (is(Op::is_not, node)) {
      terms.emplace_back((*this)[node].parts.front(), -factor);
      constant = plus(constant, factor);
    } else {
      terms.emplace_back(node, factor);
    }
  }
  if (terms.empty()) return fixed(constant);
  std::ranges::sort(terms);
  Entry entry{Op::sum, {}, {}, {constant, constant}};
  long long reach = std::llabs(constant);
  for (auto term = terms.begin(); term != terms.end();) {
    const Node node = term->first;
    long long factor = 0;
    for (; term != terms.end() && term->first == node; ++term) factor = plus(factor, term->second);
    if (factor == 0) continue;
    const Span own = times({factor, factor}, span_of(node));
    entry.span = {plus(entry.span.least, own.least), plus(entry.span.most, own.most)};
    reach = plus(reach, std::max(own.reach(), std::llabs(factor)));
    entry.parts.push_back(node);
    entry.numbers.push_back(factor);
  }
  entry.numbers.push_back(constant);
  if (entry.parts.empty()) return fixed(constant);
  if (entry.numbers == std::vector{1LL, 0LL}) return entry.parts.front();
  if (entry.numbers == std::vector{-1LL, 1LL} && is_truth(entry.parts.front()))
    return is_not(entry.parts.front());
  require_small(reach);
  return add(std::move(entry));
}

Node Graph::product(const Nodes& factors) {
  long long constant = 1;
  Nodes truths;
  Entry entry{Op::product, {}, {}, {1, 1}};
  for (const Node factor : factors) {
    if (factor.is_fixed()) {
      constant = times(constant, factor.number);
    } else if (is_truth(factor)) {
      truths.push_back(factor);
    } else {
      const Nodes own = is(Op::product, factor) ? (*this)[factor].parts : Nodes{factor};
      entry.parts.insert(entry.parts.end(), own.begin(), own.end());
      entry.span = times(entry.span, span_of(factor));
      charge(own.size());
    }
  }
  std::ranges::sort(entry.parts);
  Node rest = entry.parts.empty() ? yes : entry.parts.front();
  if (entry.parts.size() > 1) rest = add(std::move(entry));
  return sum({{constant, select({{all(truths), rest}})}});
}

Node Graph::divided(Op op, Node dividend, Node divisor) {
  if (divisor == no) return no;
  if (dividend.is_fixed() && divisor.is_fixed()) {
    const long long quotient = rounded_down(dividend.number, divisor.number);
    return fixed(op == Op::quotient ? quotient : dividend.number - quotient * divisor.number);
  }
  const Span top = span_of(dividend);
  const Span bottom = span_of(divisor);
  if (op == Op::remainder)
    return add({op,
                {dividend, divisor},
                {},
                {std::min(bottom.least + 1, 0LL), std::max(bottom.most - 1, 0LL)}});
  std::optional<Span> span;
  for (const long long by : {bottom.least, -1LL, 0LL, 1LL, bottom.most}) {
    for (const long long end : {top.least, top.most}) {
      const long long quotient = by == 0 ? 0 : rounded_down(end, by);
      if (bottom.contains(by))
        span = hull(span.value_or(Span{quotient, quotient}), {quotient, quotient});
    }
  }
  return add({op, {dividend, divisor}, {}, span.value()});
}

Node Graph::absolute(Node node) {
  const Span span = span_of(node);
  if (span.least >= 0) return node;
  return span.most <= 0 ? difference(no, node) : add({Op::absolute, {node}, {}, {0, span.reach()}});
}

Node Graph::extreme(Op op, Nodes nodes) {
  sort_and_thin(nodes);
  const auto better = [op](long long a, long long b) {
    return op == Op::most ? std::max(a, b) : std::min(a, b);
  };
  Span span = span_of(nodes.front());
  for (const Node node : nodes)
    span = {better(span.least, span_of(node).least), better(span.most, span_of(node).most)};
  return nodes.size() == 1 ? nodes.front() : add({op, std::move(nodes), {}, span});
}

Node Graph::select(const std::vector<std::pair<Node, Node>>& cases) {
  Entry entry{Op::select, {}, {}, {0, 0}};
  Nodes truths;
  for (const auto& [truth, value] : cases) {
    if (truth == yes) return value;
    if (truth == no || value == no) continue;
    entry.span = entry.parts.empty() ? span_of(value) : hull(entry.span, span_of(value));
    entry.parts.insert(entry.parts.end(), {truth, value});
    truths.push_back(truth);
  }
  if (entry.parts.empty()) return no;
  if (entry.parts.size() == 2 && entry.parts[1].is_fixed())
    return sum({{entry.parts[1].number, entry.parts[0]}});
  if (entry.span.least >= 0 && entry.span.most <= 1) {
    for (std::size_t i = 0; i < truths.size(); ++i)
      truths[i] = all({truths[i], entry.parts[2 * i + 1]});
    return any(std::move(truths));
  }
  // The number says whether one of the truths always holds.
  const auto tests_the_same = [&](Node truth) {
    return is(Op::within, truth) && (*this)[truth].numbers[0] == (*this)[truth].numbers[1] &&
           (*this)[truth].parts == (*this)[truths.front()].parts;
  };
  const bool is_exhaustive =
      (truths.size() == 2 && truths[1] == is_not(truths[0])) ||
      (std::ranges::all_of(truths, tests_the_same) &&
       span_of((*this)[truths.front()].parts.front()).count() == std::ssize(truths));
  if (!is_exhaustive) entry.span = hull(entry.span, {0, 0});
  entry.numbers = {is_exhaustive ? 1 : 0};
  return add(std::move(entry));
}

// So that equal tests look alike: no constant, no common factor, and the first factor positive.
Node Graph::within_a_sum(Node node, Span span) {
  const Entry& entry = (*this)[node];
  long long common = 0;
  for (std::size_t i = 0; i < entry.parts.size(); ++i) common = std::gcd(common, entry.numbers[i]);
  const long long constant = entry.numbers.back();
  if (common == 1 && constant == 0 && entry.numbers.front() > 0)
    return add({Op::within, {node}, {span.least, span.most}});
  span = {-rounded_down(constant - span.least, common), rounded_down(span.most - constant, common)};
  if (entry.numbers.front() < 0) {
    common = -common;
    span = {-span.most, -span.least};
  }
  Addends addends;
  for (std::size_t i = 0; i < entry.parts.size(); ++i)
    addends.emplace_back(entry.numbers[i] / common, entry.parts[i]);
  return within(sum(addends), span);
}

Node Graph::within(Node node, Span span) {
  const Span own = span_of(node);
  span = {std::max(span.least, own.least), std::min(span.most, own.most)};
  if (span == own) return yes;
  if (span.count() <= 0) return no;
  if (is(Op::sum, node)) return within_a_sum(node, span);
  if (is_truth(node)) return span.least == 1 ? node : is_not(node);
  return add({Op::within, {node}, {span.least, span.most}});
}

Node Graph::apart(Node a, Node b, Span span) {
  const auto moved = [](long long end, long long by) {
    return end == max_number || end == -max_number ? end : end + by;
  };
  if (b.is_fixed()) return within(a, {moved(span.least, b.number), moved(span.most, b.number)});
  return a.is_fixed() ? apart(b, a, {-span.most, -span.least}) : within(difference(a, b), span);
}

Node Graph::is_not(Node truth) {
  if (truth.is_fixed()) return fixed(1 - truth.number);
  return is(Op::is_not, truth) ? (*this)[truth].parts.front() : add({Op::is_not, {truth}});
}

Node Graph::all(const Nodes& truths) {
  Nodes parts;
  for (const Node truth : truths) {
    if (truth == no) return no;
    if (is(Op::all, truth)) {
      charge((*this)[truth].parts.size());
      parts.insert(parts.end(), (*this)[truth].parts.begin(), (*this)[truth].parts.end());
    } else if (truth != yes) {
      parts.push_back(truth);
    }
  }
  sort_and_thin(parts);
  if (parts.size() <= 1) return parts.empty() ? yes : parts.front();
  const auto is_denied = [&](Node part) {
    return is(Op::is_not, part) && std::ranges::binary_search(parts, (*this)[part].parts.front());
  };
  return std::ranges::any_of(parts, is_denied) ? no : add({Op::all, std::move(parts)});
}

Node Graph::any(Nodes truths) {
  for (Node& truth : truths) truth = is_not(truth);
  return is_not(all(truths));
}

Node Graph::different(Nodes nodes) {
  const std::size_t size = nodes.size();
  sort_and_thin(nodes);
  if (nodes.size() < size) return no;
  if (std::ranges::all_of(nodes, &Node::is_fixed) || size < 2) return yes;
  Span span = span_of(nodes.front());
  for (const Node node : nodes) span = hull(span, span_of(node));
  if (span.count() < std::ssize(nodes)) return no;
  return size == 2 ? is_not(equal(nodes[0], nodes[1])) : add({Op::different, std::move(nodes)});
}

Node Graph::connected(Op op, Nodes members, std::vector<long long> cells) {
  return members.size() <= 1 ? yes : add({op, std::move(members), std::move(cells)});
}

Node Graph::holds(Clue clue, const Nodes& sees) {
  // Stating a clue takes far more than its cells.
  constexpr std::size_t steps_for_a_cell = 20;
  charge(steps_for_a_cell * (1 + clue.cells.size()) + clue.values.size());
  const auto [entry, is_new] = clue_places_.try_emplace(describe(clue), std::ssize(clues_));
  if (is_new) clues_.push_back(std::move(clue));
  return add({Op::clue, sees, {entry->second}});
}

}  // namespace nobodyhome::language
