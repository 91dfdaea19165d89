// The built-in names and functions, in the plain check.

#include "encoder/language/check/evaluator.hpp"
#include "encoder/puzzle/direction.hpp"
#include "encoder/rules/areas.hpp"
#include "encoder/rules/letters.hpp"

namespace nobodyhome::language {
namespace {

using Values = Value::Items;

Value runs_of(const Values& items, long long length) {
  Values runs;
  for (auto first = items.begin(); items.end() - first >= length; ++first)
    runs.emplace_back(Values(first, first + length));
  return Value(std::move(runs));
}

Value zipped(const Values& lists) {
  Values tuples;
  for (std::size_t i = 0;; ++i) {
    Values tuple;
    for (const Value& list : lists) {
      if (list.items() == nullptr) return {};
      if (i < list.items()->size()) tuple.push_back((*list.items())[i]);
    }
    if (tuple.size() < lists.size()) return Value(std::move(tuples));
    tuples.emplace_back(std::move(tuple));
  }
}

// For a whole value.
void gather(const Value& value, Values& leaves) {
  if (value.items() == nullptr) return leaves.push_back(value);
  for (const Value& item : *value.items()) gather(item, leaves);
}

// By flood fill.
bool is_one_network(const Values& links) {
  std::map<Cell, Cells> partners;
  for (const Value& link : links) {
    const Cells ends = cells_in(link);
    partners[ends[0]].push_back(ends[1]);
    partners[ends[1]].push_back(ends[0]);
  }
  for (Cells open{partners.begin()->first}; !open.empty();) {
    auto reached = partners.extract(open.back());
    open.pop_back();
    if (reached) open.insert(open.end(), reached.mapped().begin(), reached.mapped().end());
  }
  return partners.empty();
}

std::optional<Value> rearranged(Builtin function, const Values& items) {
  Values made;
  if (function == Builtin::len) return Value(std::ssize(items));
  if (function == Builtin::steps) return runs_of(items, 2);
  if (function == Builtin::reversed) return Value(Values(items.rbegin(), items.rend()));
  if (function != Builtin::pairs && function != Builtin::enumerate) return std::nullopt;
  for (long long i = 0; i < std::ssize(items); ++i) {
    if (function == Builtin::enumerate) made.emplace_back(Values{Value(i + 1), items[i]});
    for (long long j = i + 1; function == Builtin::pairs && j < std::ssize(items); ++j)
      made.emplace_back(Values{items[i], items[j]});
  }
  return Value(std::move(made));
}

// What a function that goes by the order of a list makes of a loop.
std::optional<Value> rearranged_round(Builtin function, const Values& items, long long length) {
  if (function == Builtin::reversed) return rearranged(function, items)->as_a_loop();
  if (function != Builtin::steps && function != Builtin::windows) return std::nullopt;
  if (length > std::ssize(items)) return Value(Values());
  Values further = items;
  further.insert(further.end(), items.begin(), items.begin() + length - 1);
  return runs_of(further, length);
}

// The value once for each number that its first pattern may stand for; none if it has no pattern.
std::optional<Values> with_a_pattern_filled(const Value& value,
                                            const std::function<Range(const Pattern&)>& range_of) {
  Values filled;
  if (const Pattern* pattern = value.pattern()) {
    const Range range = range_of(*pattern);
    for (int number = range.least; number <= range.most; ++number) {
      if (pattern->fits(number)) filled.emplace_back(number);
    }
    return filled;
  }
  for (std::size_t i = 0; value.items() != nullptr && i < value.items()->size(); ++i) {
    const std::optional<Values> own = with_a_pattern_filled((*value.items())[i], range_of);
    if (!own) continue;
    for (Values items = *value.items(); const Value& item : *own) {
      items[i] = item;
      filled.emplace_back(items);
    }
    return filled;
  }
  return std::nullopt;
}

}  // namespace

Cells cells_in(const Value& value) {
  Values leaves;
  gather(value, leaves);
  Cells cells;
  for (const Value& leaf : leaves) cells.push_back(*leaf.cell());
  return cells;
}

Value Evaluator::named(Builtin name) {
  const Layout& layout = board_.layout();
  if (name == Builtin::number_of_digits) return Value(layout.written_digits().count());
  if (const auto known = names_.find(name); known != names_.end()) return known->second;
  if (name == Builtin::boxes && !board_.knows_regions()) throw Undecided();
  if (name == Builtin::cells) return names_[name] = Value::of_cells(layout.cells());
  if (name == Builtin::digits || name == Builtin::directions) {
    const Range all = name == Builtin::digits ? layout.written_digits() : all_directions;
    return names_[name] = arithmetic(Expr::Op::range, Value(all.least), Value(all.most));
  }
  Values lists;
  if (name == Builtin::letters) {
    for (const Unknown* letter : letters_of(layout))
      lists.emplace_back(known(board_.at(letter->slot)));
    return Value(std::move(lists));
  }
  for (const Cells& cells : lists_called(name, layout)) lists.push_back(Value::of_cells(cells));
  // Labels that break the rule on regions may leave some of them empty.
  if (name == Builtin::boxes && layout.has_unknown_regions())
    lists.resize(layout.cells().size() / layout.digits().count(), Value(Values()));
  return names_[name] = Value(std::move(lists));
}

Value Evaluator::of_a_cell(Builtin function, Cell cell) {
  const Layout& layout = board_.layout();
  switch (function) {
    case Builtin::row:
    case Builtin::column:
      return cell.is_extra() ? Value() : Value(function == Builtin::row ? cell.row : cell.column);
    case Builtin::box:
      if (!board_.knows_regions()) throw Undecided();
      return layout.region_of(cell) ? Value(*layout.region_of(cell) + 1) : Value();
    case Builtin::place:
      return Value(known(layout.index(cell) + 1, cell));
    case Builtin::value:
      return Value(known(board_.value(cell), cell));
    case Builtin::empty:
      return Value::of_truth(layout.stands_for_empty(static_cast<int>(known(board_[cell], cell))));
    case Builtin::held: {
      if (layout.stands_for_empty(board_[cell])) return Value(Values());
      Values digits{Value(known(board_[cell], cell))};
      if (known(board_.second(cell)) != no_second) digits.emplace_back(board_.second(cell));
      return Value(std::move(digits));
    }
    default:
      return Value::of_cells(cells_near(function, layout, cell));
  }
}

Value Evaluator::of_a_list(Builtin function, const Values& items) {
  if (std::optional<Value> list = rearranged(function, items)) return *list;
  const auto is_true = [&](const Value& item) { return number_of(item).value_or(0) != 0; };
  if (function == Builtin::all) return Value::of_truth(std::ranges::all_of(items, is_true));
  if (function == Builtin::any) return Value::of_truth(std::ranges::any_of(items, is_true));
  if (function == Builtin::count) return Value(std::ranges::count_if(items, is_true));

  const bool is_whole = std::ranges::all_of(items, &Value::is_whole);
  if (function == Builtin::distinct) {
    std::set<std::vector<long long>> seen;
    return Value::of_truth(is_whole && std::ranges::all_of(items, [&](const Value& item) {
                             return seen.insert(digest_of(item)).second;
                           }));
  }
  if (function == Builtin::connected) {
    if (!is_whole || items.empty()) return Value::of_truth(is_whole);
    const Cells cells = cells_in(Value(items));
    if (read_ != nullptr) read_->insert(cells.begin(), cells.end());
    return Value::of_truth(items.front().items() != nullptr ? is_one_network(items)
                                                            : is_one_area(board_.layout(), cells));
  }
  if (!is_whole) return {};
  std::vector<long long> numbers;
  for (const Value& item : items) numbers.push_back(number_of(item).value());
  if (function == Builtin::min || function == Builtin::max) {
    if (numbers.empty()) return {};
    return Value(function == Builtin::min ? std::ranges::min(numbers) : std::ranges::max(numbers));
  }
  // The result is known to fit, but what comes on the way need not.
  unsigned long long total = function == Builtin::sum ? 0 : 1;
  for (const long long number : numbers)
    total = function == Builtin::sum ? total + number : total * number;
  return Value(static_cast<long long>(total));
}

Value Evaluator::apply(Builtin function, const Values& arguments) {
  const Value& first = arguments.front();
  if (function == Builtin::zip) return zipped(arguments);
  if (function == Builtin::reach) return reached(arguments);
  if (function >= Builtin::among) return of_cells(function, arguments);
  if (function == Builtin::abs) {
    const std::optional<long long> number = number_of(first);
    return number ? Value(std::llabs(*number)) : Value();
  }
  if (function == Builtin::at) {
    const long long row = number_of(first).value_or(0);
    const long long column = number_of(arguments[1]).value_or(0);
    if (row < 1 || column < 1 || row > board_.layout().rows() ||
        column > board_.layout().columns() ||
        board_.layout().is_hole({static_cast<int>(row), static_cast<int>(column)}))
      return {};
    return Value(Cell{static_cast<int>(row), static_cast<int>(column)});
  }
  if (first.cell() != nullptr) return of_a_cell(function, *first.cell());
  if (first.items() == nullptr) {
    const bool is_a_test = function == Builtin::all || function == Builtin::any ||
                           function == Builtin::distinct || function == Builtin::connected;
    return is_a_test ? Value::of_truth(false) : Value();
  }
  const std::optional<long long> length =
      function == Builtin::windows ? number_of(arguments[1]) : 2;
  if (!length) return {};
  if (const auto round =
          first.is_a_loop() ? rearranged_round(function, *first.items(), *length) : std::nullopt)
    return *round;
  return function == Builtin::windows ? runs_of(*first.items(), *length)
                                      : of_a_list(function, *first.items());
}

// By breadth-first search.
Value Evaluator::reached(const Values& arguments) {
  if (!std::ranges::all_of(arguments, &Value::is_whole)) return {};
  const Cells allowed = cells_in(arguments[1]);
  std::set<Cell> rest(allowed.begin(), allowed.end());
  Cells found;
  if (rest.erase(*arguments[0].cell()) > 0) found.push_back(*arguments[0].cell());
  std::size_t next = 0;
  for (long long steps = number_of(arguments[2]).value(); steps > 0 && next < found.size();
       --steps) {
    for (const std::size_t end = found.size(); next < end; ++next) {
      for (const Cell near : cells_near(Builtin::neighbours, board_.layout(), found[next])) {
        if (rest.erase(near) > 0) found.push_back(near);
      }
    }
  }
  return Value::of_cells(distinct(found));
}

bool Evaluator::is_marked(Named kind, const Value& place) {
  if (!place.is_whole()) return false;
  const std::vector<const Clue*> clues = clues_of(board_.clues(), board_.layout(), kind);
  return place.cell() != nullptr ? has_the_cell(clues, *place.cell())
                                 : has_just(clues, cells_in(place));
}

Value Evaluator::arguments_of_clues(Named kind) {
  Values all;
  for (const Clue* clue : clues_of(board_.clues(), board_.layout(), kind)) {
    Values arguments = frame_for(*clue);
    if (clue->rule->statement != nullptr)
      arguments.resize(clue->rule->statement->parameters.size());
    all.push_back(arguments.size() == 1 ? arguments.front() : Value(arguments));
  }
  return Value(std::move(all));
}

bool Evaluator::clue_holds(Named named, const Values& arguments) {
  const Layout& layout = board_.layout();
  if (!std::ranges::all_of(arguments, &Value::is_whole)) return false;
  // A built-in check takes a blank for the best, which would be the worst under a `not`.
  const auto is_known = [&](Cell cell) {
    return board_[cell] != blank && board_.value(cell) != blank && board_.second(cell) != blank;
  };
  if (!is_filled_) is_filled_ = std::ranges::all_of(layout.cells(), is_known);
  if (!*is_filled_ || (named.rule->needs.regions && !board_.knows_regions())) throw Undecided();

  std::vector<Cells> parts;
  std::vector<std::vector<long long>> values;
  for (const Value& argument : arguments) {
    if (parts.size() < cell_arguments(*named.rule, arguments.size())) {
      for (const Cell cell : parts.emplace_back(cells_in(argument))) known(board_[cell], cell);
      continue;
    }
    Values leaves;
    gather(argument, leaves);
    std::ranges::transform(leaves, std::back_inserter(values.emplace_back()),
                           [&](const Value& leaf) { return number_of(leaf).value(); });
  }
  try {
    return std::ranges::all_of(clues_called(layout, named, parts, values), [&](const Clue& clue) {
      return arguments.front().is_a_loop() ? holds_on_a_loop(clue)
                                           : clue.rule->check.holds(board_, clue);
    });
  } catch (const UnplacedError&) {
    return false;
  }
}

bool Evaluator::holds_for_some_value(const Rule& rule, const Values& arguments) {
  const auto range_of = [&](const Pattern& pattern) {
    long long worth = 0;
    for (const Value& part : std::span(arguments).first(cell_arguments(rule, arguments.size()))) {
      for (const Cell cell : cells_in(part)) worth += std::llabs(known(board_.value(cell), cell));
    }
    return hidden_values(board_.layout(), rule, pattern.signs, static_cast<int>(worth));
  };
  const std::optional<Values> filled = with_a_pattern_filled(Value(arguments), range_of);
  if (!filled) return clue_holds({&rule}, arguments);
  return std::ranges::any_of(
      *filled, [&](const Value& fuller) { return holds_for_some_value(rule, *fuller.items()); });
}

}  // namespace nobodyhome::language
