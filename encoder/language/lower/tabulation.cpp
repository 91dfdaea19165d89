#include "encoder/language/lower/tabulation.hpp"

namespace nobodyhome::language {
namespace {

long long value_in_row(const Graph::Entry& entry, std::vector<long long>& parts) {
  using Op = Graph::Op;
  long long total = entry.op == Op::product ? 1 : 0;
  switch (entry.op) {
    case Op::sum:
      for (std::size_t i = 0; i < parts.size(); ++i) total += entry.numbers[i] * parts[i];
      return total + entry.numbers.back();
    case Op::product:
      for (const long long factor : parts) total *= factor;
      return total;
    case Op::select:
      for (std::size_t i = 0; i < parts.size(); i += 2) total += parts[i] * parts[i + 1];
      return total;
    case Op::quotient:
      return parts[1] == 0 ? 0 : rounded_down(parts[0], parts[1]);
    case Op::remainder:
      return parts[1] == 0 ? 0 : parts[0] - parts[1] * rounded_down(parts[0], parts[1]);
    case Op::absolute:
      return std::llabs(parts[0]);
    case Op::most:
      return std::ranges::max(parts);
    case Op::within:
      return Span{entry.numbers[0], entry.numbers[1]}.contains(parts[0]) ? 1 : 0;
    case Op::is_not:
      return 1 - parts[0];
    case Op::different:
      std::ranges::sort(parts);
      return std::ranges::adjacent_find(parts) == parts.end() ? 1 : 0;
    default:  // Of truths, all hold if the least does.
      return std::ranges::min(parts);
  }
}

}  // namespace

long long Tabulator::rows_for(const Nodes& support) const {
  constexpr long long too_many = 1'000'000;
  long long rows = 1;
  for (const Node leaf : support) rows = std::min(rows * graph_.span_of(leaf).count(), too_many);
  return rows;
}

bool Tabulator::is_small(Node node) const {
  // Two digits of the largest grid, or three from 0 to 9.
  constexpr long long most_rows = (max_size + 1) * (max_size + 1);
  constexpr long long most_work = 300'000;
  if (node.is_fixed() || graph_[node].support.empty()) return false;
  const long long rows = rows_for(graph_[node].support);
  return rows <= most_rows && rows * graph_[node].weight <= std::min(most_work, budget_);
}

std::vector<long long> Tabulator::column_of(Node node, const Nodes& support,
                                            std::size_t rows) const {
  std::vector<long long> column(rows, node.number);
  if (node.is_fixed()) return column;
  const Graph::Entry& entry = graph_[node];
  if (graph_.is_leaf(node)) {
    const auto stride =
        static_cast<std::size_t>(rows_for({std::ranges::find(support, node) + 1, support.end()}));
    for (std::size_t row = 0; row < rows; ++row)
      column[row] = entry.span.least + static_cast<long long>(row / stride) % entry.span.count();
    return column;
  }
  std::vector<std::vector<long long>> columns;
  columns.reserve(entry.parts.size());
  for (const Node part : entry.parts)
    columns.push_back(part.is_fixed() ? std::vector{part.number} : column_of(part, support, rows));
  std::vector<long long> parts(columns.size());
  for (std::size_t row = 0; row < rows; ++row) {
    for (std::size_t i = 0; i < parts.size(); ++i)
      parts[i] = columns[i][std::min(row, columns[i].size() - 1)];
    column[row] = value_in_row(entry, parts);
  }
  return column;
}

std::vector<long long> Tabulator::table_of(Node node) {
  const long long rows = rows_for(graph_[node].support);
  budget_ -= rows * graph_[node].weight;
  stop_check_.after(rows * graph_[node].weight);
  return column_of(node, graph_[node].support, rows);
}

std::optional<bool> Tabulator::settled(Node truth) {
  if (truth.is_fixed()) return truth == yes;
  if (const auto known = settled_.find(truth.id); known != settled_.end()) return known->second;
  std::optional<bool> verdict;
  if (is_small(truth)) {
    const auto [least, most] = std::ranges::minmax(table_of(truth));
    if (least == most) verdict = least == 1;
  } else if (graph_.is(Graph::Op::is_not, truth)) {
    if (const std::optional<bool> inner = settled(graph_[truth].parts.front())) verdict = !*inner;
  } else if (graph_.is(Graph::Op::all, truth)) {
    verdict = true;
    for (const Node part : graph_[truth].parts) {
      const std::optional<bool> own = settled(part);
      if (own != true) verdict = own;
      if (own == false) break;
    }
  }
  return settled_[truth.id] = verdict;
}

}  // namespace nobodyhome::language
