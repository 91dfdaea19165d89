#pragma once

#include <map>
#include <set>

#include "encoder/language/geometry.hpp"
#include "encoder/language/lower/symbols.hpp"

namespace nobodyhome::language {

/// Turns statements into a graph, by symbolic execution: it runs loops and calls, and keeps both
/// sides of whatever depends on the digits. So it meets every error, and throws InputError for it.
class Unroller {
 public:
  Unroller(const Layout& layout, const ClueIndex& clues, Cancellation cancellation = {})
      : layout_(layout),
        clues_(clues),
        algebra_(layout, std::move(cancellation)),
        graph_(algebra_.graph()) {}

  [[nodiscard]] const Graph& graph() const { return graph_; }

  /// Of a `require`, or of a clue of a kind.
  Node truth_of(const Clue& clue);
  /// What a part of a kind's body comes to for one of its clues.
  Node number_in(const Clue& clue, const Expr& part);
  /// Applies a `value:` or `second:` line. It gives a number for each cell of the grid.
  std::vector<Number> revalue(const Statement& statement);
  Range values_of(const Statement& unknown);

  /// Whether anything so far has read this unknown.
  [[nodiscard]] bool has_read(const Statement& unknown) const { return read_.contains(&unknown); }

 private:
  using Frame = Symbols;
  struct Harvest;

  Symbol unroll(const Expr& expr, Frame& frame);
  Symbol unroll_here(const Expr& expr, Frame& frame);
  Symbols unroll_all(const std::vector<Expr>& parts, Frame& frame);
  Node truth(const Expr& expr, Frame& frame);
  Node truth_of_body(const Statement& statement, Frame& frame);
  Symbol symbol_for(const Argument& argument, int frame);
  Frame frame_for(const Clue& clue);

  Symbol call(const Expr& expr, Frame& frame);
  Symbol unknown(const Expr& expr, Frame& frame);
  Symbol comprehension(const Expr& expr, Frame& frame);
  void go_through(const Symbol& list, Harvest& harvest, std::size_t clause, Node guard);
  void go_on(Harvest& harvest, std::size_t clause, Node guard);
  void assign(const Expr& pattern, const Symbol& symbol, Frame& frame);
  Symbol item(const Expr& expr, Frame& frame);
  Symbol item_at(const std::vector<Item>& items, const Symbol& place);
  Symbol logic(const Expr& expr, Frame& frame);

  Symbol range(const Symbol& first, const Symbol& last);
  Symbol arithmetic(Expr::Op op, const Symbol& left, const Symbol& right);
  Node compares(Comparison comparison, const Symbol& left, const Symbol& right);
  Node is_among(const Symbol& sought, const Bundle& list);

  Symbol named(Builtin name);
  Node region_of(Cell cell);
  Symbol of_a_cell(Builtin function, Cell cell);
  Symbol rearranged(Builtin function, const Symbol& list, long long length);
  Symbol zipped(Symbols lists, std::size_t plain);
  Symbol folded(Builtin function, const Bundle& list);
  Node are_distinct(const Bundle& list);
  Node are_connected(const Bundle& list);
  Symbol apply(Builtin function, const Symbols& arguments);
  Symbol arguments_of_clues(Named kind);
  Node is_marked(Named kind, const Symbol& place);
  Symbol reached(Cell start, const Bundle& list, long long steps);
  Node clue_holds(Named named, const Symbols& arguments);

  const Layout& layout_;
  const ClueIndex& clues_;
  Algebra algebra_;
  Graph& graph_;
  /// For each cell of the grid, or none.
  Nodes values_;
  Nodes seconds_;
  std::map<const Statement*, Symbol> definitions_;
  std::map<Builtin, Symbol> names_;
  std::set<const Statement*> read_;
};

}  // namespace nobodyhome::language
