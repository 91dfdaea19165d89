#include "encoder/presolve/pieces.hpp"

#include "solver_driver/explain/part.hpp"

// What follows from slots having to be joined.

namespace nobodyhome::explain {
namespace {

/// A node belongs to a piece if its slot has one of these values.
struct Node {
  int slot;
  Mask values;

  [[nodiscard]] bool may_be_on(const Marks& marks) const { return (marks[slot] & values) != 0; }
  [[nodiscard]] bool is_on(const Marks& marks) const { return is_within(marks[slot], values); }
};
using Nodes = std::vector<Node>;

Slots slots_under(const Nodes& nodes) {
  Slots slots(nodes.size());
  std::ranges::transform(nodes, slots.begin(), &Node::slot);
  return as_a_set(std::move(slots));
}

// Nothing unless each node is a test of a slot of its own.
std::optional<Nodes> nodes_of(const Connected& piece, const Notes& anything) {
  Nodes nodes;
  for (const Truth truth : piece.nodes) {
    if (truth.var.id < 0 || !anything.has_a_mask(truth.var.id)) return std::nullopt;
    nodes.push_back({truth.var.id, values_passing(truth, anything)});
  }
  if (nodes.empty() || slots_under(nodes).size() != nodes.size()) return std::nullopt;
  return nodes;
}

// What cannot be reached is off, and a node that alone joins two that are on is on. Those are cut
// vertices, found as by Hopcroft and Tarjan.
class Piece : public Part {
 public:
  Piece(Nodes nodes, const Connected& piece, int premise)
      : Part(Sort::piece, slots_under(nodes), {{premise}}),
        nodes_(std::move(nodes)),
        neighbours_(piece.neighbours()) {}

  bool narrow(Marks& marks) override {
    const auto root = std::ranges::find_if(nodes_, [&](Node node) { return node.is_on(marks); });
    if (root == nodes_.end()) return true;
    depths_.assign(nodes_.size(), 0);
    std::vector<int> cuts;
    visit(static_cast<int>(root - nodes_.begin()), 1, marks, cuts);
    for (std::size_t i = 0; i < nodes_.size(); ++i) {
      if (depths_[i] == 0 && (marks[nodes_[i].slot] &= ~nodes_[i].values) == 0) return false;
    }
    for (const int cut : cuts) marks[nodes_[cut].slot] &= nodes_[cut].values;
    return true;
  }

 private:
  struct Below {
    int least_depth;
    bool has_one_on;
  };

  Below visit(int node, int depth, const Marks& marks, std::vector<int>& cuts) {
    depths_[node] = depth;
    Below below{depth, nodes_[node].is_on(marks)};
    for (const int next : neighbours_[node]) {
      if (!nodes_[next].may_be_on(marks)) continue;
      const Below own =
          depths_[next] > 0 ? Below{depths_[next], false} : visit(next, depth + 1, marks, cuts);
      if (own.has_one_on && own.least_depth >= depth) cuts.push_back(node);
      below = {std::min(below.least_depth, own.least_depth), below.has_one_on || own.has_one_on};
    }
    return below;
  }

  Nodes nodes_;
  std::vector<std::vector<int>> neighbours_;
  std::vector<int> depths_;
};

// Around a face, two pieces do not take turns: by the Jordan curve theorem, one would cut the
// other.
class Face : public Part {
 public:
  Face(Nodes first, Nodes second, Uses own_uses)
      : Part(Sort::face, slots_under(first), std::move(own_uses)),
        first_(std::move(first)),
        second_(std::move(second)) {}

  bool narrow(Marks& marks) override {
    if (take_turns(marks)) return false;
    for (const Nodes* nodes : {&first_, &second_}) {
      for (const Node& node : *nodes) {
        const Mask before = marks[node.slot];
        if (!node.may_be_on(marks) || node.is_on(marks)) continue;
        marks[node.slot] &= node.values;
        marks[node.slot] = take_turns(marks) ? before & ~node.values : before;
      }
    }
    return true;
  }

 private:
  [[nodiscard]] bool take_turns(const Marks& marks) const {
    int changes = 0;
    std::optional<bool> last;
    for (std::size_t i = 0; i < first_.size(); ++i) {
      const bool is_first = first_[i].is_on(marks);
      if (!is_first && !second_[i].is_on(marks)) continue;
      changes += last && *last != is_first ? 1 : 0;
      last = is_first;
    }
    return changes > 2;
  }

  Nodes first_;
  Nodes second_;
};

}  // namespace

Mask values_passing(Truth truth, const Notes& anything) {
  Mask values = 0;
  for_each_value(anything.mask(truth.var.id), [&](int bit) {
    const int value = anything.variables().values_of(truth.var.id).least + bit;
    const bool passes =
        truth.test == Truth::Test::equals ? value == truth.value : value >= truth.value;
    if (passes != truth.negated) values |= bit_at(bit);
  });
  return values;
}

std::vector<PartPtr> piece_parts(const Premises& premises) {
  // Each node takes a frame of the stack.
  constexpr std::size_t most_nodes = 1000;
  constexpr std::size_t most_paired = 6;
  struct Found {
    int premise;
    const Connected* piece;
    Nodes nodes;
  };
  std::vector<Found> all;
  std::vector<PartPtr> parts;
  for (int premise = 0; premise < premises.size(); ++premise) {
    const Constraint& constraint = premises[premise].constraints.front();
    const auto* piece = std::get_if<Connected>(&constraint.kind);
    if (piece == nullptr || !constraint.always_holds() || piece->nodes.size() > most_nodes ||
        premises[premise].constraints.size() > 1)
      continue;
    if (std::optional<Nodes> nodes = nodes_of(*piece, premises.anything())) {
      parts.push_back(std::make_unique<Piece>(*nodes, *piece, premise));
      all.push_back({premise, piece, std::move(*nodes)});
    }
  }
  for (std::size_t i = 0; all.size() <= most_paired && i < all.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if (!are_apart(premises.model(), *all[i].piece, *all[j].piece)) continue;
      const std::size_t first_face = parts.size();
      for (const std::vector<int>& face : all[i].piece->faces) {
        const auto around = [&](const Nodes& nodes) {
          Nodes own(face.size());
          std::ranges::transform(face, own.begin(), [&](int node) { return nodes[node]; });
          return own;
        };
        parts.push_back(std::make_unique<Face>(around(all[i].nodes), around(all[j].nodes),
                                               Uses{{all[j].premise}, {all[i].premise}}));
      }
      std::sort(parts.begin() + static_cast<std::ptrdiff_t>(first_face), parts.end(),
                [](const PartPtr& a, const PartPtr& b) { return a->slots < b->slots; });
    }
  }
  return parts;
}

}  // namespace nobodyhome::explain
