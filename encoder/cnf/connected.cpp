#include "encoder/cnf/kinds.hpp"
#include "encoder/model/distances.hpp"

namespace nobodyhome {
namespace {

using Neighbours = std::vector<std::vector<int>>;

// Two colours, both in use, that no edge between nodes that hold joins.
void require_a_cut(Cnf& cnf, const Literals& nodes, const Connected& connected) {
  Literals colours;
  Literals light;
  Literals dark;
  for (const Literal node : nodes) {
    colours.push_back(cnf.new_variable());
    light.push_back(cnf.both(node, colours.back()));
    dark.push_back(cnf.both(node, ~colours.back()));
  }
  for (const auto& [a, b] : connected.edges) {
    cnf.add({~light[a], ~dark[b]});
    cnf.add({~dark[a], ~light[b]});
  }
  cnf.add(light);
  cnf.add(dark);
}

// A piece of a limited size has no two nodes far apart, and one of several nodes has no lone one.
void require_closeness(Cnf& cnf, const Literals& nodes, const Connected& connected,
                       const Neighbours& neighbours) {
  constexpr std::size_t most_nodes_paired = 256;
  for (int i = 0; i < std::ssize(nodes); ++i) {
    if (cnf.is_false(nodes[i])) continue;
    Literals company{~nodes[i]};
    for (const int other : neighbours[i]) company.push_back(nodes[other]);
    if (connected.size.least > 1) cnf.add(company);
    if (connected.size.most >= std::ssize(nodes) || nodes.size() > most_nodes_paired) continue;
    const std::vector<int> distances = distances_from(i, neighbours);
    for (int j = 0; j < i; ++j) {
      if (distances[j] >= connected.size.most) cnf.add({~nodes[i], ~nodes[j]});
    }
  }
}

// Each node that holds is within some number of steps of the root, which is the first that does.
void require_reach(Cnf& cnf, const Literals& nodes, const Connected& connected,
                   const Neighbours& neighbours, std::optional<int> known_root) {
  Literals reached;
  Literal earlier = never;
  int open = 0;
  for (const Literal node : nodes) {
    if (known_root) {
      reached.push_back(Literal::constant(std::ssize(reached) == known_root));
    } else {
      reached.push_back(cnf.both(node, ~earlier));
      earlier = cnf.any_of({earlier, node});
    }
    open += cnf.is_false(node) ? 0 : 1;
  }

  const int most_steps = std::min(open, connected.size.most) - 1;
  Literals ways;
  for (int step = 1; step <= most_steps; ++step) {
    Literals further(nodes.size(), never);
    cnf.charge(nodes.size());
    for (std::size_t i = 0; i < nodes.size(); ++i) {
      ways.assign({reached[i]});
      for (const int other : neighbours[i]) ways.push_back(reached[other]);
      if (cnf.is_false(nodes[i]) ||
          std::ranges::all_of(ways, [&](Literal way) { return cnf.is_false(way); }))
        continue;
      further[i] = step == most_steps ? nodes[i] : cnf.new_variable();
      cnf.add({~further[i], nodes[i]});
      for (const Literal way : ways) cnf.add({~way, ~nodes[i], further[i]});
      ways.push_back(~further[i]);
      cnf.add(ways);
    }
    reached = std::move(further);
  }
  for (std::size_t i = 0; i < nodes.size(); ++i) cnf.add({~nodes[i], reached[i]});
}

}  // namespace

void lower_kind(Lowering& lowering, const Connected& connected, Sense sense) {
  Cnf& cnf = lowering.cnf();
  const Literals nodes = lowering.literals_of(connected.nodes);
  if (sense == Sense::fails) return require_a_cut(cnf, nodes, connected);
  const Neighbours neighbours = connected.neighbours();
  std::optional<int> root;
  if (lowering.passes().has(Pass::pieces)) {
    const auto known = std::ranges::find_if(nodes, [&](Literal node) { return cnf.is_true(node); });
    if (known != nodes.end()) root = known - nodes.begin();
    require_closeness(cnf, nodes, connected, neighbours);
  }
  // A small piece takes few steps of reach, and those also keep it near its root.
  constexpr int most_nodes_in_clauses = 16;
  if (lowering.passes().has(Pass::lazy_pieces) && connected.size.most > most_nodes_in_clauses) {
    cnf.charge(nodes.size() + 2 * connected.edges.size());
    return cnf.add_lazily({nodes, neighbours});
  }
  require_reach(cnf, nodes, connected, neighbours, root);
}

}  // namespace nobodyhome
