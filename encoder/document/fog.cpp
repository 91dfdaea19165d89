#include "encoder/document/fog.hpp"

namespace nobodyhome {

Cells FogLifts::lit_by(const Canvas& canvas, Cell placed, bool is_a_given) const {
  if (is_a_given && *this == FogLifts()) return {placed};
  Cells lit = canvas.cells();
  std::erase_if(lit, [&](Cell cell) {
    const Step step = cell - placed;
    const int square = step.rows * step.rows + step.columns * step.columns;
    const auto is_in = [&](Pattern pattern, bool fits) {
      return fits && patterns.contains(pattern);
    };
    return !is_in(Pattern::self, square == 0) && !is_in(Pattern::neighbours, square == 1) &&
           !is_in(Pattern::corners, square == 2) && !is_in(Pattern::knights, square == 5) &&
           !is_in(Pattern::row, step.rows == 0) && !is_in(Pattern::column, step.columns == 0);
  });
  return lit;
}

}  // namespace nobodyhome
