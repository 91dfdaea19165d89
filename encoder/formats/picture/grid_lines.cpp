#include "encoder/formats/picture/grid_lines.hpp"

namespace nobodyhome {
namespace {

// One line for each straight run of the edges that pass the test.
void add_runs(Drawings& lines, const Layout& layout, double width, const char* colour,
              const EdgeTest& is_drawn) {
  Drawing run = line_through({}, width, colour);
  run.layer = Drawing::Layer::grid;
  run.ends = Drawing::Ends::square;
  for (const Step along : {Step{0, 1}, Step{1, 0}}) {
    const Step across{along.columns, along.rows};
    const int length = along.rows == 0 ? layout.columns() : layout.rows();
    for (int line = 0; line <= layout.rows() + layout.columns() - length; ++line) {
      bool goes_on = false;
      for (int place = 1; place <= length; ++place) {
        const Cell before = Cell() + line * across + place * along;
        if (!is_drawn(before, before + across)) {
          goes_on = false;
          continue;
        }
        if (!std::exchange(goes_on, true))
          lines.emplace_back(run).points.assign(2, centre_of(before + across) - Point{0.5, 0.5});
        lines.back().points.back() = centre_of(before) + Point{0.5, 0.5};
      }
    }
  }
}

bool is_a_region_border(const Layout& layout, Cell a, Cell b) {
  const auto region_of = [&](Cell cell) {
    return layout.contains(cell) && !layout.boxless() ? layout.region_of(cell) : std::nullopt;
  };
  return region_of(a) != region_of(b);
}

}  // namespace

Drawings grid_lines(const Layout& layout, bool is_plain, const EdgeTest& is_wanted) {
  Drawings lines;
  add_runs(lines, layout, 0.015, "#555555", [&](Cell a, Cell b) {
    return (!is_wanted || is_wanted(a, b)) &&
           (is_plain || (layout.contains(a) && layout.contains(b)));
  });
  add_runs(lines, layout, 0.055, black, [&](Cell a, Cell b) {
    return (!is_wanted || is_wanted(a, b)) &&
           (is_plain ? is_a_region_border(layout, a, b) : layout.has_wall_between(a, b));
  });
  return lines;
}

Drawings frame_of(const Document& document) {
  const Layout& layout = document.layout;
  Drawings lines;
  if (layout.is_one_grid() || !document.all<PlainGrid>().empty()) return lines;
  add_runs(lines, layout, 0.0625, white,
           [&](Cell a, Cell b) { return !layout.contains(a) && !layout.contains(b); });
  add_runs(lines, layout, 0.047, black, [&](Cell a, Cell b) {
    return layout.has_wall_between(a, b) && !is_a_region_border(layout, a, b);
  });
  return lines;
}

}  // namespace nobodyhome
