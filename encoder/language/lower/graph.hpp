#pragma once

#include <deque>
#include <memory>
#include <unordered_map>

#include "encoder/base/cancellation.hpp"
#include "encoder/language/limits.hpp"
#include "encoder/model/constraints.hpp"
#include "encoder/puzzle/puzzle.hpp"

namespace nobodyhome::language {

struct Span {
  long long least = -max_number;
  long long most = max_number;

  [[nodiscard]] long long count() const { return most - least + 1; }
  [[nodiscard]] bool contains(long long number) const { return number >= least && number <= most; }
  [[nodiscard]] long long reach() const { return std::max(-least, most); }
  friend bool operator==(Span, Span) = default;
};

/// A whole number that is fixed, or has one value for any values of the variables. A truth is 0
/// or 1.
struct Node {
  int id = -1;
  long long number = 0;

  [[nodiscard]] constexpr bool is_fixed() const { return id < 0; }
  friend constexpr auto operator<=>(Node, Node) = default;
};
using Nodes = std::vector<Node>;

constexpr Node fixed(long long number) { return {-1, number}; }
inline constexpr Node no = fixed(0);
inline constexpr Node yes = fixed(1);

/// Expressions with no loops, lists or missing values left in them. Equal ones are one node, by
/// hash-consing, and what is fixed is folded. All throws UnplacedError past a limit.
///
/// The order in which nodes are made decides the formula, which must be the same with every
/// compiler. So no two arguments of one call may both make nodes.
class Graph {
 public:
  enum class Op {
    variable,  ///< The number is its id in the model.
    named,     ///< Its part, which counts as one variable from here on.
    free,      ///< A truth that only constraints settle. The numbers tell it from others.
    sum,       ///< A number for each part to be multiplied by, and one to be added.
    product,
    quotient,  ///< These two are 0 for a divisor of 0.
    remainder,
    absolute,
    least,
    most,
    select,  ///< Truths of which at most one holds, each followed by the value then; else 0.
    within,  ///< The two numbers are the ends.
    is_not,
    all,
    different,
    area,     ///< The parts say which cells count, and the numbers are those cells' indices.
    network,  ///< The same, with the two cells of a link for each part.
    clue,     ///< The first number is its place in `clue`.
  };

  static constexpr std::size_t widest_support = 3;

  struct Entry {
    Op op;
    Nodes parts{};
    std::vector<long long> numbers{};
    Span span{0, 1};
    int depth = 0;
    /// Its size as a tree, as far as that can matter.
    int weight = 1;
    /// The variables that it rests on; none if there are too many to tabulate.
    Nodes support{};
  };

  using Addends = std::vector<std::pair<long long, Node>>;

  explicit Graph(Cancellation cancellation = {}) : stop_check_(std::move(cancellation)) {}

  /// Counts work against the limit on steps. Throws InputError or Stopped.
  void charge(std::size_t steps);
  [[nodiscard]] const Cancellation& cancellation() const { return stop_check_.cancellation(); }

  [[nodiscard]] const Entry& operator[](Node node) const { return *entries_[node.id]; }
  [[nodiscard]] bool is(Op op, Node node) const {
    return !node.is_fixed() && entries_[node.id]->op == op;
  }
  [[nodiscard]] bool is_leaf(Node node) const {
    return !node.is_fixed() && entries_[node.id]->op <= Op::free;
  }
  [[nodiscard]] Span span_of(Node node) const {
    return node.is_fixed() ? Span{node.number, node.number} : (*this)[node].span;
  }
  [[nodiscard]] bool is_truth(Node node) const {
    return span_of(node).least >= 0 && span_of(node).most <= 1;
  }
  [[nodiscard]] const Clue& clue(Node node) const { return clues_[(*this)[node].numbers.front()]; }

  Node variable(Var var, Range range);
  Node named(Node node);
  Node free_truth(std::vector<long long> key) { return add({Op::free, {}, std::move(key)}); }
  Node sum(const Addends& addends);
  Node difference(Node a, Node b) { return sum({{1, a}, {-1, b}}); }
  Node product(const Nodes& factors);
  Node divided(Op op, Node dividend, Node divisor);
  Node absolute(Node node);
  Node extreme(Op op, Nodes nodes);
  Node select(const std::vector<std::pair<Node, Node>>& cases);
  Node choice(Node condition, Node then, Node otherwise) {
    return select({{condition, then}, {is_not(condition), otherwise}});
  }

  Node within(Node node, Span span);
  /// Whether a - b is in the span.
  Node apart(Node a, Node b, Span span);
  Node equal(Node a, Node b) { return apart(a, b, {0, 0}); }
  Node is_not(Node truth);
  Node all(const Nodes& truths);
  Node any(Nodes truths);
  Node implies(Node a, Node b) { return a == yes ? b : any({is_not(a), b}); }
  Node different(Nodes nodes);
  Node connected(Op op, Nodes members, std::vector<long long> cells);
  /// `sees` are the values and second digits of the cells, as they are for this clue.
  Node holds(Clue clue, const Nodes& sees);

 private:
  Node add(Entry entry);
  Node within_a_sum(Node node, Span span);

  /// References to them outlast later additions.
  std::vector<std::unique_ptr<const Entry>> entries_;
  std::unordered_multimap<std::size_t, int> by_hash_;
  std::deque<Clue> clues_;
  std::unordered_map<std::string, long long> clue_places_;
  long long steps_ = 0;
  StopCheck stop_check_;
};

long long rounded_down(long long dividend, long long divisor);

}  // namespace nobodyhome::language
