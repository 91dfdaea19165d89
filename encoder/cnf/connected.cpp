#include "encoder/cnf/kinds.hpp"

namespace nobodyhome {
namespace {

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

// Each node that holds is within some number of steps of the first that does.
void require_reach(Cnf& cnf, const Literals& nodes, const Connected& connected) {
  std::vector<std::vector<int>> neighbours(nodes.size());
  for (const auto& [a, b] : connected.edges) {
    neighbours[a].push_back(b);
    neighbours[b].push_back(a);
  }
  Literals reached;
  Literal earlier = never;
  int open = 0;
  for (const Literal node : nodes) {
    reached.push_back(cnf.both(node, ~earlier));
    earlier = cnf.any_of({earlier, node});
    open += cnf.is_false(node) ? 0 : 1;
  }

  const int most_steps = std::min(open, connected.most_nodes) - 1;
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
  (sense == Sense::holds ? require_reach : require_a_cut)(
      lowering.cnf(), lowering.literals_of(connected.nodes), connected);
}

}  // namespace nobodyhome
