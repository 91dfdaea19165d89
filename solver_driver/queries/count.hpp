#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "encoder/base/watch.hpp"
#include "nobodyhome/solution.hpp"
#include "solver_driver/queries/parts.hpp"

namespace nobodyhome {

struct CountRequest {
  std::optional<std::uint64_t> limit{};
  Part part{};
  int jobs = 1;
  /// Sees each solution, in an order that does not depend on `jobs`.
  std::function<void(const Solution&)> on_solution{};
};

struct Tally {
  std::uint64_t solutions = 0;
  bool complete = false;
};

Tally count(const Puzzle& puzzle, const CountRequest& request = {}, const Watch& watch = {});

}  // namespace nobodyhome
