#pragma once

#include <memory>
#include <variant>

#include "encoder/language/lower/route.hpp"

namespace nobodyhome::language {

struct Number {
  Node node = no;
  /// Whether it has a value.
  Node present = no;
};

struct Item;

/// A list, whose items are there where their guards hold; or cases, of which at most one does.
struct Bundle {
  std::vector<Item> items;
  bool are_cases = false;
  /// Of cases: whether one holds and has a value.
  Node present = yes;
  /// Of a list: whether any guard may fail.
  bool is_filtered = false;
  int depth = 0;
  /// Of a list: whether its items stand in another order than they will in a solution.
  bool is_shuffled = false;
  /// If the list is a path or a loop. Its items are then all the cells that it may have.
  std::shared_ptr<const Route> route{};
};

/// A clue's value that players do not see in full.
struct Hidden {
  std::string word;
  /// A second comparison could take it for another number than the first did.
  bool was_compared = false;
};

/// What an expression stands for, whatever the digits turn out to be. By default, no value.
class Symbol {
 public:
  Symbol() = default;
  explicit Symbol(Node node, Node present = yes) : held_(Number{node, present}) {}
  explicit Symbol(Cell cell) : held_(cell) {}
  explicit Symbol(Bundle bundle) : held_(std::make_shared<const Bundle>(std::move(bundle))) {}
  explicit Symbol(Hidden hidden) : held_(std::make_shared<Hidden>(std::move(hidden))) {}

  /// Each is null for a symbol of another sort.
  [[nodiscard]] const Number* number() const { return std::get_if<Number>(&held_); }
  [[nodiscard]] const Cell* cell() const { return std::get_if<Cell>(&held_); }
  [[nodiscard]] const Bundle* list() const { return bundle(false); }
  [[nodiscard]] const Bundle* cases() const { return bundle(true); }
  [[nodiscard]] const Route* route() const {
    return list() != nullptr ? list()->route.get() : nullptr;
  }
  [[nodiscard]] Hidden* hidden() const {
    const auto* shared = std::get_if<std::shared_ptr<Hidden>>(&held_);
    return shared != nullptr ? shared->get() : nullptr;
  }

  [[nodiscard]] Node present() const {
    if (number() != nullptr) return number()->present;
    return cases() != nullptr ? cases()->present : yes;
  }
  [[nodiscard]] bool may_be_a_list() const;

 private:
  [[nodiscard]] const Bundle* bundle(bool are_cases) const {
    const auto* shared = std::get_if<std::shared_ptr<const Bundle>>(&held_);
    return shared != nullptr && (*shared)->are_cases == are_cases ? shared->get() : nullptr;
  }

  std::variant<Number, Cell, std::shared_ptr<const Bundle>, std::shared_ptr<Hidden>> held_;
};
using Symbols = std::vector<Symbol>;

struct Item {
  Symbol symbol;
  Node guard = yes;
};

/// The cases of a symbol that have a value, or else the symbol as its only case.
inline std::vector<Item> cases_of(const Symbol& symbol) {
  if (symbol.present() == no) return {};
  return symbol.cases() != nullptr ? symbol.cases()->items : std::vector<Item>{{symbol}};
}

/// The operations that all parts of the unrolling need. They throw UnplacedError for the wrong sort
/// of symbol.
class Algebra {
 public:
  using Function = std::function<Symbol(const Symbol&)>;

  Algebra(const Layout& layout, Cancellation cancellation)
      : layout_(layout), graph_(std::move(cancellation)) {}

  [[nodiscard]] Graph& graph() { return graph_; }
  Node digit(Cell cell);
  /// While this is set, a cell may not stand for its digit. Returns the old setting.
  bool forbid_plain_digits(bool forbid) { return std::exchange(forbids_plain_digits_, forbid); }
  /// By its place in `Solution::unknowns`.
  Node unknown(int place, Range values);

  Symbol list_of(std::vector<Item> items, bool is_shuffled = false);
  Symbol list_of(Route route);
  Symbol list_of(const Symbols& symbols);
  Symbol list_of(const Cells& cells);
  /// `some` says whether one of the guards holds.
  Symbol one_of(std::vector<Item> cases, Node some);
  /// Applies a function to each case that has a value, or to the symbol itself.
  Symbol spread(const Symbol& symbol, const Function& function);

  /// These take a symbol that has no cases. `user` names what needs it.
  static const Bundle& list_in(const Symbol& symbol, std::string_view user);
  static const Bundle& ordered_list_in(const Symbol& symbol, std::string_view user);
  static Cell cell_in(const Symbol& symbol, std::string_view user);

  Number number(const Symbol& symbol);
  /// Nothing if it has no value.
  std::optional<long long> fixed_number(const Symbol& symbol, std::string_view what);
  Node truth(const Symbol& symbol);
  /// Whether it has a value, and so has each item that is there.
  Node is_whole(const Symbol& symbol);
  /// For where both are whole.
  Node equal(const Symbol& a, const Symbol& b);

  /// The number of each value in the span that a number may have, and whether it has.
  std::vector<std::pair<long long, Node>> values_of(Number number, Span span);
  /// Item `place`, counted from 1, of those that `item` gives for the places in the span.
  Symbol pick(Number place, Span span, const std::function<Symbol(long long)>& item);

 private:
  const Layout& layout_;
  Graph graph_;
  Nodes digits_;
  bool forbids_plain_digits_ = false;
};

}  // namespace nobodyhome::language
