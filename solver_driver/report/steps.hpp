#pragma once

#include "solver_driver/explain/steps.hpp"
#include "solver_driver/report/context.hpp"

namespace nobodyhome::report {

std::string step_line(const explain::Deduction& step);
/// What follows the last step.
std::string walk_ending(const Context& context, const explain::Walk& walk);
std::string rating_report(const Context& context, const explain::Walk& walk);
/// The same on one line, as in a batch.
std::string rating_record(const Context& context, const explain::Walk& walk);
/// This goes below the heading. Unless `in_full`, it says only where to look.
std::string hint_report(const Context& context, const explain::Hint& hint, bool in_full);

}  // namespace nobodyhome::report
