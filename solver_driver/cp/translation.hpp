#pragma once

#include "encoder/model/passes.hpp"
#include "solver_driver/cp/network.hpp"

namespace nobodyhome::cp {

/// The network of those solutions of the model in which `assumed` holds. The first `slots`
/// variables keep their numbers. The differences must cover no others, and must outlive it. There
/// is none if the model has something for which there is no filter. Throws Stopped.
std::optional<Network> network_of(const Model& model, int slots, const Differences& differences,
                                  Truth assumed, Passes passes);

}  // namespace nobodyhome::cp
