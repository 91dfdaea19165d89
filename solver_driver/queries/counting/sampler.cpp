#include "solver_driver/queries/counting/sampler.hpp"

#include <cmath>

namespace nobodyhome {

Sampler::Sampler(const Puzzle& puzzle, const Formula& formula, std::uint64_t seed,
                 const Cancellation& cancellation)
    : enumerator_(puzzle, formula, {.patience = 100}, cancellation, Enumerator::Order::steady),
      cancellation_(cancellation),
      random_(seed) {}

// Nothing if it takes more work than that.
std::optional<std::uint64_t> Sampler::count_within(std::uint64_t ticks) {
  const std::uint64_t start = enumerator_.ticks();
  for (std::uint64_t found = 0; enumerator_.ticks() - start <= ticks; ++found) {
    const Outcome outcome = enumerator_.next_if_easy();
    if (outcome == Outcome::unsatisfiable) return found;
    if (outcome == Outcome::unknown) break;
    if (found == 0) enumerator_.solution();
  }
  return std::nullopt;
}

// Returns the logarithm of one over its chance. A way that decides less tends to have more
// solutions; the floor bounds the weight where that misleads.
double Sampler::take_one_of(const std::vector<Way>& ways) {
  constexpr double slope = 0.04;
  constexpr double floor = 0.1;
  const int fewest = std::ranges::min(ways, {}, &Way::decided).decided;
  const auto merit = [&](Way way) { return floor + std::exp(slope * (fewest - way.decided)); };
  double total = 0;
  for (const Way way : ways) total += merit(way);
  double point = total * random_.fraction();
  auto chosen = ways.begin();
  for (; chosen + 1 != ways.end() && point >= merit(*chosen); ++chosen) point -= merit(*chosen);
  cube_.push_back(chosen->literal);
  return std::log10(total / merit(*chosen));
}

bool Sampler::add_to(Samples& samples) {
  const std::uint64_t start = enumerator_.ticks();
  cube_.clear();
  double weight = 0;
  double next_try = deep_enough_;
  std::optional<std::uint64_t> rest;
  bool overran = false;
  while (!rest) {
    enumerator_.restrict_to(cube_);
    const std::vector<Way> ways = enumerator_.fork();
    if (ways.empty()) {
      rest = count_within(std::numeric_limits<std::uint64_t>::max());
    } else if (weight >= next_try) {
      rest = count_within((enumerator_.ticks() - start) / 3);
      overran = overran || !rest;
      next_try = weight + 1;
    } else {
      weight += take_one_of(ways);
    }
    if (cancellation_.should_stop()) return false;
  }
  // This settles where one try in five overruns.
  constexpr double step = 0.05;
  if (std::isinf(deep_enough_)) deep_enough_ = weight;
  deep_enough_ = std::max(deep_enough_ + (overran ? 4 * step : -step), 0.0);
  samples.add(*rest == 0 ? Samples::miss : weight + std::log10(static_cast<double>(*rest)));
  return true;
}

}  // namespace nobodyhome
