#pragma once

#include <string>
#include <string_view>

#include "encoder/document/drawing.hpp"

namespace nobodyhome {

/// SVG elements, in the order of drawing. All text is escaped.
class SvgCanvas {
 public:
  /// Takes what `as_shapes` gives.
  void draw(const Drawing& drawing);
  /// `at` is halfway up the digits, unless the lettering is anchored elsewhere.
  void text(Point at, const Lettering& label, double angle = 0);

  [[nodiscard]] const std::string& elements() const { return body_; }
  [[nodiscard]] std::string document(Point top_left, Point bottom_right,
                                     std::string_view title) const;

 private:
  void path(const Drawing& line);
  void box(const Drawing& shape);
  void cage(const Drawing& cage);

  std::string body_;
};

}  // namespace nobodyhome
