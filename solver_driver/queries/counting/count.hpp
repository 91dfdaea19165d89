#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "encoder/base/cancellation.hpp"
#include "encoder/formula/formula.hpp"
#include "nobodyhome/solution.hpp"
#include "solver_driver/queries/counting/parts.hpp"
#include "solver_driver/search/effort.hpp"

namespace nobodyhome {

/// The re-check takes longer than finding a solution, so each job re-checks only its first so many,
/// and after them one in `recheck_interval`.
inline constexpr std::uint64_t always_rechecked = 1000;
inline constexpr std::uint64_t recheck_interval = 64;

struct CountRequest {
  std::optional<std::uint64_t> limit{};
  Part part{};
  Effort effort{};
  bool recheck_all = false;
  /// Sees each solution, re-checked. To keep their order the same, the count then has one job.
  std::function<void(const Solution&)> on_solution{};
};

struct Tally {
  std::uint64_t solutions = 0;
  bool complete = false;

  [[nodiscard]] bool is_none() const { return complete && solutions == 0; }
  [[nodiscard]] bool is_just_one() const { return complete && solutions == 1; }
};

/// Progress that is watched for long includes an estimate of the total.
Tally count(const Puzzle& puzzle, const CountRequest& request = {},
            const Cancellation& cancellation = {});
/// The same, where the puzzle's formula is at hand.
Tally count(const Puzzle& puzzle, const Formula& formula, const CountRequest& request,
            const Cancellation& cancellation);

}  // namespace nobodyhome
