#include "solver_driver/report/counting.hpp"

#include <fmt/format.h>

#include "encoder/base/strings.hpp"

namespace nobodyhome::report {

std::string count_report(const Context& context, Tally tally, Part part,
                         std::optional<std::uint64_t> limit) {
  std::string text = counted(tally.solutions, "solution");
  if (part.count > 1) text += fmt::format(" in part {}/{}", part.index, part.count);
  if (!tally.complete)
    text = fmt::format(
        "at least {} ({})", text,
        tally.solutions == limit ? "incomplete: the limit was reached" : context.incomplete);
  return context.heading() + text + '\n' + context.as_classic_or("");
}

std::string estimate_report(const Context& context, const Estimate& estimate) {
  const std::string seen = counted(estimate.tally.solutions, "solution");
  if (estimate.tally.complete) return fmt::format("{}exactly {}\n", context.heading(), seen);
  const auto figure = [&](double logarithm) {
    return rounded_count(estimate.at_least_those_counted(logarithm));
  };
  const std::optional<double> mean = estimate.samples.mean();
  if (const std::optional<Interval> interval = estimate.samples.interval()) {
    return fmt::format("{}about {} solutions (95% interval: {} to {})\n", context.heading(),
                       figure(mean.value()), figure(interval->low), figure(interval->high));
  }
  return fmt::format(
      "{}no estimate that can be trusted; {} counted{}\n", context.heading(), seen,
      mean ? ", and the samples suggest " + figure(*mean) + ", which may be far too low" : "");
}

}  // namespace nobodyhome::report
