#pragma once

#include "solver_driver/fog/play.hpp"
#include "solver_driver/report/context.hpp"

namespace nobodyhome::report {

/// There is a play only if the verdict is that the puzzle is unique.
std::string fog_report(const Context& context, const Verdict& verdict, const fog::Play& play);

}  // namespace nobodyhome::report
