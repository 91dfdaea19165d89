#pragma once

#include "encoder/base/random.hpp"
#include "solver_driver/queries/counting/samples.hpp"
#include "solver_driver/search/solution_enumerator.hpp"

namespace nobodyhome {

/// Knuth's estimator of a search tree. Each sample fills cells at random, and counts the rest
/// exactly once that is cheap. Its weight is that count over the chance of its choices. What
/// earlier samples teach changes only the chances, so each is unbiased. The puzzle and its formula
/// must outlive it.
class Sampler {
 public:
  Sampler(const Puzzle& puzzle, const Formula& formula, std::uint64_t seed,
          const Cancellation& cancellation);

  /// Adds one sample. Returns false if the cancellation stopped it.
  bool add_to(Samples& samples);

 private:
  std::optional<std::uint64_t> count_within(std::uint64_t ticks);
  double take_one_of(const std::vector<Way>& ways);

  SolutionEnumerator enumerator_;
  Cancellation cancellation_;
  Random random_;
  Literals cube_;
  /// The logarithm of the weight from which counting is tried.
  double deep_enough_ = std::numeric_limits<double>::infinity();
};

}  // namespace nobodyhome
