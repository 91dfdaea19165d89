#include "encoder/language/geometry.hpp"

#include "encoder/base/strings.hpp"
#include "encoder/puzzle/direction.hpp"
#include "encoder/rules/clues.hpp"
#include "encoder/rules/letters.hpp"

namespace nobodyhome::language {
namespace {

// The place outside the grid from which just these cells are seen.
Cell seen_from(const Layout& layout, const Rule& rule, const Cells& line) {
  const bool diagonal = rule.shape == Shape::diagonal;
  for (const Step step : diagonal ? std::array{Step{1, 1}, Step{1, -1}, Step{-1, 1}, Step{-1, -1}}
                                  : std::array{Step{0, 1}, Step{1, 0}, Step{0, -1}, Step{-1, 0}}) {
    // The line may begin with holes.
    Cell place = line.front() + -1 * step;
    do {
      if (std::ranges::count(layout.lines_seen_from(place, step), line) > 0) return place;
    } while (layout.is_hole(std::exchange(place, place + -1 * step)));
  }
  refuse(Code::bad_clue, "it needs a whole {}, from either end",
         diagonal ? "diagonal" : "row or column");
}

std::vector<int> values_for(const Layout& layout, Named named,
                            const std::vector<std::vector<long long>>& lists) {
  if (named.preset != nullptr && !lists.empty())
    refuse(Code::bad_value, "this name has its own value");
  if (named.preset != nullptr) return {named.preset->value(layout)};
  std::vector<int> values;
  for (const std::vector<long long>& list : lists) {
    if (named.rule->values == Values::digit_groups && &list != lists.data())
      values.push_back(next_group);
    for (const long long value : list) {
      const bool may_be_negative =
          named.rule->values == Values::numbers || named.rule->form.value_is_a_total;
      if (value > max_clue_value || value < (may_be_negative ? -max_clue_value : 0))
        refuse(Code::bad_value, "{} cannot be its value", value);
      if (named.rule->values == Values::x_or_v && value != 5 && value != 10)
        refuse(Code::bad_value, "its value is 5 or 10");
      values.push_back(static_cast<int>(value));
    }
  }
  return values;
}

std::vector<Clue> make_clues(const Layout& layout, Named named, std::vector<Cells> parts,
                             std::vector<int> values) {
  const Rule& rule = *named.rule;
  if (rule.needs.lacks != nullptr && !rule.needs.lacks(layout).empty())
    refuse(Code::bad_clue, "it needs {}", rule.needs.lacks(layout));
  if (std::ssize(parts) < (rule.has_origin() ? 2 : 1))
    refuse(Code::bad_clue, "it needs {}",
           rule.has_origin() ? "two lists of cells" : "a list of cells");
  std::vector<Clue> clues;
  if (rule.shape == Shape::cell) {
    // On lines of their own such clues exempt each other, which they could not do here.
    if (rule.needs.gaps_of[0] != nullptr && parts.front().size() > 1)
      refuse(Code::bad_clue, "it takes one cell at a time");
    for (const Cell cell : parts.front())
      clues.push_back(completed(layout, {&rule, {cell}, values}));
    return clues;
  }
  if (parts == std::vector<Cells>(1) && values.empty()) return {};
  Clue clue{&rule, {}, std::move(values)};
  if (rule.has_origin()) {
    clue.origin = std::move(parts.front());
    parts.erase(parts.begin());
  }
  clue.set_parts(parts);
  if ((rule.shape == Shape::outside || rule.shape == Shape::diagonal) && !clue.cells.empty())
    clue.origin = {seen_from(layout, rule, clue.cells)};
  clues.push_back(completed(layout, std::move(clue), Author::formula));
  return clues;
}

// The values are numbers or words.
template <class List>
void add_values(const Rule& rule, const List& values, std::vector<Argument>& arguments) {
  if (rule.statement == nullptr) {
    arguments.push_back(is_a_list(rule.values) ? Argument(values) : Argument(values.front()));
    return;
  }
  auto value = values.begin();
  for (const Parameter& parameter :
       std::span(rule.statement->parameters).subspan(arguments.size())) {
    if (parameter.sort == Parameter::Sort::numbers) {
      arguments.emplace_back(List(value, values.end()));
    } else {
      arguments.push_back(value == values.end() ? left_out(parameter) : Argument(*value++));
    }
  }
}

}  // namespace

std::vector<Cells> lists_called(Builtin name, const Layout& layout) {
  std::vector<Cells> lists;
  if (name == Builtin::boxes) return {layout.regions().begin(), layout.regions().end()};
  if (name == Builtin::dominoes) {
    for (const auto& [a, b] : layout.dominoes()) lists.push_back({a, b});
    return lists;
  }
  if (name == Builtin::squares) return layout.squares();
  for (const House::Kind kind : {House::Kind::row, House::Kind::column}) {
    if (name == (kind == House::Kind::row ? Builtin::columns : Builtin::rows)) continue;
    for (const House& line : layout.lines()) {
      if (line.kind != kind) continue;
      lists.push_back(line.cells);
      if (name == Builtin::sightlines) lists.emplace_back(line.cells.rbegin(), line.cells.rend());
    }
  }
  return lists;
}

Cells cells_near(Builtin name, const Layout& layout, Cell cell) {
  // By the square of the distance.
  const Range reach =
      name == Builtin::knights ? exactly(5) : Range{1, name == Builtin::around ? 2 : 1};
  Cells near;
  for (int rows = -2; rows <= 2; ++rows) {
    for (int columns = -2; columns <= 2; ++columns) {
      if (!reach.contains(rows * rows + columns * columns)) continue;
      if (const auto other = layout.moved(cell, {rows, columns})) near.push_back(*other);
    }
  }
  return near;
}

std::optional<int> place_of(const Statement& unknown, const Layout& layout, const Cells& cells) {
  std::optional<int> place = 0;
  if (cells.size() == 2) place = layout.edge_between(cells[0], cells[1]);
  if (cells.size() == 1)
    place = cells[0].is_extra() ? std::nullopt : std::optional(layout.index(cells[0]));
  return place ? std::optional(layout.find(unknown.name)->first + *place) : std::nullopt;
}

std::size_t cell_arguments(const Rule& rule, std::size_t arguments) {
  if (rule.shape == Shape::parts) return arguments;
  return std::min<std::size_t>(arguments, rule.has_origin() ? 2 : 1);
}

std::vector<Clue> clues_called(const Layout& layout, Named named, const std::vector<Cells>& parts,
                               const std::vector<std::vector<long long>>& values) {
  try {
    return make_clues(layout, named, parts, values_for(layout, named, values));
  } catch (const InputError& error) {
    refuse_unplaced("this is no {}: {}", named.rule->name, error.what());
  }
}

std::vector<const Clue*> clues_of(const ClueIndex& index, const Layout& layout, Named kind) {
  std::vector<const Clue*> clues;
  for (const Rule* rule : {kind.rule, kind.rule->outside}) {
    if (rule == nullptr) continue;
    std::ranges::copy_if(index.of(*rule), std::back_inserter(clues), [&](const Clue* clue) {
      return kind.preset == nullptr || clue->values == std::vector{kind.preset->value(layout)};
    });
  }
  return clues;
}

bool has_the_cell(const std::vector<const Clue*>& clues, Cell cell) {
  return std::ranges::any_of(clues, [&](const Clue* clue) {
    return std::ranges::count(clue->cells, cell) + std::ranges::count(clue->origin, cell) > 0;
  });
}

bool has_just(const std::vector<const Clue*>& clues, const Cells& cells) {
  const Cells sorted = distinct(cells);
  return std::ranges::any_of(clues, [&](const Clue* clue) {
    const Shape shape = clue->rule->shape;
    if (shape == Shape::outside || shape == Shape::diagonal) return clue->cells == cells;
    return distinct(clue->cells) == sorted;
  });
}

Argument left_out(const Parameter& parameter) {
  return parameter.usual ? Argument(&*parameter.usual) : Argument(std::vector<int>());
}

std::optional<int> Word::number() const {
  const std::optional<int> way = direction_called(text);
  return way ? way : parse_number(text);
}

Range hidden_values(const Layout& layout, const Rule& rule, std::string_view word, int worth) {
  if (rule.values == Values::digit || rule.values == Values::digits) return layout.written_digits();
  if (word.size() > 1) {
    int least = 1;
    for (std::size_t i = 1; i < word.size(); ++i) least *= 10;
    return {least, 10 * least - 1};
  }
  // No total is larger than that worth, and no rank or gap larger than four times the digits.
  const int most = worth + 4 * layout.digits().count();
  return {layout.has_values() ? -most : 0, most};
}

std::vector<Argument> arguments_in(const Layout& layout, const Clue& clue) {
  const Rule& rule = *clue.rule;
  std::vector<Argument> arguments;
  if (rule.has_origin()) arguments.emplace_back(clue.origin);
  if (rule.statement != nullptr && rule.statement->footing == Footing::cell) {
    arguments.emplace_back(clue.cell());
  } else {
    for (Cells& part : clue.parts()) arguments.emplace_back(std::move(part));
  }
  if (has_words(clue)) {
    std::vector<Word> words;
    for (std::string& text : words_of(clue.code.text)) words.push_back({std::move(text)});
    add_values(rule.plain != nullptr ? *rule.plain : rule, words, arguments);
  } else if (rule.statement != nullptr || is_a_list(rule.values) || !clue.values.empty()) {
    add_values(rule, clue.values, arguments);
  } else if (rule.form.usual_value != nullptr) {
    arguments.emplace_back(rule.form.usual_value(layout));
  } else if (rule.values != Values::none) {
    arguments.emplace_back();
  }
  return arguments;
}

}  // namespace nobodyhome::language
