#include "solver_driver/queries/counting/estimate.hpp"

#include <cmath>

#include "encoder/base/team.hpp"
#include "solver_driver/queries/counting/sampler.hpp"
#include "solver_driver/sat/portfolio.hpp"

namespace nobodyhome {
namespace {

using Seconds = std::chrono::duration<double>;

void sample(const Puzzle& puzzle, const Formula& formula, int jobs, Random& random,
            const Cancellation& cancellation, Samples& samples) {
  std::vector<Samples> shares(portfolio_size_for(formula.cnf, jobs));
  const std::uint64_t seed = random.next();
  std::atomic<bool> failed = false;
  run_team(static_cast<int>(shares.size()), failed, [&](int member) {
    if (cancellation.should_stop()) return;
    Sampler sampler(puzzle, formula, seed + member, cancellation.for_worker(failed));
    while (sampler.add_to(shares[member])) {
      if (member == 0 && cancellation.on_progress)
        cancellation.report_progress(in_words(shares[member]));
    }
  });
  for (const Samples& share : shares) samples.add(share);
}

}  // namespace

Estimate estimate(const Puzzle& puzzle, Seconds time, std::uint64_t seed, const Effort& effort,
                  const Cancellation& cancellation) {
  const Cancellation whole = cancellation.limited_to(time);
  const auto encoded =
      unless_stopped([&] { return encode_reduced(puzzle, {}, effort.passes, whole); });
  if (!encoded) return {};
  const Formula& formula = *encoded;
  Random random(seed);
  Estimate result;
  const auto count_for = [&](Seconds share) {
    const Tally tally = count(puzzle, formula, {.effort = effort}, whole.limited_to(share));
    if (tally.complete || tally.solutions > result.tally.solutions) result.tally = tally;
    return tally.complete;
  };

  const Seconds trial = std::min(time / 20, Seconds(1));
  if (count_for(trial)) return result;
  sample(puzzle, formula, effort.jobs, random, whole.limited_to(3 * trial), result.samples);

  // With too few samples, the solutions may be few and hard to find.
  const double within_reach =
      2 * static_cast<double>(result.tally.solutions + 1000) * (time / trial);
  const std::optional<Interval> early = result.samples.interval();
  const bool seems_few = result.samples.mean().value_or(0) < std::log10(within_reach);
  if (seems_few && count_for(early ? time : time / 2)) return result;
  sample(puzzle, formula, effort.jobs, random, whole, result.samples);
  return result;
}

}  // namespace nobodyhome
