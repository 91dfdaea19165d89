#pragma once

#include "encoder/language/lower/graph.hpp"

namespace nobodyhome::language {

/// Works small expressions out for all values of their few variables, within a budget.
class Tabulator {
 public:
  explicit Tabulator(const Graph& graph) : graph_(graph), stop_check_(graph.cancellation()) {}

  [[nodiscard]] bool is_small(Node node) const;
  /// The values of a small node. The last variable of its support changes fastest.
  std::vector<long long> table_of(Node node);
  /// Whether a truth always holds or always fails, as far as small tables show.
  std::optional<bool> settled(Node truth);

 private:
  [[nodiscard]] long long rows_for(const Nodes& support) const;
  [[nodiscard]] std::vector<long long> column_of(Node node, const Nodes& support,
                                                 std::size_t rows) const;

  const Graph& graph_;
  StopCheck stop_check_;
  long long budget_ = 100'000'000;
  std::unordered_map<int, std::optional<bool>> settled_;
};

}  // namespace nobodyhome::language
