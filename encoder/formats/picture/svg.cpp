#include "encoder/formats/picture/svg.hpp"

#include <cmath>

#include "encoder/base/strings.hpp"
#include "encoder/formats/picture/arrange.hpp"
#include "encoder/formats/picture/grid_lines.hpp"
#include "encoder/formats/picture/scene.hpp"
#include "encoder/formats/picture/svg_canvas.hpp"
#include "encoder/formats/picture/unknown_figures.hpp"
#include "encoder/formats/prose.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/checker.hpp"
#include "encoder/rules/highlights.hpp"

namespace nobodyhome {
namespace {

// The corners of a box around all that is to be seen of it.
std::pair<Point, Point> extent_of(const Drawing& drawing) {
  std::vector<Point> points = drawing.points;
  std::ranges::transform(drawing.cells, std::back_inserter(points), centre_of);
  Point reach{drawing.width / 2, drawing.width / 2};
  if (drawing.covers_cells()) reach = {0.45, 0.45};
  if (!drawing.is_a_path() && !drawing.covers_cells()) {
    const auto letters = static_cast<double>(code_points(drawing.label.text).value_or(U"").size());
    const bool is_centred = drawing.label.align == Lettering::Align::centre;
    const Point box =
        drawing.fill.empty() && drawing.colour.empty() ? Point() : 0.5 * drawing.box();
    reach = {std::max(box.x, (is_centred ? 0.28 : 0.56) * drawing.label.size * letters),
             std::max(box.y, letters > 0 ? 0.4 * drawing.label.size : 0)};
    const double cosine = std::abs(std::cos(radians(drawing.angle)));
    const double sine = std::abs(std::sin(radians(drawing.angle)));
    reach = {cosine * reach.x + sine * reach.y, sine * reach.x + cosine * reach.y};
  }
  const auto [left, right] = std::ranges::minmax(points, {}, &Point::x);
  const auto [top, bottom] = std::ranges::minmax(points, {}, &Point::y);
  return {Point{left.x, top.y} - reach, Point{right.x, bottom.y} + reach};
}

// In whole rings of outside clues.
double margin_of(const Drawings& scene, const Layout& layout) {
  constexpr double slack = 0.25;
  double beyond = 0;
  for (const Drawing& drawing : scene) {
    const auto [first, last] = extent_of(drawing);
    beyond =
        std::max({beyond, -first.x, -first.y, last.x - layout.columns(), last.y - layout.rows()});
  }
  return ring_width *
         std::max(0.0, std::ceil((std::min(beyond, farthest_reach) - slack) / ring_width));
}

std::set<Cell> dark_cells(const Document& document) {
  const std::optional<Fog> fog = document.fog();
  std::set<Cell> dark;
  if (fog)
    std::ranges::set_difference(document.layout.cells(), fog->lit, std::inserter(dark, dark.end()));
  return dark;
}

Figures fog_tint(const Document& document) {
  Figures tint;
  for (const Cell cell : dark_cells(document))
    tint.push_back({Role::area, FigureKind::shade, {cell}, 1, "#5060701F"});
  return tint;
}

Drawings with_grid(Drawings scene, const Document& document, const Layout& layout) {
  const Drawings lines = grid_lines(layout, !document.all<PlainGrid>().empty());
  scene.insert(scene.begin(), lines.begin(), lines.end());
  sort_from_the_bottom(scene);
  return scene;
}

// What lies wholly in the dark is left out, so that the file does not give it away.
Drawings under_fog(Drawings scene, const Document& document, const std::set<Cell>& dark) {
  if (dark.empty()) return with_grid(std::move(scene), document, document.layout);
  const auto is_dark = [&](Cell cell) { return dark.contains(cell); };
  Drawings on_top =
      grid_lines(document.layout, !document.all<PlainGrid>().empty(), [&](Cell a, Cell b) {
        return (is_dark(a) || !document.layout.contains(a)) &&
               (is_dark(b) || !document.layout.contains(b));
      });
  std::erase_if(scene, [&](Drawing& drawing) {
    if (drawing.layer == Drawing::Layer::grid) on_top.push_back(drawing);
    if (!drawing.cells.empty() && is_dark(std::ranges::min(drawing.cells))) drawing.label.text = "";
    const auto [first, last] = extent_of(drawing);
    const Point hair{0.01, 0.01};
    const Block reach{cell_at(first + hair), cell_at(last - hair)};
    if (!is_dark(reach.first) || !is_dark(reach.last)) return false;
    return std::ranges::all_of(drawing.cells.empty() ? reach.cells() : drawing.cells, is_dark);
  });
  scene = with_grid(std::move(scene), document, document.layout);
  for (const Cell cell : dark) {
    // They overlap by a hair, so that nothing shows between them.
    Figure cover{Role::area, FigureKind::shade, {cell}, 1.01, "#AFAFAF"};
    scene.push_back(drawings_of(cover, document.layout).front());
  }
  scene.insert(scene.end(), on_top.begin(), on_top.end());
  return scene;
}

SvgCanvas canvas_with(const Drawings& scene) {
  SvgCanvas canvas;
  for (const Drawing& drawing : scene) canvas.draw(drawing);
  return canvas;
}

void add_solution(Figures& figures, const Puzzle& puzzle, const Portraits& portraits,
                  const Solution& solution) {
  std::set<Cell> hidden;
  for (const Portrait& portrait : portraits) {
    if (portrait.clue->rule == &rules::given && portrait.restyle.is_hidden)
      hidden.insert(portrait.clue->cell());
  }
  const std::vector<Highlight> lit = highlights(puzzle, solution);
  const Solution givens = givens_of(puzzle);
  for (const Cell cell : puzzle.layout.cells()) {
    const int i = puzzle.layout.index(cell);
    if (lit[i].target || lit[i].clued_digit) {
      figures.push_back(
          {Role::area, FigureKind::shade, {cell}, 1, lit[i].clued_digit ? "#B0E8B0" : "#FFB8B8"});
    }
    if ((givens.digits[i] != blank && !hidden.contains(cell)) ||
        puzzle.layout.stands_for_empty(solution.digits[i]))
      continue;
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
      canvas->text(top + Point{0, height + leading * size / 2}, {.text = text, .size = size});
    height += leading * size;
  }
  return height;
}

std::string summary_of(const Puzzle& puzzle, const Portraits& portraits,
                       const std::optional<Solution>& solution, const DrawnUnknowns& unknowns) {
  std::string text = "Rules: " + joined(rule_names(puzzle), ", ");
  for (const Clue& clue : puzzle.clues) {
    if (clue.rule == &rules::clued_digit && !solution)
      text += ". Clued digit: " + std::to_string(clue.value());
  }
  if (solution && solution->clued_digit)
    text += ". Clued digit: " + std::to_string(*solution->clued_digit);
  if (!puzzle.layout.is_ordinary())
    text += fmt::format(". Digits: {} to {}", puzzle.layout.written_digits().least,
                        puzzle.layout.written_digits().most);
  if (!unknowns.words.empty()) text += ". " + joined(unknowns.words, "; ");
  constexpr std::size_t most_notes = 12;
  const std::vector<std::string> notes = notes_on(portraits);
  if (!notes.empty())
    text += ". " + joined(std::span(notes).first(std::min(notes.size(), most_notes)), " ");
  if (notes.size() > most_notes)
    text += fmt::format(" And {} more clues like these.", notes.size() - most_notes);
  return text;
}

// With the title above, and the paragraphs of the footer below.
std::string page_of(const Document& document, const Drawings& scene, const std::string& footer) {
  SvgCanvas canvas = canvas_with(scene);
  const std::string title = document.title();
  const double margin = 0.3 + margin_of(scene, document.layout);
  // A narrow grid still leaves room for words.
  constexpr double narrowest = 4;
  const double size = document.layout.columns();
  const double side = std::max(margin, (narrowest - size) / 2);
  const double width = size + 2 * side - 0.3;
  const std::string byline = document.author().empty() ? "" : "by " + document.author();
  const double title_height = draw_caption(nullptr, {}, width, 0.42, title);
  const double top = -margin - title_height - draw_caption(nullptr, {}, width, 0.27, byline);
  draw_caption(&canvas, {size / 2, top + 0.1}, width, 0.42, title);
  draw_caption(&canvas, {size / 2, top + 0.1 + title_height}, width, 0.27, byline);
  double bottom = document.layout.rows() + margin;
  for (std::string_view rest = footer; !rest.empty();) {
    const std::string paragraph(take_line(rest));
    bottom += draw_caption(&canvas, {size / 2, bottom - 0.1}, width, 0.22, paragraph);
    if (!rest.empty()) bottom += 0.08;
  }
  return canvas.document({-side, top}, {size + side, bottom}, title.empty() ? "Sudoku" : title);
}

}  // namespace

Layer picture_layer(const Document& document, const Puzzle& puzzle) {
  const Portraits portraits = arranged_portraits(puzzle, Medium::picture, document.all<Restyle>());
  const Drawings scene =
      scene_of(puzzle.layout, portraits, document.all<Drawing>(), fog_tint(document));
  Cells labelled;
  for (const Portrait& portrait : portraits) {
    for (const Figure& figure : portrait.figures) {
      if (figure.role == Role::total) labelled.push_back(figure.cells.front());
    }
  }
  for (const Drawing* drawing : document.all<Drawing>()) {
    if (drawing->shape == Drawing::Shape::cage && !drawing->label.text.empty())
      labelled.push_back(std::ranges::min(drawing->cells));
  }
  return {canvas_with(with_grid(scene, document, puzzle.layout)).elements(),
          margin_of(scene, puzzle.layout), distinct(labelled)};
}

Layer players_layer(const Document& document, const Cells& dark) {
  const Puzzle puzzle = document.puzzle();
  const Drawings scene =
      scene_of(puzzle.layout, arranged_portraits(puzzle, Medium::picture, document.all<Restyle>()),
               document.all<Drawing>());
  return {canvas_with(under_fog(scene, document, {dark.begin(), dark.end()})).elements(),
          margin_of(scene, puzzle.layout)};
}

Layer clue_layer(const Puzzle& puzzle) {
  const Drawings scene = scene_of(puzzle.layout, arranged_portraits(puzzle, Medium::picture));
  return {canvas_with(scene).elements(), margin_of(scene, puzzle.layout)};
}

Layer unknown_layer(const Puzzle& puzzle, const Solution& solution) {
  Figures figures = draw_unknowns(puzzle, solution).figures;
  std::erase_if(figures, [](const Figure& figure) { return figure.role == Role::digit; });
  Drawings scene = scene_of(puzzle.layout, {}, {}, std::move(figures));
  if (puzzle.layout.has_unknown_regions())
    std::ranges::move(grid_lines(layout_as_solved(puzzle.layout, solution)),
                      std::back_inserter(scene));
  return {canvas_with(scene).elements()};
}

Layer unknown_layer(const Puzzle& puzzle, const std::vector<std::vector<int>>& values) {
  return {
      canvas_with(scene_of(puzzle.layout, {}, {}, draw_what_is_forced(puzzle, values))).elements()};
}

std::string write_svg(const Document& document, const std::optional<Solution>& solution) {
  const Puzzle puzzle = document.puzzle();
  Portraits portraits = arranged_portraits(puzzle, Medium::picture, document.all<Restyle>());
  Figures figures = solution ? Figures() : fog_tint(document);
  DrawnUnknowns unknowns;
  if (solution) {
    unknowns = draw_unknowns(puzzle, *solution);
    add_solution(figures, puzzle, portraits, *solution);
    std::erase_if(figures, [&](const Figure& figure) {
      return unknowns.written_cells.contains(figure.cells.front());
    });
    figures.insert(figures.end(), unknowns.figures.begin(), unknowns.figures.end());
  }
  std::erase_if(portraits, [&](const Portrait& portrait) {
    return portrait.clue->rule == &rules::given &&
           unknowns.written_cells.contains(portrait.clue->cell());
  });
  const Drawings scene =
      with_grid(scene_of(puzzle.layout, portraits, document.all<Drawing>(), std::move(figures)),
                document, solution ? layout_as_solved(puzzle.layout, *solution) : puzzle.layout);
  const std::string words =
      document.rules_text().empty() ? document.ruleset() : document.rules_text();
  return page_of(document, scene, summary_of(puzzle, portraits, solution, unknowns) + '\n' + words);
}

std::string write_svg_of_the_start(const Document& document) {
  const Puzzle puzzle = document.puzzle();
  const Portraits portraits = arranged_portraits(puzzle, Medium::picture, document.all<Restyle>());
  return page_of(document,
                 under_fog(scene_of(puzzle.layout, portraits, document.all<Drawing>()), document,
                           dark_cells(document)),
                 rules_for_players(document, puzzle, portraits).all());
}

}  // namespace nobodyhome
