#pragma once

#include "encoder/model/model.hpp"

namespace nobodyhome {

/// The variables with no definition on which a constraint depends, in the order of first mention.
Vars support_of(const Model& model, const Constraint& constraint);

}  // namespace nobodyhome
