#pragma once

#include "encoder/base/cancellation.hpp"
#include "solver_driver/explain/finding.hpp"

namespace nobodyhome::explain {

/// The name of a known pattern, or else of the one rule that it applies, or of its sort.
std::string technique_of(const Finding& finding, const Premises& premises);

/// Sentences that say what follows and why, given the notes before it. Throws Stopped.
std::string text_of(const Finding& finding, Premises& premises, const Notes& notes,
                    const Cancellation& cancellation);

}  // namespace nobodyhome::explain
