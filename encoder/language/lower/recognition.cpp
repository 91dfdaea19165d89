// Which constraint of the model says a truth best: a table, a count, an element, a sum and so on.

#include "encoder/language/lower/emitter.hpp"
#include "encoder/rules/areas.hpp"

namespace nobodyhome::language {

bool Emitter::is_best_as_a_table(Node node) const {
  if (!tabulator_.is_small(node)) return false;
  const Graph::Entry& entry = graph_[node];
  const std::size_t width = entry.support.size();
  if (width == 1) return true;
  if (entry.op == Op::different) return false;
  if (entry.op == Op::all)
    return width == 2 && std::ranges::any_of(entry.parts, [&](Node part) {
             return graph_[part].support.size() == 2;
           });
  const Node tested = entry.op == Op::within ? entry.parts.front() : node;
  if (!graph_.is(Op::sum, tested)) return true;
  const Nodes& parts = graph_[tested].parts;
  const auto is_simple = [&](Node part) {
    return graph_.is_leaf(part) || (graph_.is_truth(part) && graph_[part].support.size() == 1);
  };
  if (!std::ranges::all_of(parts, is_simple)) return true;
  // One bound, or an equation, has a good encoding as a sum.
  const Span own = graph_.span_of(tested);
  return width == 2 && entry.op == Op::within && own.least < entry.numbers[0] &&
         entry.numbers[0] < entry.numbers[1] && entry.numbers[1] < own.most;
}

// list[index] == item, for an index that is always in range.
std::optional<Element> Emitter::element_in(Node node, Span span) {
  if (span.count() != 1) return std::nullopt;
  Node choice = node;
  Node item = fixed(span.least);
  if (graph_.is(Op::sum, node)) {
    const Graph::Entry& sum = graph_[node];
    if (sum.numbers != std::vector{1LL, -1LL, 0LL} || span.least != 0) return std::nullopt;
    std::tie(choice, item) = std::pair(sum.parts[0], sum.parts[1]);
    if (!graph_.is(Op::select, choice)) std::swap(choice, item);
  }
  if (!graph_.is(Op::select, choice) || graph_[choice].numbers.front() == 0 ||
      graph_[choice].parts.size() <= 4)
    return std::nullopt;
  const Nodes& cases = graph_[choice].parts;
  const Node index = graph_[cases.front()].parts.front();
  if (graph_.span_of(index).least != 1) return std::nullopt;
  Element element{var(index), Vars(cases.size() / 2), var(item)};
  for (std::size_t i = 0; i < cases.size(); i += 2)
    element.list[graph_[cases[i]].numbers[0] - 1] = var(cases[i + 1]);
  return element;
}

// A state is the product so far. All that are too far from 0 to pass are alike but for their sign.
Automaton Emitter::product_within(Node product, Span span) {
  const Span own = graph_.span_of(product);
  const bool has_floor = span.least > own.least;
  const bool has_ceiling = span.most < own.most;
  const long long far =
      1 + std::max(has_floor ? std::llabs(span.least) : 0, has_ceiling ? std::llabs(span.most) : 0);
  const long long target = has_floor && has_ceiling && span.count() == 1 ? span.least : 0;
  const auto next = [far, target](int step, Automaton::State state, int factor) {
    const long long before = step == 0 ? 1 : state - far;
    long long after = 0;
    if (__builtin_mul_overflow(before, factor, &after) || std::llabs(after) > far)
      after = (before < 0) == (factor < 0) ? far : -far;
    if (after != 0 && target % after != 0) after = far;
    return std::optional(after + far);
  };
  return {vars(graph_[product].parts), next, [=](Automaton::State state) {
            return (!has_floor || state - far >= span.least) &&
                   (!has_ceiling || state - far <= span.most);
          }};
}

Kind Emitter::test_of(Node node, Span span) {
  if (std::optional<Element> element = element_in(node, span)) return std::move(*element);
  if (graph_.is(Op::product, node)) return product_within(node, span);
  const Span own = graph_.span_of(node);
  const bool is_equation = span.count() == 1;
  Range range{
      span.least == own.least && !is_equation ? -Range::endless : static_cast<int>(span.least),
      span.most == own.most && !is_equation ? Range::endless : static_cast<int>(span.most)};
  if (!graph_.is(Op::sum, node)) return Linear{terms_of(node), range};

  const Graph::Entry& sum = graph_[node];
  const auto is_one = [](long long factor) { return std::llabs(factor) == 1; };
  if (!std::all_of(sum.numbers.begin(), sum.numbers.end() - 1, is_one) ||
      !std::ranges::all_of(sum.parts, [&](Node part) { return graph_.is_truth(part); }))
    return Linear{terms_of(node), range};
  Count count;
  long long shift = -sum.numbers.back();
  for (std::size_t i = 0; i < sum.parts.size(); ++i) {
    count.truths.push_back(sum.numbers[i] == 1 ? truth(sum.parts[i]) : !truth(sum.parts[i]));
    shift += sum.numbers[i] == 1 ? 0 : 1;
  }
  count.range = {static_cast<int>(span.least + shift), static_cast<int>(span.most + shift)};
  return count;
}

Connected Emitter::piece_of(const Graph::Entry& entry) {
  const Layout& layout = scope_.layout();
  Connected piece{truths(entry.parts), {}};
  if (entry.op == Op::area) {
    const auto in_the_grid = std::ssize(layout.cells());
    Cells cells;
    for (const long long index : entry.numbers)
      cells.push_back(index < in_the_grid ? layout.cells()[index]
                                          : layout.extra_cells()[index - in_the_grid]);
    piece.edges = edges_among(layout, cells);
    piece.faces = faces_among(layout, cells);
    return piece;
  }
  // The line graph: links are its nodes, and two that share a cell are joined.
  std::map<long long, std::vector<int>> links_at;
  for (int end = 0; end < std::ssize(entry.numbers); ++end) {
    std::vector<int>& links = links_at[entry.numbers[end]];
    if (!links.empty() && links.back() == end / 2) continue;
    for (const int other : links) piece.edges.emplace_back(other, end / 2);
    links.push_back(end / 2);
  }
  return piece;
}

Kind Emitter::kind_of(Node node) {
  const Graph::Entry& entry = graph_[node];
  if (is_best_as_a_table(node)) {
    FunctionOf table = tabulated(node);
    return Relation{std::move(table.vars),
                    [value = std::move(table.value)](std::span<const int> values) {
                      return value(values) != 0;
                    }};
  }
  if (entry.op == Op::different) return AllDifferent{vars(entry.parts)};
  if (entry.op == Op::area || entry.op == Op::network) return piece_of(entry);
  if (entry.op == Op::within)
    return test_of(entry.parts.front(), {entry.numbers[0], entry.numbers[1]});
  return test_of(node, {1, 1});
}

}  // namespace nobodyhome::language
