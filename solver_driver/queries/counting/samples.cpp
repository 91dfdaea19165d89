#include "solver_driver/queries/counting/samples.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace nobodyhome {

void Samples::add(double log_weight) {
  Samples one;
  one.size_ = 1;
  if (log_weight != miss) {
    one.hits_ = 1;
    one.largest_ = log_weight;
    one.sum_ = one.sum_of_squares_ = 1;
  }
  add(one);
}

void Samples::add(const Samples& others) {
  const double largest = std::max(largest_, others.largest_);
  const double ours = std::pow(10, largest_ - largest);
  const double theirs = std::pow(10, others.largest_ - largest);
  size_ += others.size_;
  hits_ += others.hits_;
  largest_ = largest;
  sum_ = sum_ * ours + others.sum_ * theirs;
  sum_of_squares_ = sum_of_squares_ * ours * ours + others.sum_of_squares_ * theirs * theirs;
}

std::optional<double> Samples::mean() const {
  if (hits_ == 0) return std::nullopt;
  return largest_ + std::log10(sum_ / static_cast<double>(size_));
}

std::optional<Interval> Samples::interval() const {
  constexpr double standard_score = 1.96;
  // Kish's effective sample size.
  if (hits_ == 0 || sum_ * sum_ / sum_of_squares_ < fewest_effective) return std::nullopt;
  const auto size = static_cast<double>(size_);
  const double middle = largest_ + std::log10(sum_ / size);
  const double relative_error =
      std::sqrt(std::max(sum_of_squares_ / (sum_ * sum_) - 1 / size, 0.0));
  const double margin = standard_score * relative_error / std::log(10);
  // The weights have a long tail, so the high end allows for one more as large as the largest.
  return Interval{middle - margin, middle, middle + margin + std::log10(1 + 1 / sum_)};
}

std::string rounded_count(double logarithm) {
  int exponent = static_cast<int>(std::floor(logarithm));
  double figures = std::round(std::pow(10, logarithm - exponent + 2));
  if (figures >= 1000) {
    figures /= 10;
    ++exponent;
  }
  return exponent < 6 ? fmt::format("{:.0f}", figures * std::pow(10, exponent - 2))
                      : fmt::format("{:.2f}e{}", figures / 100, exponent);
}

std::string in_words(const Samples& samples) {
  const std::optional<Interval> interval = samples.interval();
  return interval ? fmt::format("about {} in all", rounded_count(interval->middle))
                  : "no estimate yet";
}

}  // namespace nobodyhome
