#include <cmath>

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/sudokupad/parts.hpp"

namespace nobodyhome::sudokupad {
namespace {

constexpr int steps_of_a_curve = 12;

class PathReader {
 public:
  explicit PathReader(std::string_view data) : rest_(data) {}

  std::vector<std::vector<Point>> read() {
    for (char command = 'M'; skip_space(), !rest_.empty();) {
      if (is_ascii_letter(rest_.front())) {
        command = rest_.front();
        rest_.remove_prefix(1);
      } else if (command == 'Z' || command == 'z') {
        refuse_data();
      }
      origin_ = command >= 'a' ? at_ : Point();
      follow(static_cast<char>(std::toupper(command)));
      // Further points after a move are joined by lines.
      if (command == 'M' || command == 'm') --command;
    }
    return std::move(lines_);
  }

 private:
  [[noreturn]] void refuse_data() const {
    refuse(Code::bad_field, "the path cannot be read from {}", in_quotes(rest_));
  }

  void skip_space() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" ,\t\r\n"), rest_.size()));
  }

  double number() {
    skip_space();
    // One number may follow another with no space, as in "1.5.5-2".
    std::size_t end = 0;
    const auto pass_one = [&](std::string_view choices) {
      const bool is_there =
          end < rest_.size() && choices.find(rest_[end]) != std::string_view::npos;
      end += is_there ? 1 : 0;
      return is_there;
    };
    const auto pass_digits = [&] {
      end = std::min(rest_.find_first_not_of("0123456789", end), rest_.size());
    };
    pass_one("+-");
    pass_digits();
    if (pass_one(".")) pass_digits();
    if (pass_one("eE")) {
      pass_one("+-");
      pass_digits();
    }
    const std::optional<double> value = parse_decimal(rest_.substr(0, end));
    if (!value) refuse_data();
    rest_.remove_prefix(end);
    return *value;
  }

  bool flag() {
    skip_space();
    if (rest_.empty()) refuse_data();
    return std::exchange(rest_, rest_.substr(1)).starts_with('1');
  }

  Point point() { return origin_ + Point{number(), number()}; }

  void line_to(Point to) {
    if (lines_.empty()) refuse_data();
    lines_.back().push_back(at_ = control_ = to);
  }

  // A Bézier curve, by de Casteljau's rule.
  void curve_through(std::vector<Point> controls) {
    controls.insert(controls.begin(), at_);
    for (int step = 1; step <= steps_of_a_curve; ++step) {
      const double t = static_cast<double>(step) / steps_of_a_curve;
      std::vector<Point> points = controls;
      for (; points.size() > 1; points.pop_back()) {
        for (std::size_t i = 1; i < points.size(); ++i)
          points[i - 1] = (1 - t) * points[i - 1] + t * points[i];
      }
      line_to(points.front());
    }
    control_ = controls[controls.size() - 2];
  }

  // The ellipse is squeezed to a circle of radius 1, on which the arc is easily found.
  void arc() {
    const Point radii{std::abs(number()), std::abs(number())};
    const double tilt = radians(number());
    const bool is_large = flag();
    const bool is_clockwise = flag();
    const Point to = point();
    const Point from = at_;
    if (radii.x == 0 || radii.y == 0 || to == from) return line_to(to);
    const auto turned = [](Point p, double angle) {
      return Point{p.x * std::cos(angle) - p.y * std::sin(angle),
                   p.x * std::sin(angle) + p.y * std::cos(angle)};
    };
    const Point span = turned(to - from, -tilt);
    const Point half{span.x / radii.x / 2, span.y / radii.y / 2};
    const double length = std::hypot(half.x, half.y);
    const double radius = std::max(length, 1.0);
    const double side = is_large == is_clockwise ? -1 : 1;
    const Point centre =
        half + side * std::sqrt(radius * radius - length * length) * unit({-half.y, half.x});
    const double small = 2 * std::asin(length / radius);
    const double sweep = (is_large ? radians(360) - small : small) * (is_clockwise ? 1 : -1);
    for (int step = 1; step <= 2 * steps_of_a_curve; ++step) {
      const Point on = centre + turned(Point() - centre, sweep * step / (2 * steps_of_a_curve));
      line_to(from + turned({on.x * radii.x, on.y * radii.y}, tilt));
    }
  }

  void follow(char command) {
    const Point mirrored = 2 * at_ - control_;
    switch (command) {
      case 'M':
        lines_.emplace_back();
        return line_to(point());
      case 'L':
        return line_to(point());
      case 'H':
        return line_to({origin_.x + number(), at_.y});
      case 'V':
        return line_to({at_.x, origin_.y + number()});
      case 'C':
        return curve_through({point(), point(), point()});
      case 'S':
        return curve_through({mirrored, point(), point()});
      case 'Q':
        return curve_through({point(), point()});
      case 'T':
        return curve_through({mirrored, point()});
      case 'A':
        return arc();
      case 'Z':
        return line_to(lines_.empty() ? Point() : lines_.back().front());
      default:
        refuse_data();
    }
  }

  std::string_view rest_;
  std::vector<std::vector<Point>> lines_;
  Point at_;
  /// What the numbers of this command count from.
  Point origin_;
  /// The last control point of a curve that ends here.
  Point control_;
};

}  // namespace

std::vector<std::vector<Point>> lines_of_path(std::string_view data) {
  return PathReader(data).read();
}

}  // namespace nobodyhome::sudokupad
