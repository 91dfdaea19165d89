#include "encoder/formats/picture/unknown_figures.hpp"

#include "encoder/formats/picture/figures.hpp"
#include "encoder/formats/text/text.hpp"
#include "encoder/puzzle/statement.hpp"
#include "encoder/puzzle/structures.hpp"
#include "encoder/rules/checker.hpp"

namespace nobodyhome {
namespace {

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
  const auto is_on = [&](Cell cell) { return values[layout.index(cell)] != 0; };
  for (const Cell cell : layout.cells()) {
    if (!is_a_truth)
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
    if (own != 0 && (shape.empty() || shape == "line"))
      figures.push_back(link_between(a, b, colour));
    const bool lies_along = shape == "wall" || shape == "door";
    if (own != 0 && lies_along)
      figures.push_back({Role::fixed,
                         shape == "wall" ? FigureKind::wall : FigureKind::door,
                         {a, b},
                         0.12,
                         "",
                         colour});
    if (own != 0 && (!is_a_truth || !(shape.empty() || shape == "line" || lies_along)))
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
  std::optional<Cells> cells = cells_along(layout, unknown.structure, ways);
  if (!cells) return {};
  const Cell first = cells->front();
  if (unknown.structure == Unknown::Structure::loop) cells->push_back(first);
  Figures figures{{Role::path, FigureKind::line, *cells, 0.2, "", faded(colour, 0.45)}};
  if (unknown.structure == Unknown::Structure::path)
    figures.push_back({Role::shape, FigureKind::circle, {first}, 0.5, faded(colour, 0.45)});
  return figures;
}

}  // namespace

DrawnUnknowns draw_unknowns(const Puzzle& puzzle, const Solution& solution) {
  const Layout& layout = puzzle.layout;
  DrawnUnknowns drawn;
  std::set<std::string> shown;
  if (layout.has_unknown_regions()) shown.insert("regions");
  const Worth worth = Checker(puzzle).worth_of(solution);
  for (const Clue& clue : puzzle.clues) {
    if (!clue.rule->is(StatementRole::unknown)) continue;
    const language::Statement& statement = *clue.rule->statement;
    const Unknown& unknown = *layout.find(statement.name);
    if (unknown.site == Unknown::Site::once || unknown.is_helper) continue;
    shown.insert(unknown.name);
    const Styling& styling = statement.styling;
    // Second digits are written out, which says more than the unknown behind them.
    if (!worth.seconds.empty() && styling.shape.empty() && unknown.values == layout.digits())
      continue;
    const std::span<const int> numbers = numbers_of(unknown, solution);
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
    std::ranges::move(figures, std::back_inserter(drawn.figures));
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
