#include "encoder/formats/picture/unknown_figures.hpp"

#include "encoder/formats/picture/figures.hpp"
#include "encoder/formats/text/text.hpp"
#include "encoder/puzzle/direction.hpp"
#include "encoder/puzzle/statement.hpp"
#include "encoder/puzzle/structures.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/checker.hpp"

namespace nobodyhome {
namespace {

bool is_set(int value) { return value != 0 && value != blank; }

// Pale, so that the digits on it can be read.
Figure link_between(Cell a, Cell b, const std::string& colour) {
  return {Role::path, FigureKind::line, {a, b}, 0.2, "", faded(colour, 0.33)};
}

void draw_two_digits(DrawnUnknowns& drawn, const Puzzle& puzzle, Cell cell,
                     std::array<Digit, 2> digits) {
  drawn.written_cells.insert(cell);
  drawn.figures.push_back({Role::area, FigureKind::shade, {cell}, 1, "#B48CE844"});
  for (double x = -0.2; const Digit digit : digits) {
    const bool is_given =
        std::ranges::count(puzzle.clues, Clue{&rules::given, {cell}, {digit}}) > 0;
    drawn.figures.push_back({.role = Role::digit,
                             .kind = FigureKind::text,
                             .cells = {cell},
                             .size = digit > 9 ? 0.32 : 0.5,
                             .text = std::to_string(digit),
                             .ink = is_given ? black : "#1D56C4",
                             .shift = {std::exchange(x, -x), 0}});
  }
}

// Drawn wherever it is not 0, and with its value if that could be another than 1.
void draw_on_cells(Figures& figures, const Layout& layout, const Unknown& unknown,
                   std::span<const int> values, const std::string& shape,
                   const std::string& colour) {
  const bool is_a_truth = unknown.values == Range{0, 1};
  const auto is_on = [&](Cell cell) { return is_set(values[layout.index(cell)]); };
  for (const Cell cell : layout.cells()) {
    if (!is_a_truth && values[layout.index(cell)] != blank)
      figures.push_back({.role = Role::tag,
                         .kind = FigureKind::text,
                         .cells = {cell},
                         .size = 0.22,
                         .text = std::to_string(values[layout.index(cell)]),
                         .ink = "#333333",
                         .shift = {0.33, 0.33}});
    if (!is_on(cell) || (!is_a_truth && shape.empty())) continue;
    if (shape == "circle" || shape == "square" || shape == "cage" || shape == "diamond") {
      figures.push_back({Role::shape,
                         shape == "circle" ? FigureKind::circle : FigureKind::square,
                         {cell},
                         shape == "diamond" ? 0.68 : 0.88,
                         "",
                         colour,
                         "",
                         black,
                         shape == "diamond" ? 45 : 0});
    } else if (shape == "dot" || shape == "line") {
      figures.push_back({Role::shape, FigureKind::circle, {cell}, 0.5, faded(colour, 0.4)});
    } else {
      figures.push_back({Role::area, FigureKind::shade, {cell}, 1, faded(colour, 0.47)});
    }
  }
  for (const auto& [a, b] : layout.dominoes()) {
    if (shape == "line" && is_on(a) && is_on(b)) figures.push_back(link_between(a, b, colour));
  }
}

void draw_on_edges(Figures& figures, const Layout& layout, const Unknown& unknown,
                   std::span<const int> values, const std::string& shape,
                   const std::string& colour) {
  const bool is_a_truth = unknown.values == Range{0, 1};
  for (auto value = values.begin(); const auto& [a, b] : layout.dominoes()) {
    const int own = *value++;
    if (!is_set(own)) continue;
    if (shape.empty() || shape == "line") figures.push_back(link_between(a, b, colour));
    const bool lies_along = shape == "wall" || shape == "door";
    if (lies_along)
      figures.push_back({Role::fixed,
                         shape == "wall" ? FigureKind::wall : FigureKind::door,
                         {a, b},
                         0.12,
                         "",
                         colour});
    if (!is_a_truth || !(shape.empty() || shape == "line" || lies_along))
      figures.push_back({Role::mark,
                         shape == "square" ? FigureKind::square : FigureKind::circle,
                         {a, b},
                         0.3,
                         is_a_truth ? colour : white,
                         colour,
                         is_a_truth ? "" : std::to_string(own)});
  }
}

// One pale line, with a dot where a path starts.
Figures route_figures(const Layout& layout, const Unknown& unknown, std::span<const int> ways,
                      const std::string& colour) {
  const bool is_whole = std::ranges::count(ways, blank) == 0;
  std::optional<Cells> cells =
      is_whole ? cells_along(layout, unknown.structure, ways) : std::nullopt;
  if (!cells) {
    Figures links;
    for (const Cell cell : layout.cells()) {
      if (const int way = ways[layout.index(cell)]; is_set(way))
        links.push_back(link_between(cell, cell + direction_numbered(way).step, colour));
    }
    return links;
  }
  const Cell first = cells->front();
  if (unknown.structure == Unknown::Structure::loop) cells->push_back(first);
  Figures figures{{Role::path, FigureKind::line, *cells, 0.2, "", faded(colour, 0.45)}};
  if (unknown.structure == Unknown::Structure::path)
    figures.push_back({Role::shape, FigureKind::circle, {first}, 0.5, faded(colour, 0.45)});
  return figures;
}

// The numbers may have blanks.
Figures figures_for(const Layout& layout, const language::Statement& statement,
                    std::span<const int> numbers) {
  const Unknown& unknown = *layout.find(statement.name);
  const Styling& styling = statement.styling;
  const bool is_a_division = unknown.structure == Unknown::Structure::division;
  const std::string colour = styling.colour.value_or(is_a_division ? "#D02020" : "#A0A0A0");
  Figures figures;
  if (unknown.is_a_route()) {
    figures = route_figures(layout, unknown, numbers, colour);
  } else {
    (unknown.site == Unknown::Site::cell ? draw_on_cells : draw_on_edges)(
        figures, layout, unknown, numbers, is_a_division ? "wall" : styling.shape, colour);
  }
  apply_styling(styling, figures);
  return figures;
}

// Second digits are written out, which says more than the unknown behind them.
bool stands_for_second_digits(const Puzzle& puzzle, const language::Statement& statement) {
  return statement.styling.shape.empty() && has_second_digits(puzzle) &&
         puzzle.layout.find(statement.name)->values == puzzle.layout.digits();
}

std::vector<const language::Statement*> unknowns_on_the_grid(const Puzzle& puzzle) {
  std::vector<const language::Statement*> statements;
  for (const Clue& clue : puzzle.clues) {
    if (!clue.rule->is(StatementRole::unknown)) continue;
    const Unknown& unknown = *puzzle.layout.find(clue.rule->statement->name);
    if (unknown.site != Unknown::Site::once && !unknown.is_helper)
      statements.push_back(clue.rule->statement);
  }
  return statements;
}

void mark_what_is_clear(Figures& figures, const Layout& layout, const Unknown& unknown,
                        std::span<const int> numbers) {
  const auto mark = [&](Cells cells, Point shift) {
    figures.push_back({.role = Role::shape,
                       .kind = FigureKind::circle,
                       .cells = std::move(cells),
                       .size = 0.11,
                       .fill = "#5FA86B",
                       .shift = shift});
  };
  if (unknown.values != Range{0, 1} || std::ranges::count(numbers, blank) == 0) return;
  auto number = numbers.begin();
  if (unknown.site == Unknown::Site::cell) {
    for (const Cell cell : layout.cells()) {
      if (*number++ == 0) mark({cell}, {-0.4, 0.4});
    }
    return;
  }
  for (const auto& [a, b] : layout.dominoes()) {
    if (*number++ == 0) mark({a, b}, {});
  }
}

// Two cells are certain to be in different regions if they have no label in common.
void draw_sure_borders(Figures& figures, const Layout& layout,
                       const std::vector<std::vector<int>>& values) {
  for (const auto& [a, b] : layout.dominoes()) {
    const std::vector<int>& one = values[layout.slot(layout.label_of(a))];
    const std::vector<int>& other = values[layout.slot(layout.label_of(b))];
    if (!one.empty() && !other.empty() && std::ranges::find_first_of(one, other) == one.end())
      figures.push_back({Role::fixed, FigureKind::wall, {a, b}, 0.07, "", black});
  }
}

}  // namespace

Figures draw_what_is_forced(const Puzzle& puzzle, const std::vector<std::vector<int>>& values) {
  const Layout& layout = puzzle.layout;
  Figures figures;
  for (const language::Statement* statement : unknowns_on_the_grid(puzzle)) {
    if (stands_for_second_digits(puzzle, *statement)) continue;
    const Unknown& unknown = *layout.find(statement->name);
    std::vector<int> numbers;
    for (const std::vector<int>& left : std::span(values).subspan(unknown.slot, unknown.count))
      numbers.push_back(left.size() == 1 ? left.front() : blank);
    std::ranges::move(figures_for(layout, *statement, numbers), std::back_inserter(figures));
    mark_what_is_clear(figures, layout, unknown, numbers);
  }
  if (seeks_regions(puzzle)) draw_sure_borders(figures, layout, values);
  return figures;
}

DrawnUnknowns draw_unknowns(const Puzzle& puzzle, const Solution& solution) {
  const Layout& layout = puzzle.layout;
  DrawnUnknowns drawn;
  std::set<std::string> shown;
  if (layout.has_unknown_regions()) shown.insert("regions");
  const Worth worth = Checker(puzzle).worth_of(solution);
  for (const language::Statement* statement : unknowns_on_the_grid(puzzle)) {
    shown.insert(statement->name);
    if (!stands_for_second_digits(puzzle, *statement))
      std::ranges::move(
          figures_for(layout, *statement, numbers_of(*layout.find(statement->name), solution)),
          std::back_inserter(drawn.figures));
  }
  for (std::size_t i = 0; i < worth.seconds.size(); ++i) {
    if (worth.seconds[i] != no_second)
      draw_two_digits(drawn, puzzle, layout.cells()[i], {solution.digits[i], worth.seconds[i]});
  }
  for (const Unknown& unknown : layout.unknowns()) {
    if (!unknown.is_helper && !shown.contains(unknown.name))
      drawn.words.push_back(unknown_line(layout, unknown, solution));
  }
  return drawn;
}

}  // namespace nobodyhome
