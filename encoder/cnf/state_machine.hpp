#pragma once

#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "encoder/cnf/cnf.hpp"

namespace nobodyhome {

/// A machine that starts in state 0 and reads one choice at each step.
struct StateMachine {
  /// For each step its choices, of which other clauses make exactly one true.
  std::vector<Literals> steps;
  /// The state after a choice, or nothing if the choice is forbidden there.
  std::function<std::optional<int>(int step, int state, int choice)> next;
};

/// Requires the machine to get through all its steps. Returns a literal for each state that it can
/// end in; the one that it does end in is forced true.
std::map<int, Literal> require_run(Cnf& cnf, const StateMachine& machine);

}  // namespace nobodyhome
