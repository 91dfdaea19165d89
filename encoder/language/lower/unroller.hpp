#pragma once

#include <map>
#include <set>

#include "encoder/language/geometry.hpp"
#include "encoder/language/lower/division.hpp"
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

  /// Of a `require`, a clue of a kind, a built-in clue with letters, or the unknown of a path, a
  /// loop or a division.
  Node truth_of(const Clue& clue);
  /// What a part of a kind's body comes to for one of its clues.
  Node number_in(const Clue& clue, const Expr& part);
  /// Applies a `value:` or `second:` line. It gives a number for each cell of the grid.
  std::vector<Number> revalue(const Statement& statement);
  Range values_of(const Statement& unknown);

  /// Whether anything so far has read this unknown.
  [[nodiscard]] bool has_read(const std::string& unknown) const { return read_.contains(unknown); }
  /// Those on which an `in` has looked for a cell's digit in a list that has that very cell.
  [[nodiscard]] const std::set<int>& lines_that_seek_a_cell() const { return seeking_lines_; }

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
  Node clue_holds(Named named, const Symbols& arguments, int worth = 0);
  Node holds(Clue clue);
  Node value_of(Cell cell) { return algebra_.number(of_a_cell(Builtin::value, cell)).node; }

  Node letter(std::string_view name);
  Symbol symbol_for(const Word& word);
  Node fits(Node number, std::string_view word);
  Node compares_hidden(Comparison comparison, const Symbol& left, const Symbol& right);
  Node lettered_clue_holds(const Clue& clue);

  /// A path or a loop, or the list of a division's regions.
  Symbol structure(const Statement& unknown);
  const Division& division(const Statement& unknown);
  Symbol region_of(const Statement& unknown, Cell cell);
  Node is_sound(const Statement& unknown);
  Symbol cell_at(const Route& path, long long place);
  Symbol item_of_a_route(const Route& route, const Expr& index, Frame& frame);
  Symbol rearranged(Builtin function, const Route& route, long long length);
  Node route_obeys(Named named, const Symbols& arguments);

  Symbol of_cells(Builtin function, const Symbols& arguments);
  Node is_a_member(const Symbol& list, Cell cell, std::string_view user);
  Symbol seen_from(Cell cell, const Symbol& list);
  Node goes(const Symbol& list, Cell from, Cell to);
  void require_boxes() const;
  Node share_a_region(Cell a, Cell b);
  std::vector<Route> segments_of(const Route& route);
  Symbol segments_of(const Symbol& list);

  const Layout& layout_;
  const ClueIndex& clues_;
  Algebra algebra_;
  Graph& graph_;
  /// For each cell of the grid, or none.
  Nodes values_;
  Nodes seconds_;
  std::map<const Statement*, Symbol> definitions_;
  std::map<Builtin, Symbol> names_;
  std::map<const Statement*, Symbol> routes_;
  std::map<const Statement*, Division> divisions_;
  std::map<std::pair<const Statement*, Cell>, Symbol> regions_;
  std::set<std::string> read_;
  std::set<int> seeking_lines_;
};

}  // namespace nobodyhome::language
