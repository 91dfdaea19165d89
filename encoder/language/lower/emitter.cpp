#include "encoder/language/lower/emitter.hpp"

namespace nobodyhome::language {
namespace {

Range narrowed(Span span) { return {static_cast<int>(span.least), static_cast<int>(span.most)}; }

}  // namespace

Truths Emitter::truths(const Nodes& nodes) {
  Truths all(nodes.size());
  std::ranges::transform(nodes, all.begin(), [&](Node node) { return truth(node); });
  return all;
}

Vars Emitter::vars(const Nodes& nodes) {
  Vars all(nodes.size());
  std::ranges::transform(nodes, all.begin(), [&](Node node) { return var(node); });
  return all;
}

bool Emitter::is_a_literal(Node node) const {
  if (graph_.is(Op::is_not, node)) return is_a_literal(graph_[node].parts.front());
  return truths_.contains(node.id) || graph_[node].support.size() == 1;
}

void Emitter::require(Node node, bool wanted) {
  if (node.is_fixed()) {
    if ((node == yes) != wanted) model_.require(!surely);
    return;
  }
  const Graph::Entry& entry = graph_[node];
  if (entry.op == Op::is_not) return require(entry.parts.front(), !wanted);
  if (truths_.contains(node.id) || graph_.is_leaf(node))
    return model_.require(wanted ? truth(node) : !truth(node));
  if (entry.op == Op::clue) {
    const Clue& clue = graph_.clue(node);
    if (!wanted) return model_.require(!truth(node));
    return model_.instance([&] { clue.rule->state(scope_, clue); });
  }
  if (entry.op == Op::all && !is_best_as_a_table(node))
    return wanted ? require_all(entry.parts) : require_a_failure(entry.parts);
  Kind kind = kind_of(node);
  wanted ? model_.require(std::move(kind)) : model_.forbid(std::move(kind));
}

// If all but one are literals, that one needs no truth value: a half-reification will do.
void Emitter::require_a_failure(const Nodes& parts) {
  Nodes literals;
  Nodes others;
  for (const Node part : parts) (is_a_literal(part) ? literals : others).push_back(part);
  if (others.size() == 1)
    return model_.when(model_.all_of(truths(literals)), [&] { require(others.front(), false); });
  model_.forbid(AllOf{truths(parts)});
}

Truth Emitter::truth(Node node) {
  if (node.is_fixed()) return node == yes ? surely : !surely;
  if (graph_.is(Op::is_not, node)) return !truth(graph_[node].parts.front());
  if (const auto known = truths_.find(node.id); known != truths_.end()) return known->second;
  const Truth made = new_truth(node);
  return truths_[node.id] = made;
}

Truth Emitter::new_truth(Node node) {
  const Graph::Entry& entry = graph_[node];
  if (graph_.is_leaf(node)) return is(var(node), 1);
  if (entry.op == Op::within && graph_.is_leaf(entry.parts[0])) {
    const Var leaf = var(entry.parts[0]);
    const Range range = narrowed({entry.numbers[0], entry.numbers[1]});
    if (range.count() == 1) return is(leaf, range.least);
    if (!tabulator_.is_small(node))
      return model_.all_of({is_at_least(leaf, range.least), is_at_most(leaf, range.most)});
  }
  if (entry.support.size() == 1 && tabulator_.is_small(node)) return test_of_one(node);
  if (entry.op == Op::clue)
    return model_.truth_of([&] { graph_.clue(node).rule->state(scope_, graph_.clue(node)); });
  if (entry.op == Op::all && !is_best_as_a_table(node)) return model_.all_of(truths(entry.parts));
  return model_.truth_of(kind_of(node));
}

Truth Emitter::test_of_one(Node node) {
  const Node leaf = graph_[node].support.front();
  const std::vector<long long> table = tabulator_.table_of(node);
  const Range values = narrowed(graph_.span_of(leaf));
  std::array<Truths, 2> by_result;
  for (int i = 0; i < values.count(); ++i)
    by_result.at(table[i]).push_back(is(var(leaf), values.least + i));
  const auto& [failing, passing] = by_result;
  if (std::min(failing.size(), passing.size()) > 1) {
    if (std::ranges::is_sorted(table)) return is_at_least(var(leaf), passing.front().value);
    if (std::ranges::is_sorted(table, std::greater()))
      return is_at_most(var(leaf), passing.back().value);
  }
  return passing.size() <= failing.size() ? model_.any_of(passing) : !model_.any_of(failing);
}

FunctionOf Emitter::tabulated(Node node) {
  std::vector<Span> spans;
  for (const Node leaf : graph_[node].support) spans.push_back(graph_.span_of(leaf));
  const auto table = std::make_shared<const std::vector<long long>>(tabulator_.table_of(node));
  return {vars(graph_[node].support), [table, spans](std::span<const int> values) {
            long long row = 0;
            for (std::size_t i = 0; i < spans.size(); ++i)
              row = row * spans[i].count() + values[i] - spans[i].least;
            return static_cast<int>((*table)[row]);
          }};
}

Terms Emitter::terms_of(Node node) {
  if (!graph_.is(Op::sum, node)) return {{var(node)}};
  const Graph::Entry& sum = graph_[node];
  Terms terms;
  for (std::size_t i = 0; i < sum.parts.size(); ++i) {
    const Node part = sum.parts[i];
    const auto factor = static_cast<int>(sum.numbers[i]);
    if (graph_.is_truth(part) && !graph_.is_leaf(part)) {
      terms.push_back({model_.constant(1), factor, truth(part)});
    } else if (graph_.is(Op::select, part) && graph_[part].parts.size() == 2) {
      terms.push_back({var(graph_[part].parts[1]), factor, truth(graph_[part].parts[0])});
    } else {
      terms.push_back({var(part), factor});
    }
  }
  if (sum.numbers.back() != 0)
    terms.push_back({model_.constant(1), static_cast<int>(sum.numbers.back())});
  return terms;
}

Var Emitter::product_of(const Nodes& factors) {
  Var product = var(factors.front());
  for (const Node factor : std::span(factors).subspan(1)) {
    const Range a = model_.range_of(product);
    const Range b = narrowed(graph_.span_of(factor));
    const auto [least, most] =
        std::minmax({a.least * b.least, a.least * b.most, a.most * b.least, a.most * b.most});
    product = model_.define(FunctionOf{{product, var(factor)},
                                       [](std::span<const int> two) { return two[0] * two[1]; }},
                            {least, most});
  }
  return product;
}

Definition Emitter::definition_of(Node node) {
  const Graph::Entry& entry = graph_[node];
  const bool is_plain_sum = entry.op == Op::sum && std::ranges::all_of(entry.parts, [&](Node part) {
                              return graph_.is_leaf(part);
                            });
  if (entry.support.size() == 1 && tabulator_.is_small(node)) {
    // Its values then share the literals of the one variable.
    const Node leaf = entry.support.front();
    ChoiceOf choice;
    for (int value = narrowed(graph_.span_of(leaf)).least;
         const long long result : tabulator_.table_of(node)) {
      choice.truths.push_back(is(var(leaf), value++));
      choice.vars.push_back(model_.constant(static_cast<int>(result)));
    }
    return choice;
  }
  if (entry.op >= Op::within)
    return ChoiceOf{{!truth(node), truth(node)}, {model_.constant(0), model_.constant(1)}};
  const bool is_plain_choice =
      entry.op == Op::select && std::ranges::all_of(entry.parts, [&](Node part) {
        return part.is_fixed() || graph_[part].support.size() == 1;
      });
  const bool is_extreme = entry.op == Op::least || entry.op == Op::most;
  if (entry.support.size() == 2 && tabulator_.is_small(node) && !is_plain_sum && !is_plain_choice &&
      !is_extreme)
    return tabulated(node);
  if (entry.op == Op::sum) return SumOf{terms_of(node)};
  if (is_extreme) return ExtremeOf{vars(entry.parts), entry.op == Op::most};
  if (entry.op == Op::select) {
    ChoiceOf choice;
    for (std::size_t i = 0; i < entry.parts.size(); i += 2) {
      choice.truths.push_back(truth(entry.parts[i]));
      choice.vars.push_back(var(entry.parts[i + 1]));
    }
    if (entry.numbers.front() == 1) return choice;
    choice.truths.push_back(!model_.any_of(choice.truths));
    choice.vars.push_back(model_.constant(0));
    return choice;
  }
  return FunctionOf{vars(entry.parts), [op = entry.op](std::span<const int> values) {
                      if (op == Op::absolute) return std::abs(values[0]);
                      if (values[1] == 0) return 0;
                      const auto quotient = static_cast<int>(rounded_down(values[0], values[1]));
                      return op == Op::quotient ? quotient : values[0] - quotient * values[1];
                    }};
}

Var Emitter::var(Node node) {
  if (node.is_fixed()) return model_.constant(static_cast<int>(node.number));
  const Graph::Entry& entry = graph_[node];
  if (entry.op == Op::variable) return {static_cast<int>(entry.numbers.front())};
  if (entry.op == Op::named) return var(entry.parts.front());
  if (const auto known = vars_.find(node.id); known != vars_.end()) return known->second;
  if (entry.op == Op::free) return vars_[node.id] = model_.add_variable({0, 1});
  const bool in_steps =
      entry.op == Op::product && (entry.support.size() > 2 || !tabulator_.is_small(node));
  const Var made =
      in_steps ? product_of(entry.parts) : model_.define(definition_of(node), narrowed(entry.span));
  return vars_[node.id] = made;
}

}  // namespace nobodyhome::language
