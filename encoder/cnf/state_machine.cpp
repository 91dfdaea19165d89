#include "encoder/cnf/state_machine.hpp"

#include <algorithm>

namespace nobodyhome {
namespace {

using States = std::vector<int>;  // Sorted.

std::optional<int> move(const Cnf& cnf, const StateMachine& machine, int step, int state,
                        int choice) {
  if (cnf.is_false(machine.steps[step][choice])) return std::nullopt;
  return machine.next(step, state, choice);
}

// The states before each step, and after the last, that lie on some complete run.
std::vector<States> live_states(Cnf& cnf, const StateMachine& machine) {
  // A move is looked at three times, sorted and searched for: as much work as this many literals.
  constexpr std::size_t cost_of_a_move = 16;
  const int steps = static_cast<int>(machine.steps.size());
  std::vector<States> live(steps + 1);
  live[0] = {0};
  for (int step = 0; step < steps; ++step) {
    const int choices = static_cast<int>(machine.steps[step].size());
    cnf.charge(cost_of_a_move * live[step].size() * choices);
    States& after = live[step + 1];
    for (const int state : live[step]) {
      for (int choice = 0; choice < choices; ++choice) {
        if (const auto next = move(cnf, machine, step, state, choice)) after.push_back(*next);
      }
    }
    std::ranges::sort(after);
    after.erase(std::unique(after.begin(), after.end()), after.end());
  }
  for (int step = steps - 1; step >= 0; --step) {
    std::erase_if(live[step], [&](int state) {
      for (int choice = 0; choice < std::ssize(machine.steps[step]); ++choice) {
        const auto next = move(cnf, machine, step, state, choice);
        if (next && std::ranges::binary_search(live[step + 1], *next)) return false;
      }
      return true;
    });
  }
  return live;
}

// Ties the literals of the states before one step to new ones for the states after it.
Literals encode_step(Cnf& cnf, const StateMachine& machine, int step,
                     const std::vector<States>& live, const Literals& before) {
  const Literals& choices = machine.steps[step];
  const States& targets = live[step + 1];
  Literals after;
  std::vector<Literals> ways_in;
  for (std::size_t i = 0; i < targets.size(); ++i) {
    after.push_back(targets.size() == 1 ? always : cnf.new_variable());
    ways_in.push_back({~after.back()});
  }
  std::vector<Literals> allowed_from;
  for (const Literal choice : choices) allowed_from.push_back({~choice});

  Literals ways_out;
  for (std::size_t from = 0; from < before.size(); ++from) {
    ways_out.assign({~before[from]});
    for (int choice = 0; choice < std::ssize(choices); ++choice) {
      const auto next = move(cnf, machine, step, live[step][from], choice);
      const auto to = next ? std::ranges::lower_bound(targets, *next) : targets.end();
      if (to == targets.end() || *to != *next) {
        cnf.add({~before[from], ~choices[choice]});
        continue;
      }
      const Literal reached = after[to - targets.begin()];
      cnf.add({~before[from], ~choices[choice], reached});
      ways_out.push_back(reached);
      ways_in[to - targets.begin()].push_back(before[from]);
      allowed_from[choice].push_back(before[from]);
    }
    cnf.add(ways_out);
  }
  for (const Literals& clause : ways_in) cnf.add(clause);
  for (const Literals& clause : allowed_from) cnf.add(clause);
  return after;
}

}  // namespace

std::map<int, Literal> require_run(Cnf& cnf, const StateMachine& machine) {
  const std::vector<States> live = live_states(cnf, machine);
  if (live.front().empty()) {
    cnf.add({never});
    return {};
  }
  Literals current{always};
  for (int step = 0; step < std::ssize(machine.steps); ++step) {
    current = encode_step(cnf, machine, step, live, current);
  }
  std::map<int, Literal> ends;
  for (std::size_t i = 0; i < current.size(); ++i) ends.emplace(live.back()[i], current[i]);
  return ends;
}

}  // namespace nobodyhome
