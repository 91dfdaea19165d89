#pragma once

#include <algorithm>
#include <array>
#include <initializer_list>
#include <optional>
#include <string_view>

namespace nobodyhome {

/// A way to make a formula smaller or stronger, or to do without one, that keeps the solutions.
enum class Pass {
  domains,
  innies,
  sum_groups,
  sum_combinations,
  pieces,
  regions,
  lazy_pieces,
  filters
};

inline constexpr auto pass_names =
    std::to_array<std::string_view>({"domains", "innies", "sum-groups", "sum-combinations",
                                     "pieces", "regions", "lazy-pieces", "filters"});

constexpr std::optional<Pass> pass_called(std::string_view name) {
  const auto found = std::ranges::find(pass_names, name);
  if (found == pass_names.end()) return std::nullopt;
  return static_cast<Pass>(found - pass_names.begin());
}

class Passes {
 public:
  constexpr Passes() = default;
  constexpr Passes(std::initializer_list<Pass> passes) {
    for (const Pass pass : passes) bits_ |= bit(pass);
  }
  static constexpr Passes all() { return Passes((1U << pass_names.size()) - 1); }

  [[nodiscard]] constexpr bool has(Pass pass) const { return (bits_ & bit(pass)) != 0; }
  [[nodiscard]] constexpr Passes with(Pass pass) const { return Passes(bits_ | bit(pass)); }
  [[nodiscard]] constexpr Passes without(Pass pass) const { return Passes(bits_ & ~bit(pass)); }

  [[nodiscard]] constexpr Passes among(Passes others) const { return Passes(bits_ & others.bits_); }

  friend constexpr bool operator==(Passes, Passes) = default;

 private:
  explicit constexpr Passes(unsigned bits) : bits_(bits) {}
  static constexpr unsigned bit(Pass pass) { return 1U << static_cast<unsigned>(pass); }

  unsigned bits_ = 0;
};

}  // namespace nobodyhome
