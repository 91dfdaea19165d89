// What the parts of a conjunction say together: tables of two, all-different, and runs.

#include "encoder/language/lower/emitter.hpp"

namespace nobodyhome::language {

Span Emitter::require_as_a_table(const Nodes& parts) {
  const Nodes& leaves = graph_[parts.front()].support;
  const Span first = graph_.span_of(leaves[0]);
  const Span second = graph_.span_of(leaves[1]);
  std::vector<bool> allowed(first.count() * second.count(), true);
  for (const Node part : parts) {
    const std::vector<long long> table = tabulator_.table_of(part);
    for (std::size_t row = 0; row < table.size(); ++row)
      allowed[row] = allowed[row] && table[row] != 0;
  }
  Span gaps{max_number, 0};
  for (long long row = 0; row < std::ssize(allowed); ++row) {
    const long long gap =
        std::llabs(first.least + row / second.count() - second.least - row % second.count());
    if (allowed[row]) gaps = {std::min(gaps.least, gap), std::max(gaps.most, gap)};
  }
  if (parts.size() == 1) {
    require(parts.front());
  } else {
    const Vars two = vars(leaves);
    model_.require(related(two[0], two[1], [=](int a, int b) -> bool {
      return allowed[(a - first.least) * second.count() + b - second.least];
    }));
  }
  return gaps;
}

// Implied: as many different values as the run is long fill it.
void Emitter::require_a_run(const Nodes& members) {
  constexpr int most_values = 64;
  const Vars cells = vars(members);
  if (model_.range_of(cells).count() <= most_values) model_.require(one_run(model_, cells));
}

Nodes Emitter::run_in(Node truth) const {
  if (!graph_.is(Op::within, truth) || !graph_.is(Op::sum, graph_[truth].parts.front())) return {};
  const Graph::Entry& sum = graph_[graph_[truth].parts.front()];
  if (sum.numbers != std::vector{1LL, -1LL, 0LL}) return {};
  const bool is_reversed = graph_.is(Op::least, sum.parts[0]);
  const Node most = sum.parts[is_reversed ? 1 : 0];
  const Node least = sum.parts[is_reversed ? 0 : 1];
  if (!graph_.is(Op::most, most) || !graph_.is(Op::least, least) ||
      graph_[most].parts != graph_[least].parts)
    return {};
  const long long widest = is_reversed ? -graph_[truth].numbers[0] : graph_[truth].numbers[1];
  return widest < std::ssize(graph_[most].parts) ? graph_[most].parts : Nodes();
}

// Where there is a table for each two of the variables.
void Emitter::tie_clique(const std::map<Nodes, Span>& gaps, const std::set<Nodes>& different) {
  std::set<Node> leaves;
  Span all{max_number, 0};
  for (const auto& [two, own] : gaps) {
    leaves.insert(two.begin(), two.end());
    all = {std::min(all.least, own.least), std::max(all.most, own.most)};
  }
  const Nodes members(leaves.begin(), leaves.end());
  if (members.size() < 3 || 2 * gaps.size() != members.size() * (members.size() - 1)) return;
  if (!different.contains(members)) {
    if (all.least == 0) return;
    model_.require(AllDifferent{vars(members)});
  }
  if (all.most < std::ssize(members)) require_a_run(members);
}

void Emitter::require_all(Nodes parts) {
  // Whether a part is a run depends on the all-different parts, so those are gone through first.
  std::stable_partition(parts.begin(), parts.end(),
                        [&](Node part) { return graph_.is(Op::different, part); });
  std::set<Nodes> different;
  std::map<Nodes, Nodes> on_two;
  for (const Node part : parts) {
    if (graph_[part].support.size() == 2 && tabulator_.is_small(part)) {
      on_two[graph_[part].support].push_back(part);
      continue;
    }
    require(part);
    if (graph_.is(Op::different, part)) different.insert(graph_[part].parts);
    if (const Nodes run = run_in(part); different.contains(run)) require_a_run(run);
  }
  std::map<Nodes, Span> gaps;
  for (const auto& [two, own] : on_two) gaps[two] = require_as_a_table(own);
  tie_clique(gaps, different);
}

}  // namespace nobodyhome::language
