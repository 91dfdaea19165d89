#pragma once

#include "encoder/model/constraints.hpp"

namespace nobodyhome {

/// A reduced decision diagram: an automaton for words of one length, in which no two nodes lead
/// alike. A word is accepted if it can lead from the one node of the first layer through all the
/// layers. Each node lies on such a path.
struct Diagram {
  struct Edge {
    /// The place of its value in the step's alphabet.
    int letter;
    /// A node of the next layer.
    int target;

    friend constexpr auto operator<=>(Edge, Edge) = default;
  };
  /// Its edges, sorted. Only that of a very large automaton may have two with one letter.
  using Node = std::span<const Edge>;

  struct Layer {
    std::vector<Edge> edges{};
    /// For each node, where its edges end.
    std::vector<std::size_t> ends{};

    [[nodiscard]] std::size_t nodes() const { return ends.size(); }
    [[nodiscard]] Node node(std::size_t number) const {
      return Node(edges).first(ends[number]).subspan(number == 0 ? 0 : ends[number - 1]);
    }
  };

  std::vector<Layer> layers;
};

/// For each step, the values that it can have.
using Alphabets = std::vector<std::vector<int>>;

/// Is told of the moves as they are made. It gives up the work by throwing.
using MoveMeter = std::function<void(std::size_t moves)>;

/// These give nothing if no word is accepted. They ignore the constraint's own variables.
std::optional<Diagram> diagram_of(const Automaton& automaton, const Alphabets& alphabets,
                                  const MoveMeter& meter);
std::optional<Diagram> diagram_of(const Relation& relation, const Alphabets& alphabets,
                                  const MoveMeter& meter);

/// These accept just what the other refuses, and must not outlive it.
Automaton complement_of(const Automaton& automaton);
Relation complement_of(const Relation& relation);

}  // namespace nobodyhome
