#pragma once

#include "encoder/formats/goals.hpp"
#include "solver_driver/api/invocation.hpp"
#include "solver_driver/explain/finding.hpp"

namespace nobodyhome::api {

/// The candidates that these leave out.
Literals ruled_out_by(const std::vector<Goal>& goals, const Variables& variables);

/// The digits, pencil marks and marks on unknowns in the request's `state`, if it has one. Throws
/// InputError.
std::vector<Goal> marks_in(const Invocation& invocation);

}  // namespace nobodyhome::api
