#include "encoder/formats/fpuzzles/drawings.hpp"

#include <fmt/format.h>

#include <cmath>

#include "encoder/base/strings.hpp"

namespace nobodyhome {
namespace {

constexpr const char* transparent = "#FFFFFF00";

double rounded(double size) { return std::round(1000 * size) / 1000; }

class Sheet {
 public:
  Sheet(OrderedJson& root, const OrderedJson& mark) : root_(root), mark_(mark) {}

  void add(const char* key, const OrderedJson& fields) {
    OrderedJson entry = mark_;
    entry.update(fields);
    root_[key].push_back(std::move(entry));
  }

  // f-puzzles draws a line half as wide as it says.
  void line(const Cells& cells, double width, const std::string& colour) {
    add("line", {{"lines", OrderedJson::array({upper_names(cells)})},
                 {"outlineC", colour},
                 {"width", rounded(2 * width)}});
  }

  void shape(const char* key, const Cells& at, Point size, const std::string& fill,
             const std::string& outline, int angle = 0) {
    OrderedJson fields{{"cells", upper_names(at)}, {"baseC", fill},
                       {"outlineC", outline},      {"fontC", black},
                       {"width", rounded(size.x)}, {"height", rounded(size.y)}};
    if (angle != 0) fields["angle"] = angle;
    add(key, fields);
  }

  // SudokuPad takes no colour or size for the text of a shape, so text always stands apart.
  void text(const Cells& at, const std::string& words, double size, const std::string& ink) {
    constexpr double per_cell = 1.9;
    add("text", {{"cells", upper_names(at)},
                 {"value", words},
                 {"fontC", ink},
                 {"size", rounded(per_cell * size)}});
  }

 private:
  OrderedJson& root_;
  const OrderedJson& mark_;
};

const char* arrow_sign(Step step) {
  if (step.rows < 0) return step.columns < 0 ? "↖" : "↗";
  return step.columns < 0 ? "↙" : "↘";
}

}  // namespace

Cells cells_with_mean(Point at) {
  constexpr int most_cells = 24;
  constexpr double close_enough = 0.013;
  const Point wanted{std::max(at.x + 0.5, 0.0), std::max(at.y + 0.5, 0.0)};
  const auto misses = [&](int count, double value) {
    return std::abs(std::round(count * value) / count - value) > close_enough;
  };
  int count = 1;
  while (count < most_cells && (misses(count, wanted.x) || misses(count, wanted.y))) ++count;
  const auto rows = static_cast<int>(std::lround(count * wanted.y));
  const auto columns = static_cast<int>(std::lround(count * wanted.x));
  Cells cells;
  for (int i = 0; i < count; ++i) cells.push_back({(rows + i) / count, (columns + i) / count});
  return cells;
}

std::string upper_name(Cell cell) { return fmt::format("R{}C{}", cell.row, cell.column); }

OrderedJson upper_names(const Cells& cells) {
  OrderedJson list = OrderedJson::array();
  for (const Cell cell : cells) list.push_back(upper_name(cell));
  return list;
}

void add_drawings(OrderedJson& root, const Figure& figure, const OrderedJson& mark) {
  Sheet sheet(root, mark);
  const Cells at = figure.shift == Point() ? figure.cells : cells_with_mean(figure.centre());
  const auto characters = static_cast<double>(figure.text.size());
  switch (figure.kind) {
    case FigureKind::line:
    case FigureKind::arrow:
      if (figure.cased) sheet.line(figure.cells, figure.size + 0.05, white);
      sheet.line(figure.cells, figure.size, figure.outline);
      if (figure.hollow) sheet.line(figure.cells, figure.size - 0.16, white);
      break;
    case FigureKind::shade:
      sheet.shape("rectangle", at, {1, figure.aspect}, figure.fill, transparent);
      break;
    case FigureKind::cage:
      sheet.add("cage", {{"cells", upper_names(figure.cells)},
                         {"outlineC", figure.outline},
                         {"fontC", figure.outline}});
      break;
    case FigureKind::small_arrow: {
      const Point from = centre_of(figure.cells[0]) + figure.shift;
      const Point way = centre_of(figure.cells[1]) - centre_of(figure.cells[0]);
      sheet.text(cells_with_mean(from + 0.22 * way), arrow_sign(figure.cells[1] - figure.cells[0]),
                 0.24, figure.outline);
      break;
    }
    case FigureKind::pill:
    case FigureKind::circle:
    case FigureKind::square: {
      if (figure.kind == FigureKind::pill && figure.cells.size() > 1) break;
      // SudokuPad draws all circles over all rectangles.
      const bool round = figure.kind != FigureKind::square;
      sheet.shape(round ? "circle" : "rectangle", at, {figure.size, figure.size},
                  round && figure.encloses ? transparent : figure.fill,
                  figure.outline.empty() ? figure.fill : figure.outline, figure.angle);
      const double lines = 1 + static_cast<double>(std::ranges::count(figure.text, '\n'));
      if (!figure.text.empty())
        sheet.text(
            at, figure.text,
            std::min({0.45, 0.8 * figure.size / lines, 1.3 * figure.size * lines / characters}),
            figure.ink);
      break;
    }
    case FigureKind::text:
      if (!figure.fill.empty())
        sheet.shape("rectangle", at, {0.58 * figure.size * characters + 0.12, figure.size + 0.06},
                    figure.fill, figure.fill);
      sheet.text(at, figure.text, std::min(figure.size, 1.6 / characters), figure.ink);
      break;
    case FigureKind::polygon:
    case FigureKind::inward_chevrons:
    case FigureKind::outward_chevrons:
      break;
  }
}

}  // namespace nobodyhome
