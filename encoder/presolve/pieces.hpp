#pragma once

#include "encoder/model/model.hpp"

namespace nobodyhome {

/// Tells each connected piece the size that a count of the same nodes gives it, and adds that two
/// pieces in the plane with no node in common cannot cross.
void strengthen_pieces(Model& model);

}  // namespace nobodyhome
