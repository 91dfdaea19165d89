#pragma once

#include "encoder/formats/goals.hpp"
#include "encoder/formula/variables.hpp"
#include "solver_driver/api/invocation.hpp"

namespace nobodyhome::api {

/// The candidates that these leave out.
Literals ruled_out_by(const std::vector<Goal>& goals, const Variables& variables);

/// The digits, pencil marks and marks on unknowns in the request's `state`, if it has one. Throws
/// InputError.
std::vector<Goal> marks_in(const Invocation& invocation);

}  // namespace nobodyhome::api
