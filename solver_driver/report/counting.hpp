#pragma once

#include "solver_driver/queries/counting/estimate.hpp"
#include "solver_driver/report/context.hpp"

namespace nobodyhome::report {

/// `limit` is the one that was asked for, if any.
std::string count_report(const Context& context, Tally tally, Part part,
                         std::optional<std::uint64_t> limit);
std::string estimate_report(const Context& context, const Estimate& estimate);

}  // namespace nobodyhome::report
