#pragma once

#include "encoder/model/model.hpp"

namespace nobodyhome {

/// Whether the two lie in one graph and can have no node in common.
bool are_apart(const Model& model, const Connected& a, const Connected& b);

/// Tells each connected piece the size that a count of the same nodes gives it, and adds that two
/// pieces in the plane with no node in common cannot cross.
void strengthen_pieces(Model& model);

}  // namespace nobodyhome
