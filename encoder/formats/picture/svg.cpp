#include "encoder/formats/picture/svg.hpp"

#include <map>

#include "encoder/base/strings.hpp"
#include "encoder/formats/picture/highlights.hpp"
#include "encoder/formats/picture/svg_figures.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/checker.hpp"

namespace nobodyhome {
namespace {

constexpr double ring_width = 0.85;

struct Placed {
  Figure figure;
  Point shift{};
};

struct Scene {
  std::vector<Placed> figures;
  int rings = 0;  // Of clues around the grid.
};

// Clues that share a place outside the grid are stacked outwards.
Scene scene_of(const Puzzle& puzzle, bool solved) {
  const Layout& layout = puzzle.layout;
  const Solution givens = givens_of(puzzle);
  const ClueIndex clues(puzzle);
  Scene scene;
  std::map<Cell, int> stacked;
  for (const Clue& clue : puzzle.clues) {
    if (clue.rule == &rules::allowed &&
        (solved || givens.at(clue.cell().row, clue.cell().column) != blank))
      continue;
    Point shift;
    if (clue.rule->shape == Shape::outside || clue.rule->shape == Shape::diagonal) {
      const Cell place = clue.origin.front();
      const Step inward = layout.inward_from(place).value_or(clue.cell() - place);
      shift = -ring_width * stacked[place] * (centre_of(place + inward) - centre_of(place));
      scene.rings = std::max(scene.rings, ++stacked[place]);
    }
    for (Figure& figure : figures_of(layout, clues, clue))
      scene.figures.push_back({std::move(figure), shift});
  }
  for (const Drawing& drawing : puzzle.drawings) {
    for (Figure& figure : figures_of(layout, drawing)) {
      if (!std::ranges::all_of(figure.cells, [&](Cell cell) { return layout.contains(cell); }))
        scene.rings = std::max(scene.rings, 1);
      scene.figures.push_back({std::move(figure)});
    }
  }
  return scene;
}

// What fills a cell lies under the grid's lines, and what sits on an edge lies over them.
int layer_of(const Figure& figure) {
  constexpr int over_lines = 100;
  const bool is_shape = figure.kind == FigureKind::circle || figure.kind == FigureKind::square;
  if (is_shape && figure.cells.size() == 1) {
    return static_cast<int>(figure.outline.empty() ? FigureKind::line : FigureKind::pill);
  }
  return static_cast<int>(figure.kind) +
         (is_shape || figure.kind == FigureKind::text ? over_lines : 0);
}

void draw_grid(SvgCanvas& canvas, const Layout& layout) {
  const auto size = static_cast<double>(layout.size());
  const bool boxless = layout.boxes() == BoxShape{1, layout.size()};
  std::vector<SvgCanvas::Path> thin;
  for (int line = 1; line < layout.size(); ++line) {
    const auto at = static_cast<double>(line);
    thin.push_back({{at, 0}, {at, size}});
    thin.push_back({{0, at}, {size, at}});
  }
  std::vector<SvgCanvas::Path> thick{{{0, 0}, {size, 0}, {size, size}, {0, size}, {0, 0}}};
  for (const auto& [a, b] : layout.pairs(std::array{Step{0, 1}, Step{1, 0}})) {
    if (boxless || layout.region_of(a) == layout.region_of(b)) continue;
    thick.push_back({centre_of(b) - Point{0.5, 0.5}, centre_of(a) + Point{0.5, 0.5}});
  }
  canvas.strokes(thin, 0.015, "#555555", SvgCanvas::Ends::square);
  canvas.strokes(thick, 0.055, black, SvgCanvas::Ends::square);
}

void add_solution(Scene& scene, const Puzzle& puzzle, const Solution& solution) {
  const std::vector<Highlight> lit = highlights(puzzle, solution);
  const Solution givens = givens_of(puzzle);
  for (const Cell cell : puzzle.layout.cells()) {
    const int i = puzzle.layout.index(cell);
    if (lit[i].target || lit[i].clued_digit) {
      scene.figures.push_back(
          {{FigureKind::shade, {cell}, 1, lit[i].clued_digit ? "#B0E8B0" : "#FFB8B8"}});
    }
    if (givens.digits[i] != blank) continue;
    scene.figures.push_back(
        {{FigureKind::text, {cell}, 0.62, "", "", std::to_string(solution.digits[i]), "#1D56C4"}});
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

}  // namespace

std::string write_svg(const Puzzle& puzzle, const std::optional<Solution>& solution) {
  Scene scene = scene_of(puzzle, solution.has_value());
  if (solution) add_solution(scene, puzzle, *solution);
  std::ranges::stable_sort(scene.figures, {},
                           [](const Placed& placed) { return layer_of(placed.figure); });

  SvgCanvas canvas;
  const auto on_top = std::ranges::find_if(scene.figures, [](const Placed& placed) {
    return layer_of(placed.figure) >= static_cast<int>(FigureKind::cage);
  });
  const auto draw = [&](const Placed& placed) {
    draw_figure(canvas, puzzle.layout, placed.figure, placed.shift);
  };
  std::for_each(scene.figures.begin(), on_top, draw);
  draw_grid(canvas, puzzle.layout);
  std::for_each(on_top, scene.figures.end(), draw);

  const double margin = 0.3 + ring_width * scene.rings;
  const double size = puzzle.size();
  const double width = size + 2 * margin - 0.3;
  const std::string byline = puzzle.author.empty() ? "" : "by " + puzzle.author;
  const double title_height = draw_caption(nullptr, {}, width, 0.42, puzzle.title);
  const double top = -margin - title_height - draw_caption(nullptr, {}, width, 0.27, byline);
  draw_caption(&canvas, {size / 2, top + 0.1}, width, 0.42, puzzle.title);
  draw_caption(&canvas, {size / 2, top + 0.1 + title_height}, width, 0.27, byline);

  std::string footer = "Rules: " + joined(rule_names(puzzle), ", ");
  for (const Clue& clue : puzzle.clues) {
    if (clue.rule == &rules::clued_digit && !solution)
      footer += ". Clued digit: " + std::to_string(clue.value());
  }
  if (solution && solution->clued_digit)
    footer += ". Clued digit: " + std::to_string(*solution->clued_digit);
  const double bottom =
      size + margin + draw_caption(&canvas, {size / 2, size + margin - 0.1}, width, 0.22, footer);
  return canvas.document({-margin, top}, {size + margin, bottom},
                         puzzle.title.empty() ? "Sudoku" : puzzle.title);
}

}  // namespace nobodyhome
