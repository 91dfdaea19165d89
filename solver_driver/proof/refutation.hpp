#pragma once

#include "encoder/base/cancellation.hpp"
#include "encoder/cnf/cnf.hpp"
#include "solver_driver/proof/clause_reader.hpp"

namespace nobodyhome {

/// Checks that the proof refutes the formula, and that the formula is clause for clause `expected`
/// unless that is null. Returns the formula's header. Throws Rejected, or Stopped.
ClauseReader::Header check_refutation(ClauseReader formula, ClauseReader proof, const Cnf* expected,
                                      const Cancellation& cancellation);

}  // namespace nobodyhome
