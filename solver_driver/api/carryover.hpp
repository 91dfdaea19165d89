#pragma once

#include "solver_driver/api/api.hpp"
#include "solver_driver/queries/candidates.hpp"

// The `carryover` of a request for candidates, and of its answer. A caller only hands them back.

namespace nobodyhome::api {

Message json_of(const Carryover& carryover);
/// An empty object stands for none yet. Throws InputError.
Carryover carryover_in(const Message& json);

}  // namespace nobodyhome::api
