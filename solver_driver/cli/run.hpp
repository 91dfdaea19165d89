#pragma once

#include <span>
#include <string>

#include "solver_driver/cli/console.hpp"

namespace nobodyhome::cli {

/// The whole program as a function. Takes the arguments after its name; returns the exit status.
int run(std::span<const std::string> arguments, const Streams& streams);

}  // namespace nobodyhome::cli
