#pragma once

#include "encoder/model/model.hpp"

namespace nobodyhome {

/// What a model says of its first variables, in a form that can be compared with another's.
struct Fingerprint {
  /// A hash of the ranges of those variables.
  std::uint64_t ranges = 0;
  /// For each source of constraints, a hash of what they mean. It does not depend on the order of
  /// the sources, or on the numbers of later variables. They are sorted.
  std::vector<std::uint64_t> parts{};

  /// Whether this model has every constraint of the other, and so no solution that the other lacks.
  [[nodiscard]] bool implies(const Fingerprint& other) const;
};

/// None if the model's tables are too large to go through. Throws Stopped.
std::optional<Fingerprint> fingerprint_of(const Model& model, int first_variables);

}  // namespace nobodyhome
