#pragma once

#include "encoder/model/constraints.hpp"

namespace nobodyhome {

/// The subset construction, done only as far as it is needed. The values must lie in the range.
Automaton determinised(Vars vars, Range values, Automaton::Nondeterministic original);

}  // namespace nobodyhome
