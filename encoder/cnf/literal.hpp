#pragma once

#include <compare>
#include <cstdint>
#include <vector>

namespace nobodyhome {

/// A variable or its negation. Variable 0 is the constant true, so that encoders need no special
/// cases at the ends of a range.
class Literal {
 public:
  static constexpr Literal of_variable(int variable) { return Literal(2 * variable); }
  static constexpr Literal of_index(std::uint32_t index) { return Literal(index); }
  static constexpr Literal constant(bool value) { return Literal(value ? 0 : 1); }
  static constexpr Literal from_dimacs(int number) {
    return number < 0 ? ~of_variable(-number) : of_variable(number);
  }

  [[nodiscard]] constexpr int variable() const { return static_cast<int>(code_ / 2); }
  [[nodiscard]] constexpr bool negated() const { return code_ % 2 == 1; }
  [[nodiscard]] constexpr int dimacs() const { return negated() ? -variable() : variable(); }
  /// A dense position for tables that hold both signs.
  [[nodiscard]] constexpr std::uint32_t index() const { return code_; }

  constexpr Literal operator~() const { return Literal(code_ ^ 1U); }
  friend constexpr auto operator<=>(Literal, Literal) = default;

 private:
  explicit constexpr Literal(std::uint32_t code) : code_(code) {}
  std::uint32_t code_;
};

inline constexpr Literal always = Literal::constant(true);
inline constexpr Literal never = Literal::constant(false);

using Literals = std::vector<Literal>;

}  // namespace nobodyhome
