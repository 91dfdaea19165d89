#pragma once

#include "encoder/model/model.hpp"

// Any constraint as an automaton that reads only cells, which is the most general clue of ISS.

namespace nobodyhome::iss {

using Memory = std::vector<int>;

/// A deterministic automaton that remembers a few numbers.
struct Walker {
  Vars vars;
  Memory start;
  /// False if no values can follow that make the constraint hold.
  std::function<bool(int step, Memory&, int value)> read;
  std::function<bool(const Memory&)> holds;
};

inline bool passes_test(Truth test, int value) {
  return (test.test == Truth::Test::equals ? value == test.value : value >= test.value) !=
         test.negated;
}

/// The first `cells` variables of the model are cells. Any others are replaced by their
/// definitions. Throws InputError if that cannot be done.
Walker walker_on_cells(Model& model, const Kind& kind, int cells);

/// Numbers the memories. Unless `wanted`, it accepts where the constraint fails.
Automaton numbered(const Walker& walker, bool wanted);

}  // namespace nobodyhome::iss
