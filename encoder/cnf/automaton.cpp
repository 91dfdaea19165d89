#include <unordered_map>

#include "encoder/cnf/kinds.hpp"

// An automaton is unrolled over its steps into a reduced decision diagram.

namespace nobodyhome {
namespace {

using State = Automaton::State;
constexpr int dead_end = -1;

// For each choice of a step, the node that it leads to in the next layer.
using Node = std::vector<int>;
using Layer = std::vector<Node>;

// Returns the states after the last step.
std::vector<State> unroll(Cnf& cnf, const std::vector<Choices>& steps, const Automaton& automaton,
                          std::vector<Layer>& layers) {
  // A move is hashed, stored and compared: as much work as this many literals.
  constexpr std::size_t cost_of_a_move = 8;
  std::vector<State> states{0};
  for (int step = 0; step < std::ssize(steps); ++step) {
    cnf.charge(cost_of_a_move * states.size() * steps[step].size());
    std::vector<State> after;
    std::unordered_map<State, int> numbers;
    Layer& layer = layers.emplace_back();
    for (const State state : states) {
      cnf.stop_check().after(cost_of_a_move * steps[step].size());
      Node& node = layer.emplace_back();
      for (const Choice& choice : steps[step]) {
        const auto next =
            cnf.is_false(choice.literal) ? std::nullopt : automaton.next(step, state, choice.value);
        if (next && numbers.try_emplace(*next, after.size()).second) after.push_back(*next);
        node.push_back(next ? numbers[*next] : dead_end);
      }
    }
    states = std::move(after);
  }
  return states;
}

// From the end, drops the nodes that lead nowhere and merges those that lead alike. `renamed` has
// the new numbers of the last states.
void reduce(std::vector<Layer>& layers, std::vector<int> renamed, StopCheck& stop_check) {
  for (auto layer = layers.end(); layer != layers.begin();) {
    --layer;
    std::map<Node, int> numbers;
    std::vector<int> own;
    Layer kept;
    for (Node& node : *layer) {
      stop_check.after(node.size());
      for (int& target : node) target = target == dead_end ? dead_end : renamed[target];
      if (std::ranges::count(node, dead_end) == std::ssize(node)) {
        own.push_back(dead_end);
        continue;
      }
      const auto [entry, is_new] = numbers.try_emplace(node, kept.size());
      if (is_new) kept.push_back(std::move(node));
      own.push_back(entry->second);
    }
    *layer = std::move(kept);
    renamed = std::move(own);
  }
}

void add_without_repeats(Cnf& cnf, Literals& clause) {
  std::ranges::sort(clause);
  clause.erase(std::unique(clause.begin(), clause.end()), clause.end());
  cnf.add(clause);
}

// Ties the literals of one layer's nodes to new ones for the next.
Literals encode_step(Cnf& cnf, const Choices& choices, const Layer& layer, const Literals& before,
                     std::size_t targets) {
  Literals after;
  std::vector<Literals> ways_in;
  for (std::size_t i = 0; i < targets; ++i) {
    after.push_back(targets == 1 ? always : cnf.new_variable());
    ways_in.push_back({~after.back()});
  }
  std::vector<Literals> choices_in = ways_in;
  std::vector<Literals> allowed_from;
  for (const Choice& choice : choices) allowed_from.push_back({~choice.literal});

  Literals ways_out;
  for (std::size_t from = 0; from < layer.size(); ++from) {
    const Node& node = layer[from];
    ways_out.assign({~before[from]});
    const bool one_way = std::ranges::count(node, node.front()) == std::ssize(node);
    for (std::size_t i = 0; i < choices.size(); ++i) {
      const Literal choice = choices[i].literal;
      if (!one_way) cnf.add({~before[from], ~choice, node[i] == dead_end ? never : after[node[i]]});
      if (node[i] == dead_end) continue;
      ways_out.push_back(after[node[i]]);
      ways_in[node[i]].push_back(before[from]);
      choices_in[node[i]].push_back(choice);
      allowed_from[i].push_back(before[from]);
    }
    add_without_repeats(cnf, ways_out);
  }
  for (Literals& clause : ways_in) add_without_repeats(cnf, clause);
  for (Literals& clause : choices_in) {
    std::ranges::sort(clause);
    clause.erase(std::unique(clause.begin(), clause.end()), clause.end());
    if (clause.size() <= choices.size()) cnf.add(clause);
  }
  for (const Literals& clause : allowed_from) {
    if (clause.size() <= layer.size()) cnf.add(clause);
  }
  return after;
}

}  // namespace

void require_run(Cnf& cnf, const std::vector<Choices>& steps, const Automaton& automaton) {
  std::vector<Layer> layers;
  std::vector<int> ends;
  for (const State state : unroll(cnf, steps, automaton, layers))
    ends.push_back(automaton.accepts(state) ? 0 : dead_end);
  if (std::ranges::count(ends, 0) == 0) return cnf.add({never});
  reduce(layers, std::move(ends), cnf.stop_check());
  Literals current{always};
  for (std::size_t step = 0; step < steps.size(); ++step)
    current = encode_step(cnf, steps[step], layers[step], current,
                          step + 1 < steps.size() ? layers[step + 1].size() : 1);
}

void lower_kind(Lowering& lowering, const Automaton& automaton, Sense sense) {
  std::vector<Choices> steps;
  for (const Var var : automaton.vars) steps.push_back(lowering.choices(var));
  if (sense == Sense::holds) return require_run(lowering.cnf(), steps, automaton);

  constexpr State stuck = -1;
  const auto next = [&](int step, State state, int value) {
    return std::optional(state == stuck ? stuck
                                        : automaton.next(step, state, value).value_or(stuck));
  };
  require_run(lowering.cnf(), steps,
              {{}, next, [&](State state) { return state == stuck || !automaton.accepts(state); }});
}

}  // namespace nobodyhome
