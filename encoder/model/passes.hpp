#pragma once

#include <array>
#include <initializer_list>
#include <string_view>

namespace nobodyhome {

/// A way to make a formula smaller or stronger that keeps its solutions.
enum class Pass { domains, innies, sum_groups, sum_combinations, pieces, regions, lazy_pieces };

inline constexpr auto pass_names = std::to_array<std::string_view>(
    {"domains", "innies", "sum-groups", "sum-combinations", "pieces", "regions", "lazy-pieces"});

class Passes {
 public:
  constexpr Passes() = default;
  constexpr Passes(std::initializer_list<Pass> passes) {
    for (const Pass pass : passes) bits_ |= bit(pass);
  }
  static constexpr Passes all() { return Passes((1U << pass_names.size()) - 1); }

  [[nodiscard]] constexpr bool has(Pass pass) const { return (bits_ & bit(pass)) != 0; }
  [[nodiscard]] constexpr Passes without(Pass pass) const { return Passes(bits_ & ~bit(pass)); }

  [[nodiscard]] constexpr Passes among(Passes others) const { return Passes(bits_ & others.bits_); }

  friend constexpr bool operator==(Passes, Passes) = default;

 private:
  explicit constexpr Passes(unsigned bits) : bits_(bits) {}
  static constexpr unsigned bit(Pass pass) { return 1U << static_cast<unsigned>(pass); }

  unsigned bits_ = 0;
};

}  // namespace nobodyhome
