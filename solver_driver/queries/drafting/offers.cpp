#include "solver_driver/queries/drafting/offers.hpp"

#include "encoder/puzzle/board.hpp"
#include "encoder/puzzle/statement.hpp"
#include "encoder/rules/clues.hpp"
#include "solver_driver/queries/drafting/clue_values.hpp"

namespace nobodyhome {
namespace {

using Style = Look::Style;

// Of two cells or more, the short ones first.
std::vector<Cells> paths_in(const Layout& layout, int longest, bool as_sets) {
  std::vector<Cells> all;
  std::set<Cells> last;
  for (const Cell cell : layout.cells()) last.insert({cell});
  for (int length = 2; length <= longest; ++length) {
    std::set<Cells> longer;
    for (const Cells& path : last) {
      for (const Cell from : std::span(path).last(as_sets ? path.size() : 1)) {
        for (const Cell next : layout.neighbours(from)) {
          if (std::ranges::count(path, next) > 0) continue;
          Cells grown = path;
          grown.push_back(next);
          longer.insert(as_sets ? distinct(grown) : grown);
        }
      }
    }
    all.insert(all.end(), longer.begin(), longer.end());
    last = std::move(longer);
  }
  return all;
}

std::vector<Clue> around_the_grid(const Layout& layout, const Rule& rule, bool diagonally) {
  std::vector<Clue> clues;
  for (int row = 0; row <= layout.rows() + 1; ++row) {
    for (int column = 0; column <= layout.columns() + 1; ++column) {
      const Cell place{row, column};
      if (layout.contains(place)) continue;
      for (Cells& line : diagonally ? std::vector<Cells>() : layout.lines_seen_from(place))
        clues.push_back({&rule, std::move(line), {}, {place}});
      for (const Step step : {Step{1, 1}, Step{1, -1}, Step{-1, 1}, Step{-1, -1}}) {
        for (Cells& line :
             diagonally ? layout.lines_seen_from(place, step) : std::vector<Cells>()) {
          if (line.size() > 1 && line.front() == place + step)
            clues.push_back({&rule, std::move(line), {}, {place}});
        }
      }
    }
  }
  return clues;
}

std::vector<Clue> places_for(const Layout& layout, const Rule& rule, int longest) {
  const Shape shape = usual_shape(rule);
  if (shape == Shape::nowhere) return {{&rule}};
  if (shape == Shape::outside || shape == Shape::diagonal)
    return around_the_grid(layout, rule.outside != nullptr ? *rule.outside : rule,
                           shape == Shape::diagonal);
  std::vector<Clue> clues;
  if (shape == Shape::cell || shape == Shape::corner) {
    for (Cells& square : shape == Shape::corner ? layout.squares() : std::vector<Cells>())
      clues.push_back({&rule, std::move(square)});
    for (const Cell cell : shape == Shape::cell ? layout.cells() : Cells())
      clues.push_back({&rule, {cell}});
    for (const Cell cell : layout.extra_cells()) {
      if (&rule == &rules::given) clues.push_back({&rule, {cell}});
    }
    return clues;
  }
  const bool is_short = shape == Shape::pair || rule.look.style == Style::inequality;
  for (const Cells& path :
       paths_in(layout, is_short ? 2 : longest, shape == Shape::group || shape == Shape::pair)) {
    if (shape != Shape::arrow) clues.push_back({&rule, path});
    if (shape == Shape::arrow && path.size() > 2)
      clues.push_back({&rule, {path.begin() + 1, path.end()}, {}, {path.front()}});
  }
  return clues;
}

}  // namespace

Shape usual_shape(const Rule& rule) {
  if (rule.statement == nullptr) return rule.shape == Shape::list ? Shape::group : rule.shape;
  if (rule.shape == Shape::led) return Shape::arrow;
  if (rule.shape != Shape::list) return rule.shape;
  if (const language::Footing footing = rule.statement->footing;
      footing != language::Footing::any_cells) {
    if (footing == language::Footing::point) return Shape::group;
    return footing == language::Footing::edge ? Shape::pair : Shape::corner;
  }
  const Style style = rule.look.style;
  if (style == Style::dots || style == Style::walls || style == Style::doors) return Shape::pair;
  if (style == Style::circles || style == Style::squares || style == Style::diamonds ||
      style == Style::shading)
    return Shape::cell;
  return rule.statement->styling.shape == "outside" ? Shape::outside : Shape::group;
}

void Offer::for_each_true(const Board& board, const std::function<void(const Clue&)>& take) {
  if (clue.rule->values == Values::digits) {
    choices = {board.digits(clue.cells)};
    std::ranges::sort(choices.front());
  }
  for (std::vector<int>& choice : choices) {
    clue.values = choice;
    if (!clue.rule->check.holds(board, clue)) continue;
    take(clue);
    if (!clue.rule->form.value_is_a_total) continue;
    // There is only one total, and the next grid is likely to have the same.
    std::swap(choice, choices.front());
    return;
  }
}

bool can_be_offered(const Rule& rule) {
  const Shape shape = usual_shape(rule);
  const bool has_places = shape != Shape::whole_grid && shape != Shape::copy &&
                          shape != Shape::parts && shape != Shape::led && shape != Shape::composite;
  const bool has_choices = rule.values == Values::own ||
                           (shape == Shape::corner && rule.values == Values::digits) ||
                           (!is_a_list(rule.values) && rule.values != Values::code);
  const auto is_numbers = [](const language::Parameter& one) {
    return one.sort == language::Parameter::Sort::numbers;
  };
  if (rule.statement != nullptr && std::ranges::any_of(rule.statement->parameters, is_numbers))
    return false;
  return has_places && has_choices && rule.needs.declare == nullptr &&
         (rule.statement == nullptr || rule.is(StatementRole::kind));
}

bool overlap(const Clue& a, const Clue& b) {
  const Shape shape = usual_shape(*a.rule);
  if (shape != usual_shape(*b.rule)) return false;
  if (shape == Shape::outside || shape == Shape::diagonal) return a.origin == b.origin;
  const bool is_on_an_edge =
      shape == Shape::pair || (a.rule == b.rule && a.rule->look.style == Style::inequality);
  if (is_on_an_edge || shape == Shape::corner) return distinct(a.cells) == distinct(b.cells);
  if (shape == Shape::cell || shape == Shape::nowhere)
    return a.rule == b.rule && a.cells == b.cells;
  const auto covers = [&](Cell cell) {
    return std::ranges::count(b.cells, cell) + std::ranges::count(b.origin, cell) > 0;
  };
  return std::ranges::any_of(a.cells, covers) || std::ranges::any_of(a.origin, covers);
}

bool fills_a_gap(const Puzzle& puzzle, const Clue& clue) {
  Puzzle with_it = puzzle;
  with_it.clues.push_back(clue);
  return ClueIndex(with_it).gaps_matter(*clue.rule);
}

std::vector<Offer> offers_of(const Puzzle& puzzle, Named kind, int longest,
                             const Cancellation& cancellation) {
  const Layout& layout = puzzle.layout;
  const Rule& rule = *kind.rule;
  const Range worth = worth_in(puzzle, cancellation);
  std::vector<Offer> offers;
  for (Clue& place : places_for(layout, rule, longest)) {
    cancellation.throw_if_stopped();
    if (std::ranges::any_of(puzzle.clues, [&](const Clue& old) { return overlap(old, place); }))
      continue;
    std::vector<int> usual;
    if (kind.preset != nullptr) usual = {kind.preset->value(layout)};
    if (rule.values == Values::digits) usual = {layout.digits().most};
    const bool needs_a_value = usual.empty() && rule.form.usual_value == nullptr &&
                               rule.values != Values::none && rule.values != Values::own;
    const std::optional<Clue> plain =
        needs_a_value ? std::nullopt : with_values(layout, place, usual);
    const std::vector<Clue> clues = plain ? std::vector{*plain}
                                          : (needs_a_value || rule.values == Values::own
                                                 ? with_likely_values(layout, place, worth)
                                                 : std::vector<Clue>());
    if (clues.empty()) continue;
    Offer& offer = offers.emplace_back(Offer{clues.front()});
    for (const Clue& clue : clues) offer.choices.push_back(clue.values);
  }
  return offers;
}

}  // namespace nobodyhome
