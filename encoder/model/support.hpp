#pragma once

#include "encoder/model/model.hpp"

namespace nobodyhome {

/// The variables with no definition on which a constraint depends, in the order of first mention.
Vars support_of(const Model& model, const Constraint& constraint);

/// Whether it has no note of what other constraints make sure of, so that it can be taken from
/// them.
bool stands_alone(const Model& model, const Kind& kind);

/// The variables that a constraint or a definition names itself. Constants may be among them.
Vars vars_in(const Kind& kind);
Vars vars_in(const Definition& definition);

}  // namespace nobodyhome
