#pragma once

#include <string_view>

namespace nobodyhome {

/// How a kind of clue is drawn. A clue's value is written on it unless it is the usual one.
struct Look {
  enum class Style {
    none,
    digit,
    small_digits,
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
  };

  Style style = Style::none;
  std::string_view colour{};
  /// Written before the value, to tell this kind from others of its style.
  std::string_view prefix{};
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
