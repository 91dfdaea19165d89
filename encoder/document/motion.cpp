#include "encoder/document/motion.hpp"

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/puzzle/direction.hpp"
#include "encoder/puzzle/statement.hpp"
#include "encoder/rules/catalog.hpp"

namespace nobodyhome {
namespace {

int turned_direction(const Motion& motion, int number) {
  const auto turned =
      std::ranges::find(directions, motion(direction_numbered(number).step), &Direction::step);
  return static_cast<int>(turned - directions.begin()) + all_directions.least;
}

void turn_directions(const Motion& motion, Clue& clue) {
  const Statement* statement = clue.rule->statement;
  if (statement == nullptr) return;
  for (std::size_t i = 0; i < clue.values.size(); ++i) {
    if (statement->takes_a_direction_at(i))
      clue.values[i] = turned_direction(motion, clue.values[i]);
  }
  std::vector<std::string> words = words_of(clue.code.text);
  for (std::string& word : words) {
    if (const std::optional<int> way = direction_called(word))
      word = direction_numbered(turned_direction(motion, *way)).word;
  }
  clue.code.text = joined(words, " ");
}

// The rule that says of the columns what this one says of the rows, and the other way round.
const Rule* transposed(const Rule* rule) {
  if (rule == &rules::row_indexer) return &rules::column_indexer;
  return rule == &rules::column_indexer ? &rules::row_indexer : rule;
}

struct ItemMover {
  const Motion& motion;

  void operator()(ClueItem& item) const { item.clue = motion(item.clue); }
  void operator()(Drawing& drawing) const { drawing = motion(drawing); }
  void operator()(Fog& fog) const { fog.lit = distinct(motion(fog.lit)); }
  void operator()(Unchecked& part) const { part.cells = distinct(motion(part.cells)); }
  void operator()(Reveal& reveal) const {
    reveal = {distinct(motion(reveal.placed)), distinct(motion(reveal.lit))};
  }
  void operator()(Restyle& restyle) const {
    restyle.cells = motion(restyle.cells);
    if (motion.swaps_rows_and_columns()) restyle.kind.rule = transposed(restyle.kind.rule);
  }
  void operator()(FogLifts& lifts) const {
    using enum FogLifts::Pattern;
    if (!motion.swaps_rows_and_columns() ||
        lifts.patterns.contains(row) == lifts.patterns.contains(column))
      return;
    for (const FogLifts::Pattern pattern : {row, column}) {
      if (lifts.patterns.erase(pattern) == 0) lifts.patterns.insert(pattern);
    }
  }
  void operator()(const auto& /*other*/) const {}
};

}  // namespace

Motion Motion::called(std::string_view name, GridSize size) {
  static constexpr auto known = std::to_array<std::pair<std::string_view, Motion>>({
      {"clockwise", {{1, 0}, {0, -1}}},
      {"half-turn", {{0, -1}, {-1, 0}}},
      {"anticlockwise", {{-1, 0}, {0, 1}}},
      {"left-right", {{0, -1}, {1, 0}}},
      {"top-bottom", {{0, 1}, {-1, 0}}},
      {"diagonal", {{1, 0}, {0, 1}}},
      {"antidiagonal", {{-1, 0}, {0, -1}}},
  });
  const auto found = std::ranges::find(known, name, [](const auto& one) { return one.first; });
  if (found == known.end())
    refuse(Code::bad_change, "{} is no way to turn or flip a grid", in_quotes(name));
  Motion motion = found->second;
  const Step across = motion(Step{size.rows, size.columns});
  motion.corner = {1.0 * std::max(0, -across.columns), 1.0 * std::max(0, -across.rows)};
  return motion;
}

Step Motion::operator()(Step step) const {
  return Cell() + step.columns * right + step.rows * down - Cell();
}

Point Motion::operator()(Point point) const {
  return corner + Point{point.x * right.columns + point.y * down.columns,
                        point.x * right.rows + point.y * down.rows};
}

GridSize Motion::operator()(GridSize size) const {
  return swaps_rows_and_columns() ? GridSize{size.columns, size.rows} : size;
}

Cell Motion::operator()(Cell cell) const {
  return cell.is_extra() ? cell : cell_at((*this)(centre_of(cell)));
}

Cells Motion::operator()(Cells cells) const {
  for (Cell& cell : cells) cell = (*this)(cell);
  return cells;
}

Clue Motion::operator()(Clue clue) const {
  clue.cells = (*this)(clue.cells);
  clue.origin = (*this)(clue.origin);
  for (Clue& child : clue.children) child = (*this)(child);
  // The line of a diagonal that has moved may be longer or shorter.
  if (clue.rule->shape == Shape::diagonal) clue.cells.resize(1);
  if (swaps_rows_and_columns()) clue.rule = transposed(clue.rule);
  turn_directions(*this, clue);
  return clue;
}

Drawing Motion::operator()(Drawing drawing) const {
  for (Point& point : drawing.points) point = (*this)(point);
  drawing.cells = (*this)(drawing.cells);
  if (drawing.shape == Drawing::Shape::text) return drawing;
  if (swaps_rows_and_columns() && drawing.size) std::swap(drawing.size->x, drawing.size->y);
  if (right.columns * down.rows - right.rows * down.columns < 0 && drawing.angle != 0)
    drawing.angle = -drawing.angle;
  return drawing;
}

Item Motion::operator()(Item item) const {
  std::visit(ItemMover{*this}, item.content);
  return item;
}

}  // namespace nobodyhome
