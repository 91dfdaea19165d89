#pragma once

#include "encoder/language/lower/tabulation.hpp"
#include "encoder/puzzle/scope.hpp"

namespace nobodyhome::language {

/// States the nodes of a graph in a model, each in the constraint that says it best.
class Emitter {
 public:
  Emitter(const Graph& graph, Scope& scope)
      : graph_(graph), scope_(scope), model_(scope.model()), tabulator_(graph) {}

  void require(Node node, bool wanted = true);
  Var var(Node node);

 private:
  using Op = Graph::Op;

  Truth truth(Node node);
  Truth new_truth(Node node);
  Truth test_of_one(Node node);
  Truths truths(const Nodes& nodes);
  Vars vars(const Nodes& nodes);
  Definition definition_of(Node node);
  Var product_of(const Nodes& factors);
  FunctionOf tabulated(Node node);
  Terms terms_of(Node node);

  [[nodiscard]] bool is_best_as_a_table(Node node) const;
  [[nodiscard]] bool is_a_literal(Node node) const;
  void require_a_failure(const Nodes& parts);
  void require_all(Nodes parts);
  /// Of a table of two variables: the least and the most by which it lets them differ.
  Span require_as_a_table(const Nodes& parts);
  void tie_clique(const std::map<Nodes, Span>& gaps, const std::set<Nodes>& different);
  /// If the truth says max(xs) - min(xs) < len(xs), those xs.
  [[nodiscard]] Nodes run_in(Node truth) const;
  void require_a_run(const Nodes& members);
  Kind kind_of(Node node);
  Kind test_of(Node node, Span span);
  std::optional<Element> element_in(Node node, Span span);
  Automaton product_within(Node product, Span span);
  Connected piece_of(const Graph::Entry& entry);

  const Graph& graph_;
  Scope& scope_;
  Model& model_;
  Tabulator tabulator_;
  std::unordered_map<int, Truth> truths_;
  std::unordered_map<int, Var> vars_;
};

}  // namespace nobodyhome::language
