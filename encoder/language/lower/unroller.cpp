#include "encoder/language/lower/unroller.hpp"

#include "encoder/puzzle/board.hpp"

namespace nobodyhome::language {
namespace {

bool has_the_very_cell(const Symbol& list, const Symbol& sought) {
  return sought.cell() != nullptr && list.list() != nullptr &&
         std::ranges::any_of(list.list()->items, [&](const Item& item) {
           return item.symbol.cell() != nullptr && *item.symbol.cell() == *sought.cell();
         });
}

}  // namespace

// The items of a comprehension so far.
struct Unroller::Harvest {
  const Expr& expr;
  Frame& frame;
  std::vector<Item> items{};
  /// That each list to go through has a value.
  Nodes present{};
  bool is_shuffled = false;
};

Node Unroller::truth_of(const Clue& clue) {
  if (clue.rule->plain != nullptr) return lettered_clue_holds(clue);
  const Statement& statement = *clue.rule->statement;
  return placed_at(statement.place(), [&] {
    if (statement.structure != Unknown::Structure::none) return is_sound(statement);
    Frame frame = frame_for(clue);
    return truth_of_body(statement, frame);
  });
}

Node Unroller::number_in(const Clue& clue, const Expr& part) {
  return placed_at(part.place, [&] {
    Frame frame = frame_for(clue);
    return algebra_.number(unroll(part, frame)).node;
  });
}

// A setter cannot see that an entry of the library would overlook a second digit.
Node Unroller::truth_of_body(const Statement& statement, Frame& frame) {
  const bool gives_seconds =
      statement.within != nullptr && statement.line == 0 &&
      std::ranges::count(statement.within->members, StatementRole::second, &Statement::role) > 0;
  const bool outer =
      algebra_.forbid_plain_digits(!seconds_.empty() && statement.line == 0 && !gives_seconds);
  const Node node = truth(*statement.body, frame);
  algebra_.forbid_plain_digits(outer);
  return node;
}

std::vector<Number> Unroller::revalue(const Statement& statement) {
  const bool is_second = statement.role == StatementRole::second;
  std::vector<Number> numbers;
  Nodes nodes;
  placed_at(statement.place(), [&] {
    for (const Cell cell : layout_.cells()) {
      Frame frame(statement.frame);
      frame[0] = Symbol(cell);
      Number number = algebra_.number(unroll(*statement.body, frame));
      if (graph_.span_of(number.node).reach() > max_worth)
        refuse_unplaced("this must lie between -{0} and {0}, whatever the digits", max_worth);
      if (is_second) {
        const Node counts =
            graph_.all({number.present,
                        graph_.within(number.node, {layout_.digits().least, layout_.digits().most}),
                        graph_.is_not(graph_.equal(number.node, algebra_.digit(cell)))});
        number = {graph_.choice(counts, number.node, fixed(no_second)), yes};
      }
      nodes.push_back(number.node = graph_.named(number.node));
      numbers.push_back(number);
    }
  });
  (is_second ? seconds_ : values_) = std::move(nodes);
  definitions_.clear();
  return numbers;
}

Range Unroller::values_of(const Statement& unknown) {
  return placed_at(unknown.place(), [&] {
    Frame frame(unknown.frame);
    const Symbol list = unroll(*unknown.body, frame);
    if (list.list() == nullptr || list.list()->is_filtered || !unknown.counted.empty())
      refuse_unplaced("expected a fixed range, such as 0..1 or 1..N");
    std::vector<long long> values;
    for (const Item& item : list.list()->items)
      values.push_back(
          algebra_.fixed_number(item.symbol, "the range of an unknown").value_or(max_number));
    if (values.empty()) refuse_unplaced("this range is empty; the smaller number comes first");
    if (std::ranges::adjacent_find(values, [](long long a, long long b) { return b != a + 1; }) !=
        values.end())
      refuse_unplaced("the values must rise by 1; take a range, and rule some out with a require");
    if (values.size() > max_domain || Span{values.front(), values.back()}.reach() > max_unknown)
      refuse_unplaced("an unknown has at most {0} values, between -{1} and {1}", max_domain,
                      max_unknown);
    return Range{static_cast<int>(values.front()), static_cast<int>(values.back())};
  });
}

Symbol Unroller::unroll(const Expr& expr, Frame& frame) {
  return placed_at(expr.place, [&] {
    graph_.charge(1);
    return unroll_here(expr, frame);
  });
}

Symbols Unroller::unroll_all(const std::vector<Expr>& parts, Frame& frame) {
  Symbols symbols;
  symbols.reserve(parts.size());
  for (const Expr& part : parts) symbols.push_back(unroll(part, frame));
  return symbols;
}

Node Unroller::truth(const Expr& expr, Frame& frame) {
  return placed_at(expr.place, [&] { return algebra_.truth(unroll(expr, frame)); });
}

Symbol Unroller::symbol_for(const Argument& argument, int frame) {
  if (const auto* cell = std::get_if<Cell>(&argument)) return Symbol(*cell);
  if (const auto* word = std::get_if<Word>(&argument)) return symbol_for(*word);
  if (const auto* words = std::get_if<std::vector<Word>>(&argument)) {
    Symbols items;
    for (const Word& word : *words) items.push_back(symbol_for(word));
    return algebra_.list_of(items);
  }
  if (const auto* cells = std::get_if<Cells>(&argument)) return algebra_.list_of(*cells);
  if (const auto* number = std::get_if<int>(&argument)) return Symbol(fixed(*number));
  if (const auto* numbers = std::get_if<std::vector<int>>(&argument)) {
    Symbols items;
    for (const int number : *numbers) items.emplace_back(fixed(number));
    return algebra_.list_of(items);
  }
  graph_.charge(frame);
  Frame own(frame);
  const auto* usual = std::get_if<const Expr*>(&argument);
  return usual != nullptr ? unroll(**usual, own) : Symbol();
}

Unroller::Frame Unroller::frame_for(const Clue& clue) {
  const std::size_t size = clue.rule->statement != nullptr ? clue.rule->statement->frame : 0;
  graph_.charge(size);
  Frame frame;
  for (const Argument& argument :
       clue.cells.empty() ? std::vector<Argument>() : arguments_in(layout_, clue))
    frame.push_back(symbol_for(argument, static_cast<int>(size)));
  if (frame.size() < size) frame.resize(size);
  return frame;
}

Symbol Unroller::call(const Expr& expr, Frame& frame) {
  const Statement& callee = *expr.statement;
  if (const auto known = definitions_.find(&callee); known != definitions_.end())
    return known->second;
  graph_.charge(callee.frame);
  Frame own = unroll_all(expr.parts, frame);
  for (std::size_t i = own.size(); i < callee.parameters.size(); ++i)
    own.push_back(symbol_for(left_out(callee.parameters[i]), callee.frame));
  own.resize(callee.frame);
  if (!callee.is_definition()) return Symbol(truth_of_body(callee, own));
  Symbol result = unroll(*callee.body, own);
  if (callee.parameters.empty()) definitions_[&callee] = result;
  return result;
}

Symbol Unroller::unknown(const Expr& expr, Frame& frame) {
  const Statement& statement = *expr.statement;
  read_.insert(statement.name);
  if (statement.structure != Unknown::Structure::none) {
    if (expr.parts.empty()) return structure(statement);
    return algebra_.spread(unroll(expr.parts[0], frame), [&](const Symbol& site) {
      return region_of(statement, Algebra::cell_in(site, statement.name + "[...]"));
    });
  }
  const auto at = [&](const Cells& cells) {
    graph_.charge(layout_.unknowns().size() / 4);
    const std::optional<int> place = place_of(statement, layout_, cells);
    return place ? Symbol(algebra_.unknown(*place, layout_.find(statement.name)->values))
                 : Symbol();
  };
  if (expr.parts.empty()) return at({});
  return algebra_.spread(unroll(expr.parts[0], frame), [&](const Symbol& site) {
    if (statement.site == Unknown::Site::cell)
      return at({Algebra::cell_in(site, statement.name + "[...]")});
    if (site.list() == nullptr || site.list()->items.size() != 2 || site.list()->is_filtered)
      refuse_unplaced("an edge is named by its two cells, as in {}[a, b]", statement.name);
    return algebra_.spread(site.list()->items[0].symbol, [&](const Symbol& a) {
      return algebra_.spread(site.list()->items[1].symbol, [&](const Symbol& b) {
        return at({Algebra::cell_in(a, "an edge"), Algebra::cell_in(b, "an edge")});
      });
    });
  });
}

void Unroller::assign(const Expr& pattern, const Symbol& symbol, Frame& frame) {
  graph_.charge(1);
  if (pattern.op == Expr::Op::local) frame[pattern.number] = symbol;
  for (std::size_t i = 0; i < pattern.parts.size(); ++i) {
    assign(pattern.parts[i],
           algebra_.spread(symbol,
                           [&](const Symbol& tuple) {
                             if (tuple.list() == nullptr ||
                                 tuple.list()->items.size() != pattern.parts.size() ||
                                 tuple.list()->is_filtered)
                               complain(pattern.place,
                                        fmt::format(
                                            "there are {0} names here, so each item must be a list "
                                            "of {0}, as steps(...) and pairs(...) give for 2",
                                            pattern.parts.size()));
                             return tuple.list()->items[i].symbol;
                           }),
           frame);
  }
}

void Unroller::go_through(const Symbol& list, Harvest& harvest, std::size_t clause, Node guard) {
  const Expr& loop = harvest.expr.parts[clause];
  const Bundle* bundle =
      placed_at(loop.parts[1].place, [&] { return &Algebra::list_in(list, "\"for ... in\""); });
  harvest.is_shuffled = harvest.is_shuffled || bundle->is_shuffled;
  for (const Item& item : bundle->items) {
    assign(loop.parts[0], item.symbol, harvest.frame);
    go_on(harvest, clause + 1, guard == yes ? item.guard : graph_.all({guard, item.guard}));
  }
}

void Unroller::go_on(Harvest& harvest, std::size_t clause, Node guard) {
  const std::vector<Expr>& parts = harvest.expr.parts;
  if (guard == no) return;
  if (clause == parts.size())
    return harvest.items.push_back({unroll(parts[0], harvest.frame), guard});
  if (parts[clause].op == Expr::Op::filter)
    return go_on(harvest, clause + 1,
                 graph_.all({guard, truth(parts[clause].parts[0], harvest.frame)}));
  const Symbol list = unroll(parts[clause].parts[1], harvest.frame);
  if (list.present() != yes) harvest.present.push_back(graph_.implies(guard, list.present()));
  if (list.present() == no) return;
  if (list.cases() == nullptr) return go_through(list, harvest, clause, guard);
  for (const Item& one : list.cases()->items)
    go_through(one.symbol, harvest, clause, graph_.all({guard, one.guard}));
}

// Each case of the first list gives a list of its own, which keeps its order.
Symbol Unroller::comprehension(const Expr& expr, Frame& frame) {
  return algebra_.spread(unroll(expr.parts[1].parts[1], frame), [&](const Symbol& list) {
    Harvest harvest{expr, frame};
    go_through(list, harvest, 1, yes);
    const Node present = graph_.all(harvest.present);
    return algebra_.one_of(
        {{algebra_.list_of(std::move(harvest.items), harvest.is_shuffled), present}}, present);
  });
}

Symbol Unroller::item_at(const std::vector<Item>& items, const Symbol& place) {
  const Span places{1, std::ssize(items)};
  if (!place.may_be_a_list())
    return algebra_.pick(algebra_.number(place), places,
                         [&](long long at) { return items[at - 1].symbol; });
  return algebra_.spread(place, [&](const Symbol& list) {
    Symbols chosen;
    Nodes inside;
    for (const Item& each : Algebra::ordered_list_in(list, "an index").items) {
      const Number at = algebra_.number(each.symbol);
      inside.insert(inside.end(), {at.present, graph_.within(at.node, places)});
      chosen.push_back(item_at(items, each.symbol));
    }
    const Node present = graph_.all(inside);
    return algebra_.one_of({{algebra_.list_of(chosen), present}}, present);
  });
}

Symbol Unroller::item(const Expr& expr, Frame& frame) {
  return algebra_.spread(unroll(expr.parts[0], frame), [&](const Symbol& list) {
    if (list.route() != nullptr) return item_of_a_route(*list.route(), expr.parts[1], frame);
    const std::vector<Item>& items = Algebra::ordered_list_in(list, "an index").items;
    const auto from_the_front = [&](const Expr& index) {
      return index.is_written_negative() ? Symbol(fixed(std::ssize(items) + 1 + index.number))
                                         : unroll(index, frame);
    };
    const Expr& index = expr.parts[1];
    if (index.op != Expr::Op::range) return item_at(items, from_the_front(index));
    const Symbol first = from_the_front(index.parts[0]);
    return item_at(items, placed_at(index.place,
                                    [&] { return range(first, from_the_front(index.parts[1])); }));
  });
}

// It stops where the plain check is sure to, since what follows may mean nothing there.
Symbol Unroller::logic(const Expr& expr, Frame& frame) {
  const std::vector<Expr>& parts = expr.parts;
  Nodes truths;
  if (expr.op == Expr::Op::compare) {
    Symbol left = unroll(parts[0], frame);
    for (std::size_t i = 1; i < parts.size() && (truths.empty() || truths.back() != no); ++i) {
      Symbol right = unroll(parts[i], frame);
      if (expr.comparisons[i - 1] >= Comparison::in && expr.place.source->line > 0 &&
          has_the_very_cell(right, left))
        seeking_lines_.insert(expr.place.source->line);
      truths.push_back(compares(expr.comparisons[i - 1], left, right));
      left = std::move(right);
    }
    return Symbol(truths.size() == 1 ? truths.front() : graph_.all(truths));
  }
  const bool is_or = expr.op == Expr::Op::either;
  for (const Expr& part : parts) {
    if (truths.emplace_back(truth(part, frame)) == (is_or ? yes : no)) break;
  }
  return Symbol(is_or ? graph_.any(std::move(truths)) : graph_.all(truths));
}

Symbol Unroller::unroll_here(const Expr& expr, Frame& frame) {
  using Op = Expr::Op;
  const std::vector<Expr>& parts = expr.parts;
  switch (expr.op) {
    case Op::number:
      return Symbol(fixed(expr.number));
    case Op::cell:
      return Symbol(expr.cell);
    case Op::local:
      return frame[expr.number];
    case Op::definition:
      return call(expr, frame);
    case Op::unknown:
      return unknown(expr, frame);
    case Op::builtin:
      return parts.empty() ? named(expr.builtin) : apply(expr.builtin, unroll_all(parts, frame));
    case Op::clue:
      return Symbol(clue_holds(expr.clue, unroll_all(parts, frame)));
    case Op::clues:
      return arguments_of_clues(expr.clue);
    case Op::marked:
      return Symbol(is_marked(expr.clue, unroll(parts[0], frame)));
    case Op::list:
      return algebra_.list_of(unroll_all(parts, frame));
    case Op::comprehension:
      return comprehension(expr, frame);
    case Op::index:
      return item(expr, frame);
    case Op::negate:
      return arithmetic(Op::subtract, Symbol(no), unroll(parts[0], frame));
    case Op::is_not:
      return Symbol(graph_.is_not(truth(parts[0], frame)));
    case Op::compare:
    case Op::both:
    case Op::either:
      return logic(expr, frame);
    case Op::choice: {
      const Node condition = truth(parts[1], frame);
      if (condition.is_fixed()) return unroll(parts[condition == yes ? 0 : 2], frame);
      return algebra_.one_of({{unroll(parts[0], frame), condition},
                              {unroll(parts[2], frame), graph_.is_not(condition)}},
                             yes);
    }
    default: {
      const Symbol left = unroll(parts[0], frame);
      return arithmetic(expr.op, left, unroll(parts[1], frame));
    }
  }
}

}  // namespace nobodyhome::language
