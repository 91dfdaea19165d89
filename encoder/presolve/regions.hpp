#pragma once

#include "encoder/model/model.hpp"

namespace nobodyhome {

/// Where labels cut a graph into connected regions of one size, says the same again in terms of
/// which two nodes share a region. What a solver learns of those holds for every label at once.
void add_shared_regions(Model& model);

}  // namespace nobodyhome
