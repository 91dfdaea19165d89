#pragma once

#include <cstdio>

#include "encoder/base/cancellation.hpp"
#include "encoder/formats/read.hpp"
#include "encoder/formula/formula.hpp"
#include "nobodyhome/verdict.hpp"

// What `prove` and `verify` agree on.
namespace nobodyhome {

/// The formula that is unsatisfiable if the puzzle has no other solutions than these.
Formula formula_to_refute(const Puzzle& puzzle, const std::vector<Solution>& solutions,
                          const Cancellation& cancellation);

/// Writes the formula and CaDiCaL's refutation of it. Returns false if it has a model. Throws
/// Stopped. The caller must look for errors on the streams.
bool write_evidence(const Reading& reading, const Formula& formula, std::FILE* dimacs,
                    std::FILE* proof, const Cancellation& cancellation);

}  // namespace nobodyhome
