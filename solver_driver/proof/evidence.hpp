#pragma once

#include <cstdio>

#include "encoder/base/cancellation.hpp"
#include "encoder/formats/read.hpp"
#include "encoder/formula/formula.hpp"
#include "nobodyhome/verdict.hpp"

// What `prove` and `verify` agree on.
namespace nobodyhome {

/// Those that make clauses, and that a hard proof may rest on without proving them.
inline constexpr Passes provable_passes{Pass::innies, Pass::sum_groups, Pass::sum_combinations,
                                        Pass::pieces, Pass::regions};

/// The formula that is unsatisfiable if the puzzle has no other solutions than these.
Formula formula_to_refute(const Puzzle& puzzle, const std::vector<Solution>& solutions,
                          Passes passes, const Cancellation& cancellation);

struct Provable {
  Formula formula;
  Passes passes;
};

/// That formula with the plain passes, if it is soon refuted. Otherwise also with each pass that is
/// allowed and provable, and changes it. Throws Stopped.
Provable provable_formula(const Puzzle& puzzle, const std::vector<Solution>& solutions,
                          Passes allowed, const Cancellation& cancellation);

/// Of those beyond the plain ones.
std::vector<std::string> names_of_further(Passes passes);

/// Writes the formula and CaDiCaL's refutation of it. Returns false if it has a model. Throws
/// Stopped. The caller must look for errors on the streams.
bool write_evidence(const Reading& reading, const Formula& formula, std::FILE* dimacs,
                    std::FILE* proof, const Cancellation& cancellation);

}  // namespace nobodyhome
