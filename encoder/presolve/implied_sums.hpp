#pragma once

#include "encoder/model/differences.hpp"

namespace nobodyhome {

/// Adds the sums that follow from known sums and whole houses together, which a SAT solver is slow
/// to find by itself: a setter's "innies and outies". Each binds only under the conditions of the
/// sums that it rests on.
void add_implied_sums(Model& model, const Differences& differences);

}  // namespace nobodyhome
