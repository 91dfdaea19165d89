#pragma once

#include <functional>

#include "encoder/cnf/cnf.hpp"

namespace nobodyhome {

/// Says whether other clauses already forbid two of the literals, given their places, together.
using AlreadyApart = std::function<bool(std::size_t, std::size_t)>;

void at_most_one(Cnf& cnf, Clause literals, const AlreadyApart& apart = {});
void exactly_one(Cnf& cnf, Clause literals);
void equivalent(Cnf& cnf, Literal a, Literal b);

}  // namespace nobodyhome
