#include "encoder/formats/picture/svg.hpp"

#include <cmath>

#include "encoder/base/strings.hpp"
#include "encoder/formats/picture/arrange.hpp"
#include "encoder/formats/picture/svg_figures.hpp"
#include "encoder/formats/picture/unknown_figures.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/checker.hpp"
#include "encoder/rules/highlights.hpp"

namespace nobodyhome {
namespace {

// How many rings of clues stand around the grid.
int rings_of(const Figures& figures, const Layout& layout) {
  int rings = 0;
  for (const Figure& figure : figures) {
    if (std::ranges::all_of(figure.cells,
                            [&](Cell cell) { return layout.bounds().contains(cell); }))
      continue;
    if (figure.role == Role::outside) {
      const double beyond = std::max(std::abs(figure.shift.x), std::abs(figure.shift.y));
      rings = std::max(rings, 1 + static_cast<int>(std::lround(beyond / ring_width)));
    }
    const bool is_diagonal =
        figure.role == Role::path && figure.points.empty() && figure.cells.size() == 2 &&
        std::abs((figure.cells[0] - figure.cells[1]).columns) > layout.columns();
    for (const Cell cell : is_diagonal ? Cells() : figure.cells)
      rings = std::max({rings, 1 - cell.row, 1 - cell.column, cell.row - layout.rows(),
                        cell.column - layout.columns()});
  }
  return rings;
}

// The runs of edges that pass a test, on the grid lines that go in one direction.
template <class Test>
void add_runs(std::vector<SvgCanvas::Path>& paths, const Layout& layout, Step along,
              Test is_drawn) {
  const Step across{along.columns, along.rows};
  const int lines = along.rows == 0 ? layout.rows() : layout.columns();
  const int length = along.rows == 0 ? layout.columns() : layout.rows();
  for (int line = 0; line <= lines; ++line) {
    bool goes_on = false;
    for (int place = 1; place <= length; ++place) {
      const Cell before = Cell() + line * across + place * along;
      if (!is_drawn(before, before + across)) {
        goes_on = false;
        continue;
      }
      if (!std::exchange(goes_on, true))
        paths.emplace_back(2, centre_of(before + across) - Point{0.5, 0.5});
      paths.back().back() = centre_of(before) + Point{0.5, 0.5};
    }
  }
}

void draw_grid(SvgCanvas& canvas, const Layout& layout) {
  std::vector<SvgCanvas::Path> thin;
  std::vector<SvgCanvas::Path> thick;
  for (const Step along : {Step{0, 1}, Step{1, 0}}) {
    add_runs(thin, layout, along,
             [&](Cell a, Cell b) { return layout.contains(a) && layout.contains(b); });
    add_runs(thick, layout, along, [&](Cell a, Cell b) { return layout.has_wall_between(a, b); });
  }
  canvas.strokes(thin, 0.015, "#555555", SvgCanvas::Ends::square);
  canvas.strokes(thick, 0.055, black, SvgCanvas::Ends::square);
}

void add_solution(Figures& figures, const Puzzle& puzzle, const Solution& solution) {
  const std::vector<Highlight> lit = highlights(puzzle, solution);
  const Solution givens = givens_of(puzzle);
  for (const Cell cell : puzzle.layout.cells()) {
    const int i = puzzle.layout.index(cell);
    if (lit[i].target || lit[i].clued_digit) {
      figures.push_back(
          {Role::area, FigureKind::shade, {cell}, 1, lit[i].clued_digit ? "#B0E8B0" : "#FFB8B8"});
    }
    if (givens.digits[i] != blank) continue;
    figures.push_back({Role::digit,
                       FigureKind::text,
                       {cell},
                       0.62,
                       "",
                       "",
                       std::to_string(solution.digits[i]),
                       "#1D56C4"});
  }
}

// Writes centred words, in as many lines as they need. Returns the height used.
double draw_caption(SvgCanvas* canvas, Point top, double width, double size,
                    const std::string& words) {
  constexpr double letter_width = 0.56;
  constexpr double leading = 1.35;
  std::vector<std::u32string> lines;
  const auto fitting = static_cast<std::size_t>(width / (letter_width * size));
  for (const std::string& word : words_of(words)) {
    std::u32string letters = code_points(word).value_or(U"");
    if (!lines.empty() && lines.back().size() + letters.size() < fitting) {
      lines.back() += U' ' + letters;
      continue;
    }
    for (std::size_t i = 0; i < letters.size(); i += fitting)
      lines.push_back(letters.substr(i, fitting));
  }
  double height = 0;
  for (const std::u32string& line : lines) {
    std::string text;
    for (const char32_t letter : line) text += to_utf8(letter);
    if (canvas != nullptr)
      canvas->text(top + Point{0, height + leading * size / 2}, size, black, text);
    height += leading * size;
  }
  return height;
}

// What fills a cell lies under the grid's lines, and what sits on an edge lies over them.
void draw_in_order(SvgCanvas& canvas, Figures& figures, const Layout& layout, const Layout* grid) {
  std::ranges::stable_sort(figures, is_drawn_before);
  const auto on_top = std::ranges::find_if(
      figures, [](const Figure& figure) { return figure.role >= Role::border; });
  const auto draw = [&](const Figure& figure) { draw_figure(canvas, layout, figure); };
  std::for_each(figures.begin(), on_top, draw);
  if (grid != nullptr) draw_grid(canvas, *grid);
  std::for_each(on_top, figures.end(), draw);
}

}  // namespace

Layer clue_layer(const Puzzle& puzzle, bool with_grid,
                 const std::vector<const Drawing*>& drawings) {
  Figures figures;
  for (const Drawing* drawing : drawings)
    std::ranges::move(figures_of(*drawing), std::back_inserter(figures));
  for (const Portrait& portrait : arranged_portraits(puzzle, Medium::picture))
    figures.insert(figures.end(), portrait.figures.begin(), portrait.figures.end());
  SvgCanvas canvas;
  draw_in_order(canvas, figures, puzzle.layout, with_grid ? &puzzle.layout : nullptr);
  return {canvas.elements(), ring_width * rings_of(figures, puzzle.layout)};
}

Layer unknown_layer(const Puzzle& puzzle, const Solution& solution) {
  Figures figures = draw_unknowns(puzzle, solution).figures;
  std::erase_if(figures, [](const Figure& figure) { return figure.role == Role::digit; });
  const Layout solved = layout_as_solved(puzzle.layout, solution);
  SvgCanvas canvas;
  draw_in_order(canvas, figures, puzzle.layout,
                puzzle.layout.has_unknown_regions() ? &solved : nullptr);
  return {canvas.elements()};
}

std::string write_svg(const Document& document, const std::optional<Solution>& solution) {
  const Puzzle puzzle = document.puzzle();
  const std::string title = document.title();
  Figures figures;
  DrawnUnknowns unknowns;
  if (solution) {
    unknowns = draw_unknowns(puzzle, *solution);
    add_solution(figures, puzzle, *solution);
    std::erase_if(figures, [&](const Figure& figure) {
      return unknowns.written_cells.contains(figure.cells.front());
    });
    figures.insert(figures.end(), unknowns.figures.begin(), unknowns.figures.end());
  }
  for (const Drawing* drawing : document.all<Drawing>())
    std::ranges::move(figures_of(*drawing), std::back_inserter(figures));
  std::vector<Portrait> portraits = arranged_portraits(puzzle, Medium::picture);
  std::erase_if(portraits, [&](const Portrait& portrait) {
    return portrait.clue->rule == &rules::given &&
           unknowns.written_cells.contains(portrait.clue->cell());
  });
  for (const Portrait& portrait : portraits)
    figures.insert(figures.end(), portrait.figures.begin(), portrait.figures.end());
  SvgCanvas canvas;
  const Layout solved = solution ? layout_as_solved(puzzle.layout, *solution) : puzzle.layout;
  draw_in_order(canvas, figures, puzzle.layout, &solved);

  const double margin = 0.3 + ring_width * rings_of(figures, puzzle.layout);
  // A narrow grid still leaves room for words.
  constexpr double narrowest = 4;
  const double size = puzzle.layout.columns();
  const double height = puzzle.layout.rows();
  const double side = std::max(margin, (narrowest - size) / 2);
  const double width = size + 2 * side - 0.3;
  const std::string byline = document.author().empty() ? "" : "by " + document.author();
  const double title_height = draw_caption(nullptr, {}, width, 0.42, title);
  const double top = -margin - title_height - draw_caption(nullptr, {}, width, 0.27, byline);
  draw_caption(&canvas, {size / 2, top + 0.1}, width, 0.42, title);
  draw_caption(&canvas, {size / 2, top + 0.1 + title_height}, width, 0.27, byline);

  std::string footer = "Rules: " + joined(rule_names(puzzle), ", ");
  for (const Clue& clue : puzzle.clues) {
    if (clue.rule == &rules::clued_digit && !solution)
      footer += ". Clued digit: " + std::to_string(clue.value());
  }
  if (solution && solution->clued_digit)
    footer += ". Clued digit: " + std::to_string(*solution->clued_digit);
  if (!puzzle.layout.is_ordinary())
    footer += fmt::format(". Digits: {} to {}", puzzle.layout.digits().least,
                          puzzle.layout.digits().most);
  if (!unknowns.words.empty()) footer += ". " + joined(unknowns.words, "; ");
  constexpr std::size_t most_notes = 12;
  const std::vector<std::string> notes = notes_on(portraits);
  if (!notes.empty())
    footer += ". " + joined(std::span(notes).first(std::min(notes.size(), most_notes)), " ");
  if (notes.size() > most_notes)
    footer += fmt::format(" And {} more clues like these.", notes.size() - most_notes);
  const double bottom =
      height + margin +
      draw_caption(&canvas, {size / 2, height + margin - 0.1}, width, 0.22, footer);
  return canvas.document({-side, top}, {size + side, bottom}, title.empty() ? "Sudoku" : title);
}

}  // namespace nobodyhome
