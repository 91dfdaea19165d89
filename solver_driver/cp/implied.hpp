#pragma once

#include "encoder/model/passes.hpp"
#include "solver_driver/cp/filter.hpp"

namespace nobodyhome::cp {

/// Adds filters that follow from the houses and the sums of the model.
void add_implied_filters(const Model& model, const Differences& differences, Passes passes,
                         const Store& store, std::vector<FilterPtr>& filters);

}  // namespace nobodyhome::cp
