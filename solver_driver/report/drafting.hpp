#pragma once

#include "solver_driver/queries/drafting/fix.hpp"
#include "solver_driver/queries/drafting/redundant.hpp"
#include "solver_driver/queries/drafting/suggest.hpp"
#include "solver_driver/queries/drafting/why.hpp"
#include "solver_driver/report/context.hpp"

namespace nobodyhome::report {

/// These two go below the heading.
std::string why_report(const Context& context, const Conflict& conflict);
std::string fix_report(const Context& context, const Fix& fix);

/// `minimized` is the text of the puzzle that is left, if that was asked for.
std::string redundant_report(const Context& context, const Redundancy& result,
                             const std::optional<std::string>& minimized);
/// `left_out` is the number of further values that fit a clue with ?.
std::string suggest_report(const Context& context, const Suggestions& found, bool is_a_question,
                           std::size_t left_out);

}  // namespace nobodyhome::report
