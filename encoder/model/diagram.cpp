#include "encoder/model/diagram.hpp"

#include <algorithm>
#include <boost/container_hash/hash.hpp>
#include <limits>
#include <unordered_map>

namespace nobodyhome {
namespace {

using State = Automaton::State;
using Edge = Diagram::Edge;
constexpr int dead_end = -1;

// Makes a layer for each step, from state 0 on, and returns the states after the last. `successors`
// calls its last argument with each state that may follow. It gives up at a layer that is too wide.
template <class Successors>
std::optional<std::vector<State>> unroll(const Alphabets& alphabets, const MoveMeter& meter,
                                         std::size_t widest, Diagram& diagram,
                                         Successors successors) {
  std::vector<State> states{0};
  std::unordered_map<State, int> numbers;
  diagram.layers.assign(alphabets.size(), {});
  for (int step = 0; step < std::ssize(alphabets); ++step) {
    std::vector<State> after;
    numbers.clear();
    Diagram::Layer& layer = diagram.layers[step];
    for (const State state : states) {
      const std::size_t first = layer.edges.size();
      for (int letter = 0; letter < std::ssize(alphabets[step]); ++letter) {
        successors(step, state, alphabets[step][letter], [&](State next) {
          const auto [entry, is_new] = numbers.try_emplace(next, after.size());
          if (is_new) after.push_back(next);
          layer.edges.push_back({letter, entry->second});
        });
      }
      layer.ends.push_back(layer.edges.size());
      meter(std::max(alphabets[step].size(), layer.edges.size() - first));
      if (after.size() > widest) return std::nullopt;
    }
    states = std::move(after);
  }
  return states;
}

// Drops the nodes that lead nowhere and merges those that lead alike. `renamed` has the new numbers
// of the next layer's nodes, and the result those of this one's.
std::vector<int> reduce(Diagram::Layer& layer, const std::vector<int>& renamed) {
  using Node = Diagram::Node;
  const auto hash = [](Node node) {
    std::size_t seed = 0;
    for (const Edge edge : node) boost::hash_combine(seed, edge.target * 64LL + edge.letter);
    return seed;
  };
  const auto same = [](Node a, Node b) { return std::ranges::equal(a, b); };
  std::unordered_map<Node, int, decltype(hash), decltype(same)> numbers(layer.nodes(), hash, same);
  std::vector<int> own(layer.nodes(), dead_end);
  Diagram::Layer kept;
  // The keys point into this, so it must not move.
  kept.edges.reserve(layer.edges.size());
  for (std::size_t number = 0; number < layer.nodes(); ++number) {
    const auto first = std::ssize(kept.edges);
    for (const auto [letter, target] : layer.node(number)) {
      if (renamed[target] != dead_end) kept.edges.push_back({letter, renamed[target]});
    }
    if (first == std::ssize(kept.edges)) continue;
    std::sort(kept.edges.begin() + first, kept.edges.end());
    kept.edges.erase(std::unique(kept.edges.begin() + first, kept.edges.end()), kept.edges.end());
    const auto [entry, is_new] = numbers.try_emplace(Node(kept.edges).subspan(first), kept.nodes());
    if (is_new) kept.ends.push_back(kept.edges.size());
    kept.edges.resize(kept.ends.back());
    own[number] = entry->second;
  }
  layer = std::move(kept);
  return own;
}

}  // namespace

std::optional<Diagram> diagram_of(const Automaton& automaton, const Alphabets& alphabets,
                                  const MoveMeter& meter) {
  // Sets of states propagate better than single ones, but their number may grow exponentially.
  constexpr std::size_t most_sets_of_states = 5000;
  constexpr std::size_t any_width = std::numeric_limits<std::size_t>::max();
  const Automaton::Nondeterministic* const original = automaton.original.get();
  Diagram diagram;
  std::vector<int> renamed;
  const auto by_sets = [&](int step, State state, int value, auto add) {
    if (const std::optional<State> next = automaton.next(step, state, value)) add(*next);
  };
  if (const auto ends =
          unroll(alphabets, meter, original != nullptr ? most_sets_of_states : any_width, diagram,
                 by_sets)) {
    for (const State state : *ends) renamed.push_back(automaton.accepts(state) ? 0 : dead_end);
  } else {
    std::vector<int> found;
    const auto singly = [&](int step, State state, int value, auto add) {
      const int own = static_cast<int>(state);
      found.clear();
      for (const int from : step == 0 ? std::span(original->starts) : std::span(&own, 1))
        original->next(from, value, found);
      std::ranges::for_each(found, add);
    };
    const std::vector<State> states = unroll(alphabets, meter, any_width, diagram, singly).value();
    for (const State state : states)
      renamed.push_back(original->accepts(static_cast<int>(state)) ? 0 : dead_end);
  }
  if (std::ranges::count(renamed, 0) == 0) return std::nullopt;
  for (std::size_t step = diagram.layers.size(); step-- > 0;) {
    meter(0);
    renamed = reduce(diagram.layers[step], renamed);
  }
  return diagram;
}

// A state is the places of the values so far, as one number.
std::optional<Diagram> diagram_of(const Relation& relation, const Alphabets& alphabets,
                                  const MoveMeter& meter) {
  const auto next = [&](int step, State state, int value) {
    const std::vector<int>& values = alphabets[step];
    return std::optional(state * std::ssize(values) +
                         (std::ranges::find(values, value) - values.begin()));
  };
  std::vector<int> values(alphabets.size());
  const auto accepts = [&](State state) {
    for (std::size_t i = values.size(); i-- > 0; state /= std::ssize(alphabets[i]))
      values[i] = alphabets[i][state % std::ssize(alphabets[i])];
    return relation.allows(values);
  };
  return diagram_of(Automaton{{}, next, accepts}, alphabets, meter);
}

Automaton complement_of(const Automaton& automaton) {
  static constexpr State stuck = -1;
  const auto next = [&automaton](int step, State state, int value) {
    return std::optional(state == stuck ? stuck
                                        : automaton.next(step, state, value).value_or(stuck));
  };
  return {automaton.vars, next,
          [&automaton](State state) { return state == stuck || !automaton.accepts(state); }};
}

Relation complement_of(const Relation& relation) {
  return {relation.vars,
          [&relation](std::span<const int> values) { return !relation.allows(values); }};
}

}  // namespace nobodyhome
