#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace nobodyhome {

/// How a kind of clue is drawn. A clue's value is written on it unless it is the usual one.
struct Look {
  enum class Style {
    none,
    digit,
    small_digits,
    corner_label,
    disc,
    ring,
    block,
    tint,
    area,  ///< Each clue has a colour and a letter of its own.
    inward_chevrons,
    outward_chevrons,
    cage,
    line,
    loop,
    thermometer,
    hollow_thermometer,
    line_between_circles,
    line_between_diamonds,
    arrow,
    dot,
    label_on_edge,
    inequality,
    digits_on_corner,
    number_outside,
    room_outside,  ///< A plain number, or one in a diamond if there are other plain numbers.
    circle_outside,
    square_outside,
    arrow_outside,
    rising_diagonal,
    falling_diagonal,
    /// These go on each cell, or between each two, of a clue that may have any number.
    circles,
    squares,
    shading,
    dots,
    /// Along the cells or against them: a line with a head, or outside the grid a sign.
    own_arrow,
    back_arrow,
    /// A small arrow in the first cell, towards the next.
    pointer,
    diamonds,
    /// These lie along the edge between each two cells. A door opens towards the later one.
    walls,
    doors,
  };

  Style style = Style::none;
  std::string_view colour{};
  /// Written before the value, to tell this kind from others of its style.
  std::string_view prefix{};
  /// What the rule's sentences call that colour, if they name it.
  std::string_view colour_word{};
};

/// A shape that a setter may name, with its usual colour.
struct ShapeWord {
  std::string_view word;
  Look look;
};

inline constexpr auto shape_words = std::to_array<ShapeWord>({
    {"line", {Look::Style::line, "#A0A0A0"}},
    {"cage", {Look::Style::cage, "#000000"}},
    {"dot", {Look::Style::dots, "#A0A0A0"}},
    {"circle", {Look::Style::circles, "#555555"}},
    {"square", {Look::Style::squares, "#555555"}},
    {"diamond", {Look::Style::diamonds, "#555555"}},
    {"shade", {Look::Style::shading, "#A0A0A0"}},
    {"outside", {Look::Style::none, "#000000"}},
    {"arrow", {Look::Style::own_arrow, "#555555"}},
    {"back-arrow", {Look::Style::back_arrow, "#555555"}},
    {"pointer", {Look::Style::pointer, "#000000"}},
    {"thermo", {Look::Style::thermometer, "#CFCFCF"}},
    {"between", {Look::Style::line_between_circles, "#8A8A8A"}},
    {"wall", {Look::Style::walls, "#000000"}},
    {"door", {Look::Style::doors, "#9A6A3C"}},
});

/// The look of one of those words, for a clue in the grid or outside it.
Look look_called(std::string_view word, bool is_outside);

/// How a setter wants something drawn, on a `looks:` or `restyle:` line. What is not set stays as
/// usual. Sizes are in cells.
struct Styling {
  /// One of the `shape_words`, or empty.
  std::string shape{};
  std::optional<std::string> colour{};
  std::optional<std::string> fill{};
  std::optional<std::string> outline{};
  /// The colour of the label.
  std::optional<std::string> ink{};
  /// Of a line, or else of an outline.
  std::optional<double> width{};
  /// Of a shape, or else of the label.
  std::optional<double> size{};
  /// Written in the place of the value, for which {} stands.
  std::optional<std::string> label{};
  bool is_hidden = false;

  /// Takes over all that the other has set.
  void update(const Styling& other);

  friend bool operator==(const Styling&, const Styling&) = default;
};

/// How f-puzzles JSON spells a rule.
struct FpuzzlesKey {
  enum class Form {
    flag,      ///< `key: true`
    negative,  ///< An item of the list `negative`.
    entries,   ///< A list of objects, laid out by the rule's shape.
    cells,     ///< The same, but one object has many one-cell clues.
  };

  /// Empty if f-puzzles does not have the rule.
  std::string_view key{};
  Form form = Form::entries;
  /// Set for rules that only user scripts know, whose drawings carry it as `fromConstraint`.
  std::string_view tag{};
};

}  // namespace nobodyhome
