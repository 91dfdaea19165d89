#include "encoder/language/check/evaluator.hpp"

#include <climits>

#include "encoder/base/strings.hpp"
#include "encoder/rules/letters.hpp"

namespace nobodyhome::language {
namespace {

using Op = Expr::Op;
using Items = Value::Items;

void assign(const Expr& pattern, const Value& value, Evaluator::Frame& frame) {
  if (pattern.op == Op::local) frame[pattern.number] = value;
  for (std::size_t i = 0; i < pattern.parts.size(); ++i)
    assign(pattern.parts[i], value.items() == nullptr ? Value() : value.items()->at(i), frame);
}

Value item_at(const Items& items, std::optional<long long> place) {
  return place && *place >= 1 && *place <= std::ssize(items) ? items[*place - 1] : Value();
}

Value numbers_from(long long first, long long last) {
  Items numbers;
  for (long long number = first; number <= last; ++number) numbers.emplace_back(number);
  return Value(std::move(numbers));
}

}  // namespace

bool Pattern::fits(long long number) const {
  return signs.size() == 1 ||
         (number > 0 &&
          std::ranges::equal(signs, std::to_string(number), [](char sign, char numeral) {
            return sign == hidden_sign || sign == numeral;
          }));
}

Value Value::of_cells(const Cells& cells) { return Value(Items(cells.begin(), cells.end())); }

bool Value::is_whole() const {
  return items() != nullptr ? std::ranges::all_of(*items(), &Value::is_whole) : held_.index() != 0;
}

long long Evaluator::known(int number, std::optional<Cell> cell) {
  if (read_ != nullptr && cell) read_->insert(*cell);
  if (number == blank) throw Undecided();
  return number;
}

std::optional<long long> Evaluator::number_of(const Value& value) {
  if (value.items() != nullptr) throw InternalError("a list was taken for a number");
  if (const Cell* cell = value.cell()) return known(board_[*cell], *cell);
  return value.number() != nullptr ? std::optional(*value.number()) : std::nullopt;
}

std::vector<long long> Evaluator::digest_of(const Value& value) {
  if (value.items() == nullptr) return {number_of(value).value()};
  std::vector<long long> digest{LLONG_MIN};
  for (const Value& item : *value.items())
    std::ranges::copy(digest_of(item), std::back_inserter(digest));
  digest.push_back(LLONG_MAX);
  return digest;
}

Items Evaluator::evaluate_all(const std::vector<Expr>& parts, Frame& frame) {
  Items values;
  values.reserve(parts.size());
  for (const Expr& part : parts) values.push_back(evaluate(part, frame));
  return values;
}

Value Evaluator::value_of(const Word& word) {
  if (const std::optional<int> number = word.number()) return Value(*number);
  std::string signs;
  for (const char sign : word.text) {
    signs += is_a_letter(sign)
                 ? std::to_string(known(board_.at(board_.layout().find({&sign, 1})->slot)))
                 : std::string(1, sign);
  }
  if (word.text.find(hidden_sign) != npos) return Value(Pattern{std::move(signs)});
  return word.text.size() > 1 && signs.starts_with('0') ? Value()
                                                        : Value(parse_number(signs).value());
}

Value Evaluator::value_of(const Argument& argument, int frame) {
  if (const auto* cell = std::get_if<Cell>(&argument)) return Value(*cell);
  if (const auto* word = std::get_if<Word>(&argument)) return value_of(*word);
  if (const auto* words = std::get_if<std::vector<Word>>(&argument)) {
    Items items;
    for (const Word& word : *words) items.push_back(value_of(word));
    return Value(std::move(items));
  }
  if (const auto* number = std::get_if<int>(&argument)) return Value(*number);
  if (const auto* numbers = std::get_if<std::vector<int>>(&argument))
    return Value(Items(numbers->begin(), numbers->end()));
  if (const auto* cells = std::get_if<Cells>(&argument)) return Value::of_cells(*cells);
  Frame own(frame);
  const auto* usual = std::get_if<const Expr*>(&argument);
  return usual != nullptr ? evaluate(**usual, own) : Value();
}

Evaluator::Frame Evaluator::frame_for(const Clue& clue) {
  const int size = clue.rule->statement != nullptr ? clue.rule->statement->frame : 0;
  Frame frame;
  if (clue.cells.empty()) return Frame(size);
  for (const Argument& argument : arguments_in(board_.layout(), clue))
    frame.push_back(value_of(argument, size));
  frame.resize(std::max<std::size_t>(size, frame.size()));
  return frame;
}

bool Evaluator::holds(const Clue& clue) {
  Frame frame = frame_for(clue);
  return clue.rule->plain != nullptr ? holds_for_some_value(*clue.rule->plain, frame)
                                     : holds(clue.rule->statement->body.value(), frame);
}

Value Evaluator::call(const Expr& expr, Frame& frame) {
  const Statement& callee = *expr.statement;
  if (callee.parameters.empty()) {
    const auto [entry, is_new] = definitions_.try_emplace(&callee);
    if (Frame own(is_new ? callee.frame : 0); is_new) entry->second = evaluate(*callee.body, own);
    if (!entry->second) throw Undecided();
    return *entry->second;
  }
  Frame own = evaluate_all(expr.parts, frame);
  while (own.size() < callee.parameters.size())
    own.push_back(value_of(left_out(callee.parameters[own.size()]), callee.frame));
  own.resize(callee.frame);
  return callee.is_definition() ? evaluate(*callee.body, own)
                                : Value::of_truth(holds(*callee.body, own));
}

Value Evaluator::unknown(const Expr& expr, Frame& frame) {
  if (expr.statement->structure != Unknown::Structure::none) {
    Value whole = structure(*expr.statement);
    if (expr.parts.empty()) return whole;
    const Value member = evaluate(expr.parts.front(), frame);
    for (const Value& region : member.cell() != nullptr ? *whole.items() : Items()) {
      if (std::ranges::count(cells_in(region), *member.cell()) > 0) return region;
    }
    return {};
  }
  Cells cells;
  for (const Value& site : evaluate_all(expr.parts, frame)) {
    if (!site.is_whole()) return {};
    for (const Value& end : site.items() != nullptr ? *site.items() : Items{site})
      cells.push_back(*end.cell());
  }
  const std::optional<int> place = place_of(*expr.statement, board_.layout(), cells);
  if (read_ != nullptr) read_->insert(cells.begin(), cells.end());
  return place ? Value(known(board_.at(board_.layout().first_unknown_slot() + *place))) : Value();
}

Value Evaluator::item(const Expr& expr, Frame& frame) {
  const Value list = evaluate(expr.parts[0], frame);
  if (list.items() == nullptr) return {};
  const Items& items = *list.items();
  const auto place_named = [&](const Expr& index) {
    return index.is_written_negative() ? Value(std::ssize(items) + 1 + index.number)
                                       : evaluate(index, frame);
  };
  const Expr& index = expr.parts[1];
  const Value places = index.op == Op::range ? arithmetic(Op::range, place_named(index.parts[0]),
                                                          place_named(index.parts[1]))
                                             : place_named(index);
  if (places.items() == nullptr) return item_at(items, number_of(places));
  Items chosen;
  for (const Value& each : *places.items()) {
    const std::optional<long long> place = number_of(each);
    if (!place || *place < 1 || *place > std::ssize(items)) return {};
    chosen.push_back(items[*place - 1]);
  }
  return Value(std::move(chosen));
}

Value Evaluator::arithmetic(Op op, const Value& left, const Value& right) {
  if (left.items() != nullptr || right.items() != nullptr) {
    if (left.items() == nullptr || right.items() == nullptr) return {};
    Items both = *left.items();
    both.insert(both.end(), right.items()->begin(), right.items()->end());
    return Value(std::move(both));
  }
  const std::optional<long long> first = number_of(left);
  const std::optional<long long> second = number_of(right);
  if (!first || !second) return {};
  const long long a = *first;
  const long long b = *second;
  if (op == Op::range) return numbers_from(a, b);
  if (op == Op::add || op == Op::subtract) return Value(op == Op::add ? a + b : a - b);
  if (op == Op::multiply) return Value(a * b);
  if (op == Op::power) return of_a_list(Builtin::prod, Items(b, Value(a)));
  if (b == 0) return {};
  const long long rest = (a % b + b) % b;
  return Value(op == Op::remainder ? rest : (a - rest) / b);
}

bool Evaluator::compares(Comparison comparison, const Value& left, const Value& right) {
  if (!left.is_whole() || !right.is_whole()) return false;
  if (comparison == Comparison::in || comparison == Comparison::not_in) {
    const auto is_it = [&](const Value& item) { return compares(Comparison::equal, left, item); };
    return std::ranges::any_of(*right.items(), is_it) == (comparison == Comparison::in);
  }
  if (left.pattern() != nullptr) return left.pattern()->fits(number_of(right).value());
  if (right.pattern() != nullptr) return right.pattern()->fits(number_of(left).value());
  if (left.items() != nullptr)
    return (digest_of(left) == digest_of(right)) == (comparison == Comparison::equal);
  const auto order = number_of(left).value() <=> number_of(right).value();
  if (std::is_eq(order))
    return comparison == Comparison::equal || comparison == Comparison::at_most ||
           comparison == Comparison::at_least;
  if (std::is_lt(order))
    return comparison == Comparison::unequal || comparison == Comparison::at_most ||
           comparison == Comparison::less;
  return comparison == Comparison::unequal || comparison == Comparison::at_least ||
         comparison == Comparison::greater;
}

bool Evaluator::for_each(const Expr& comprehension, Frame& frame,
                         const std::function<void()>& visit, std::size_t clause) {
  if (clause == comprehension.parts.size()) {
    visit();
    return true;
  }
  const Expr& part = comprehension.parts[clause];
  if (part.op == Op::filter)
    return !holds(part.parts[0], frame) || for_each(comprehension, frame, visit, clause + 1);
  const Value list = evaluate(part.parts[1], frame);
  return list.items() != nullptr && std::ranges::all_of(*list.items(), [&](const Value& item) {
           assign(part.parts[0], item, frame);
           return for_each(comprehension, frame, visit, clause + 1);
         });
}

Value Evaluator::evaluate(const Expr& expr, Frame& frame) {
  const std::vector<Expr>& parts = expr.parts;
  const auto is_true = [&](const Expr& part) { return holds(part, frame); };
  switch (expr.op) {
    case Op::number:
      return Value(expr.number);
    case Op::cell:
      return Value(expr.cell);
    case Op::local:
      return frame[expr.number];
    case Op::definition:
      return call(expr, frame);
    case Op::unknown:
      return unknown(expr, frame);
    case Op::builtin:
      return parts.empty() ? named(expr.builtin) : apply(expr.builtin, evaluate_all(parts, frame));
    case Op::clue:
      return Value::of_truth(clue_holds(expr.clue, evaluate_all(parts, frame)));
    case Op::clues:
      return arguments_of_clues(expr.clue);
    case Op::marked:
      return Value::of_truth(is_marked(expr.clue, evaluate(parts[0], frame)));
    case Op::list:
      return Value(evaluate_all(parts, frame));
    case Op::comprehension: {
      Items items;
      return for_each(expr, frame, [&] { items.push_back(evaluate(parts[0], frame)); })
                 ? Value(std::move(items))
                 : Value();
    }
    case Op::index:
      return item(expr, frame);
    case Op::negate:
      return arithmetic(Op::subtract, Value(0), evaluate(parts[0], frame));
    case Op::compare: {
      Value left = evaluate(parts[0], frame);
      for (std::size_t i = 1; i < parts.size(); ++i) {
        Value right = evaluate(parts[i], frame);
        if (!compares(expr.comparisons[i - 1], left, right)) return Value::of_truth(false);
        left = std::move(right);
      }
      return Value::of_truth(true);
    }
    case Op::is_not:
      return Value::of_truth(!is_true(parts[0]));
    case Op::both:
      return Value::of_truth(std::ranges::all_of(parts, is_true));
    case Op::either:
      return Value::of_truth(std::ranges::any_of(parts, is_true));
    case Op::choice:
      return evaluate(parts[is_true(parts[1]) ? 0 : 2], frame);
    default:
      return arithmetic(expr.op, evaluate(parts[0], frame), evaluate(parts[1], frame));
  }
}

}  // namespace nobodyhome::language
