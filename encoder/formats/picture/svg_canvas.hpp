#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "encoder/formats/picture/figure.hpp"

namespace nobodyhome {

/// SVG elements, in the order of drawing. All text and colours are escaped; no colour is "none".
class SvgCanvas {
 public:
  using Path = std::vector<Point>;
  enum class Ends { round, square, dashed };

  void strokes(const std::vector<Path>& paths, double width, std::string_view colour,
               Ends ends = Ends::round);
  /// `size` is the width and the height. `rounding` runs from 0 for corners to 1 for an ellipse.
  void box(Point centre, Point size, double rounding, std::string_view fill,
           std::string_view outline = {}, int angle = 0);
  void polygon(const Path& corners, std::string_view fill, std::string_view outline);
  /// `at` is halfway up the digits.
  void text(Point at, double size, std::string_view colour, std::string_view text, int angle = 0);

  [[nodiscard]] const std::string& elements() const { return body_; }
  [[nodiscard]] std::string document(Point top_left, Point bottom_right,
                                     std::string_view title) const;

 private:
  std::string body_;
};

}  // namespace nobodyhome
