#include <cmath>

#include "encoder/base/json_input.hpp"
#include "encoder/formats/picture/figures.hpp"

namespace nobodyhome {
namespace {

std::string text_or(const Json& entry, const char* field, const std::string& otherwise) {
  const Json* value = member(entry, field);
  return value != nullptr && (value->is_string() || value->is_number()) ? text_of(*value)
                                                                        : otherwise;
}

double size_or(const Json& entry, const char* field, double otherwise) {
  const Json* value = member(entry, field);
  return value != nullptr && value->is_number()
             ? std::clamp(value->get<double>(), 0.01, double{max_size})
             : otherwise;
}

Cells cells_near(const Layout& layout, const Json& names) {
  Cells cells;
  for (const Json& name : names) {
    const auto cell = name.is_string() ? parse_cell(text_of(name)) : std::nullopt;
    if (cell && cell->row <= layout.rows() + 1 && cell->column <= layout.columns() + 1)
      cells.push_back(*cell);
  }
  return cells;
}

}  // namespace

Figures figures_of(const Layout& layout, const Drawing& drawing) {
  const Json entry = parse_json(drawing.json);
  const std::string outline = text_or(entry, "outlineC", "#000000");
  if (drawing.key == "line") {
    Figures lines;
    for (const Json& path : entry.value("lines", Json())) {
      lines.push_back({Role::path, FigureKind::line, cells_near(layout, path),
                       size_or(entry, "width", 0.25) / 2, "", outline});
    }
    return lines;
  }
  Figure figure{Role::mark,
                FigureKind::text,
                cells_near(layout, entry.value("cells", Json())),
                size_or(entry, "width", 0.5),
                text_or(entry, "baseC", "#FFFFFF"),
                outline,
                text_or(entry, "value", ""),
                text_or(entry, "fontC", "#000000")};
  if (drawing.key == cell_colour_key) {
    figure.role = Role::area;
    figure.size = 1;
    figure.kind = FigureKind::shade;
    figure.fill = text_or(entry, "c", "");
  } else if (drawing.key == "text") {
    figure.size = size_or(entry, "size", 1) / 1.5;
  } else if (drawing.key == "cage") {
    if (figure.cells.empty()) return {};
    Figure total{Role::total, FigureKind::text, {std::ranges::min(figure.cells)}, 0.24, white, "",
                 figure.text, figure.ink};
    total.shift = {0.07 * static_cast<double>(figure.text.size()) - 0.44, -0.34};
    return {{Role::border, FigureKind::cage, figure.cells, 0.82, "", outline}, total};
  } else {
    figure.kind = drawing.key == "circle" ? FigureKind::circle : FigureKind::square;
    if (figure.cells.size() == 1) figure.role = Role::shape;
    figure.aspect = size_or(entry, "height", figure.size) / figure.size;
    const Json angle = entry.value("angle", Json());
    figure.angle = angle.is_number() ? static_cast<int>(std::fmod(angle.get<double>(), 360)) : 0;
  }
  return {figure};
}

}  // namespace nobodyhome
