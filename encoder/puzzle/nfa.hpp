#pragma once

#include <vector>

namespace nobodyhome {

/// A nondeterministic automaton with no empty moves. The lowest digit is symbol 0.
struct Nfa {
  static constexpr int max_states = 1 << 16;

  struct Move {
    int symbol;
    int target;
  };
  struct State {
    bool starts = false;
    bool accepts = false;
    std::vector<Move> moves{};
  };

  std::vector<State> states;
};

}  // namespace nobodyhome
