#pragma once

#include <memory>

#include "solver_driver/sat/trail.hpp"

namespace nobodyhome {

/// A literal that a constraint forces. If it is false, the constraint fails.
struct Inference {
  Literal literal = never;
  /// What its propagator needs to know to explain it.
  int subject = 0;
  int detail = 0;
};
using Inferences = std::vector<Inference>;

/// A trail as it was when it had so many literals.
struct Past {
  const Trail& trail;
  std::size_t length;

  [[nodiscard]] bool is_true(Literal literal) const {
    return trail.is_true(literal) && trail.place_of(literal) < length;
  }
  [[nodiscard]] bool is_false(Literal literal) const { return is_true(~literal); }
};

/// Reasons on one lazy constraint, and gives a clause for an inference only when that is asked for,
/// as in Ohrimenko, Stuckey and Codish, "Propagation via lazy clause generation" (2009). It keeps
/// no state between calls, so backtracking costs nothing.
class Propagator {
 public:
  virtual ~Propagator() = default;

  /// It has nothing new to infer until one of these becomes true.
  [[nodiscard]] virtual Literals triggers() const = 0;
  /// Adds literals that are forced and not yet true. Once all its variables have values, it finds
  /// any failure. Returns a measure of its work.
  virtual std::size_t propagate(const Trail& trail, Inferences& found) = 0;
  /// Adds literals that were false when it made the inference, so that the constraint implies the
  /// clause of these and the inference's own.
  virtual void explain(Past past, const Inference& inference, Literals& causes) = 0;
};

/// The constraint must outlive its propagator.
std::unique_ptr<Propagator> propagator_for(const LazyPiece& piece);

}  // namespace nobodyhome
