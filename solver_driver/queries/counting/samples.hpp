#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>

namespace nobodyhome {

/// Counts can be too large for a double, so these are their logarithms to base 10.
struct Interval {
  double low;
  double middle;
  double high;
};

/// Independent weights, each of which has the number of solutions as its expected value.
class Samples {
 public:
  /// The logarithm of a weight of 0.
  static constexpr double miss = -std::numeric_limits<double>::infinity();

  /// An interval needs as many samples of equal weight.
  static constexpr int fewest_effective = 30;

  void add(double log_weight);
  void add(const Samples& others);

  [[nodiscard]] std::uint64_t size() const { return size_; }
  [[nodiscard]] std::uint64_t hits() const { return hits_; }
  /// The logarithm of their mean. Nothing if all missed.
  [[nodiscard]] std::optional<double> mean() const;
  /// One that holds the true count 19 times in 20. Nothing if too few samples carry the weight.
  [[nodiscard]] std::optional<Interval> interval() const;

 private:
  std::uint64_t size_ = 0;
  std::uint64_t hits_ = 0;
  /// The logarithm of the largest weight, which is the unit of the sums.
  double largest_ = 0;
  double sum_ = 0;
  double sum_of_squares_ = 0;
};

/// A count to three figures, such as 1230 or 6.67e21, given its logarithm.
std::string rounded_count(double logarithm);
/// Such as "about 6.67e21 in all", or else that it is too soon to say.
std::string in_words(const Samples& samples);

}  // namespace nobodyhome
