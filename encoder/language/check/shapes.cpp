// Paths, loops, divisions and lines of sight, in the plain check.

#include "encoder/language/check/evaluator.hpp"
#include "encoder/puzzle/direction.hpp"
#include "encoder/puzzle/structures.hpp"

namespace nobodyhome::language {
namespace {

// By the shoelace formula. Rows count downwards, so the area of a clockwise loop is positive.
bool runs_clockwise(const Cells& loop) {
  int area = 0;
  for (Cell from = loop.back(); const Cell to : loop) {
    area += from.column * to.row - to.column * from.row;
    from = to;
  }
  return area > 0;
}

Cells seen_among(const Layout& layout, Cell from, const Cells& clear) {
  Cells seen;
  for (const Direction& way : std::span(directions).first(straight_directions.count())) {
    for (Cell cell = from + way.step; layout.contains(cell) && std::ranges::count(clear, cell) > 0;
         cell = cell + way.step)
      seen.push_back(cell);
  }
  return seen;
}

bool steps_between(const Value& line, Cell from, Cell to) {
  Cells cells = cells_in(line);
  if (line.is_a_loop()) cells.push_back(Cell(cells.front()));
  return std::ranges::adjacent_find(cells, [&](Cell a, Cell b) { return a == from && b == to; }) !=
         cells.end();
}

// Turns a loop so that it begins just past a border between regions, if it crosses any.
void begin_at_a_border(const Layout& layout, Cells& loop) {
  const auto border = std::ranges::find_if(
      loop, [&](Cell cell) { return layout.region_of(cell) != layout.region_of(loop.back()); });
  std::rotate(loop.begin(), border, loop.end());
}

}  // namespace

// If the numbers make no such thing, the unknown's own check says so, and nothing else is judged.
Value Evaluator::structure(const Statement& unknown) {
  const auto [entry, is_new] = definitions_.try_emplace(&unknown);
  const Layout& layout = board_.layout();
  const std::span<const int> numbers = numbers_of(*layout.find(unknown.name), board_.solution());
  if (is_new && std::ranges::count(numbers, blank) == 0) {
    if (unknown.structure != Unknown::Structure::division) {
      if (const std::optional<Cells> cells = cells_along(layout, unknown.structure, numbers)) {
        const Value list = Value::of_cells(*cells);
        entry->second = unknown.structure == Unknown::Structure::loop ? list.as_a_loop() : list;
      }
    } else if (const auto regions = regions_within(layout, numbers)) {
      Value::Items lists;
      std::ranges::transform(*regions, std::back_inserter(lists), Value::of_cells);
      entry->second = Value(std::move(lists));
    }
  }
  if (!entry->second) throw Undecided();
  return *entry->second;
}

Value Evaluator::of_cells(Builtin function, const Value::Items& arguments) {
  const Layout& layout = board_.layout();
  const Value& first = arguments.front();
  const bool gives_a_list =
      function == Builtin::ray || function == Builtin::seen || function == Builtin::segments;
  if (!std::ranges::all_of(arguments, &Value::is_whole) ||
      (gives_a_list && first.cell() != nullptr && first.cell()->is_extra()))
    return gives_a_list ? Value() : Value::of_truth(false);
  switch (function) {
    case Builtin::among:
      return Value::of_truth(std::ranges::count(cells_in(arguments[1]), *first.cell()) > 0);
    case Builtin::ray: {
      const long long way = number_of(arguments[1]).value();
      if (way < all_directions.least || way > all_directions.most) return {};
      return Value::of_cells(layout.walk(*first.cell(), direction_numbered(way).step));
    }
    case Builtin::seen:
      return Value::of_cells(seen_among(layout, *first.cell(), cells_in(arguments[1])));
    case Builtin::goes:
      return Value::of_truth(steps_between(first, *arguments[1].cell(), *arguments[2].cell()));
    case Builtin::segments:
      return segments_of(first);
    default:
      return Value::of_truth(runs_clockwise(cells_in(first)));
  }
}

Value Evaluator::segments_of(const Value& line) {
  if (!board_.knows_regions()) throw Undecided();
  const Layout& layout = board_.layout();
  Cells cells = cells_in(line);
  if (line.is_a_loop()) {
    std::rotate(cells.begin(), std::ranges::min_element(cells), cells.end());
    begin_at_a_border(layout, cells);
  }
  Value::Items segments;
  for (auto first = cells.begin(); first != cells.end();) {
    const auto end = std::find_if(first, cells.end(), [&](Cell cell) {
      return layout.region_of(cell) != layout.region_of(*first);
    });
    segments.push_back(Value::of_cells({first, end}));
    first = end;
  }
  return Value(std::move(segments));
}

// A loop is cut open where its runs end, if the rule has runs. Any other rule must hold wherever it
// is cut.
bool Evaluator::holds_on_a_loop(Clue clue) const {
  const bool is_cut_once = clue.rule == &rules::sum_line || clue.rule == &rules::sum_loop;
  if (clue.rule == &rules::region_sum) {
    begin_at_a_border(board_.layout(), clue.cells);
    return clue.rule->check.holds(board_, clue);
  }
  for (std::size_t cut = 0; cut < clue.cells.size(); ++cut) {
    if (clue.rule->check.holds(board_, clue) == is_cut_once) return is_cut_once;
    std::rotate(clue.cells.begin(), clue.cells.begin() + 1, clue.cells.end());
  }
  return !is_cut_once;
}

}  // namespace nobodyhome::language
