#pragma once

#include <functional>
#include <map>
#include <memory>
#include <set>
#include <variant>

#include "encoder/language/geometry.hpp"
#include "encoder/puzzle/board.hpp"

// The plain check: it works an expression out on a grid, and knows nothing of models. It takes only
// statements that have been unrolled without an error, which bounds its work and its numbers.

namespace nobodyhome::language {

/// A clue's value that players do not see in full: numerals and hidden signs, or one such sign.
struct Pattern {
  std::string signs;

  [[nodiscard]] bool fits(long long number) const;
};

class Value {
 public:
  using Items = std::vector<Value>;

  /// No value, as of an index out of range.
  Value() = default;
  explicit Value(long long number) : held_(number) {}
  explicit Value(Cell cell) : held_(cell) {}
  explicit Value(Items items) : held_(std::make_shared<const Items>(std::move(items))) {}
  explicit Value(Pattern pattern) : held_(std::make_shared<const Pattern>(std::move(pattern))) {}
  static Value of_truth(bool truth) { return Value(truth ? 1LL : 0LL); }
  static Value of_cells(const Cells& cells);

  /// Each is null for a value of another sort.
  [[nodiscard]] const long long* number() const { return std::get_if<long long>(&held_); }
  [[nodiscard]] const Cell* cell() const { return std::get_if<Cell>(&held_); }
  [[nodiscard]] const Items* items() const {
    const auto* list = std::get_if<std::shared_ptr<const Items>>(&held_);
    return list == nullptr ? nullptr : list->get();
  }
  [[nodiscard]] const Pattern* pattern() const {
    const auto* hidden = std::get_if<std::shared_ptr<const Pattern>>(&held_);
    return hidden == nullptr ? nullptr : hidden->get();
  }
  /// Whether it is a list whose first item follows its last.
  [[nodiscard]] bool is_a_loop() const { return is_a_loop_; }
  [[nodiscard]] Value as_a_loop() const {
    Value loop = *this;
    loop.is_a_loop_ = true;
    return loop;
  }
  /// Whether it has a value, and so has each item.
  [[nodiscard]] bool is_whole() const;

 private:
  std::variant<std::monostate, long long, Cell, std::shared_ptr<const Items>,
               std::shared_ptr<const Pattern>>
      held_;
  bool is_a_loop_ = false;
};

/// The cells of a whole value, which may be one cell or lists of them.
Cells cells_in(const Value& value);

/// Thrown where the answer rests on something that is blank.
struct Undecided {};

class Evaluator {
 public:
  using Frame = Value::Items;

  /// With `read`, it notes there each cell that it looks at.
  explicit Evaluator(const Board& board, std::set<Cell>* read = nullptr)
      : board_(board), read_(read) {}

  Value evaluate(const Expr& expr, Frame& frame);
  bool holds(const Expr& expr, Frame& frame) {
    return number_of(evaluate(expr, frame)).value_or(0) != 0;
  }
  std::optional<long long> number_of(const Value& value);
  /// The numbers in a whole value, with a mark around each list, so that equal values compare
  /// equal.
  std::vector<long long> digest_of(const Value& value);

  /// Of a `require`, a clue of a kind, or a built-in clue with letters.
  bool holds(const Clue& clue);
  /// For the statement of this clue.
  Frame frame_for(const Clue& clue);
  /// Calls `visit` for each item of a comprehension. False if a list that it goes through has no
  /// value.
  bool for_each(const Expr& comprehension, Frame& frame, const std::function<void()>& visit,
                std::size_t clause = 1);

 private:
  Value::Items evaluate_all(const std::vector<Expr>& parts, Frame& frame);
  Value value_of(const Argument& argument, int frame);
  Value value_of(const Word& word);
  Value call(const Expr& expr, Frame& frame);
  Value unknown(const Expr& expr, Frame& frame);
  Value item(const Expr& expr, Frame& frame);
  Value arithmetic(Expr::Op op, const Value& left, const Value& right);
  bool compares(Comparison comparison, const Value& left, const Value& right);
  long long known(int number, std::optional<Cell> cell = {});

  Value named(Builtin name);
  Value of_a_cell(Builtin function, Cell cell);
  Value of_a_list(Builtin function, const Value::Items& items);
  Value apply(Builtin function, const Value::Items& arguments);
  Value arguments_of_clues(Named kind);
  bool is_marked(Named kind, const Value& place);
  Value reached(const Value::Items& arguments);
  bool clue_holds(Named named, const Value::Items& arguments);
  bool holds_for_some_value(const Rule& rule, const Value::Items& arguments);

  Value structure(const Statement& unknown);
  Value of_cells(Builtin function, const Value::Items& arguments);
  Value segments_of(const Value& line);
  [[nodiscard]] bool holds_on_a_loop(Clue clue) const;

  const Board& board_;
  std::set<Cell>* read_;
  /// Nothing for one that is undecided.
  std::map<const Statement*, std::optional<Value>> definitions_;
  std::map<Builtin, Value> names_;
  std::optional<bool> is_filled_;
};

}  // namespace nobodyhome::language
