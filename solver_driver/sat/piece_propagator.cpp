#include <algorithm>
#include <limits>
#include <utility>

#include "solver_driver/sat/propagator.hpp"

namespace nobodyhome {
namespace {

// One depth-first search from a node that holds finds the nodes that it cannot reach, which cannot
// hold, and those that lie on every way to another that holds, which must (Tarjan's cut vertices).
// An inference's `subject` is the root, and its `detail` a node on the far side.
class PiecePropagator : public Propagator {
 public:
  explicit PiecePropagator(const LazyPiece& piece)
      : nodes_(piece.nodes), visits_(nodes_.size()), marks_(nodes_.size()) {
    first_neighbour_.push_back(0);
    for (const std::vector<int>& list : piece.neighbours) {
      neighbours_.insert(neighbours_.end(), list.begin(), list.end());
      first_neighbour_.push_back(static_cast<int>(neighbours_.size()));
    }
  }

  [[nodiscard]] Literals triggers() const override {
    Literals all = nodes_;
    for (const Literal node : nodes_) all.push_back(~node);
    return all;
  }

  std::size_t propagate(const Trail& trail, Inferences& found) override {
    // The one that has held longest makes for clauses that stay useful.
    int root = none;
    for (int node = 0; node < std::ssize(nodes_); ++node) {
      visits_[node].time = trail.is_false(nodes_[node]) ? blocked : unvisited;
      if (trail.is_true(nodes_[node]) &&
          (root == none || trail.place_of(nodes_[node]) < trail.place_of(nodes_[root])))
        root = node;
    }
    if (root == none) return nodes_.size() / 4;
    search_from(root, trail, found);
    for (int node = 0; node < std::ssize(nodes_); ++node) {
      if (visits_[node].time == unvisited) found.push_back({~nodes_[node], root, node});
    }
    return nodes_.size() + neighbours_.size() / 2;
  }

  // The false nodes around the far side, less those that do not also face the root.
  void explain(Past past, const Inference& inference, Literals& causes) override {
    const int root = inference.subject;
    const int far = inference.detail;
    const bool cuts_it_off = inference.literal == ~nodes_[far];
    const auto is_the_bridge = [&](int node) {
      return !cuts_it_off && nodes_[node] == inference.literal;
    };
    std::ranges::fill(marks_, Mark::unseen);
    flood(far, [&](int node) {
      if (marks_[node] != Mark::unseen) return false;
      const bool is_a_wall = past.is_false(nodes_[node]) || is_the_bridge(node);
      marks_[node] = is_a_wall ? Mark::wall : Mark::seen;
      return !is_a_wall;
    });
    flood(root, [&](int node) {
      const Mark mark = std::exchange(marks_[node], Mark::seen);
      if (mark == Mark::wall && !is_the_bridge(node)) causes.push_back(nodes_[node]);
      return mark == Mark::unseen;
    });
    causes.push_back(~nodes_[root]);
    if (!cuts_it_off) causes.push_back(~nodes_[far]);
  }

 private:
  static constexpr int none = -1;
  static constexpr int unvisited = 0;
  static constexpr int blocked = std::numeric_limits<int>::max();

  struct Visit {
    int time = unvisited;
    /// The earliest time that an edge from its subtree leads to.
    int low = 0;
    /// A node of its subtree that holds.
    int holder = none;
    int next_neighbour = 0;
  };
  enum class Mark : std::uint8_t { unseen, seen, wall };

  void search_from(int root, const Trail& trail, Inferences& found) {
    int time = 0;
    const auto enter = [&](int node) {
      ++time;
      visits_[node] = {time, time, trail.is_true(nodes_[node]) ? node : none,
                       first_neighbour_[node]};
      stack_.push_back(node);
    };
    enter(root);
    while (true) {
      const int node = stack_.back();
      Visit& visit = visits_[node];
      int child = none;
      for (const int end = first_neighbour_[node + 1];
           child == none && visit.next_neighbour < end;) {
        const int other = neighbours_[visit.next_neighbour++];
        if (visits_[other].time == unvisited) {
          child = other;
        } else {
          visit.low = std::min(visit.low, visits_[other].time);
        }
      }
      if (child != none) {
        enter(child);
        continue;
      }
      stack_.pop_back();
      if (stack_.empty()) return;
      Visit& parent = visits_[stack_.back()];
      if (visit.holder != none && visit.low >= parent.time && trail.is_open(nodes_[stack_.back()]))
        found.push_back({nodes_[stack_.back()], root, visit.holder});
      parent.low = std::min(parent.low, visit.low);
      if (parent.holder == none) parent.holder = visit.holder;
    }
  }

  template <class Enter>
  void flood(int start, Enter enter) {
    marks_[start] = Mark::seen;
    for (stack_.push_back(start); !stack_.empty();) {
      const int node = stack_.back();
      stack_.pop_back();
      for (int i = first_neighbour_[node]; i < first_neighbour_[node + 1]; ++i) {
        if (enter(neighbours_[i])) stack_.push_back(neighbours_[i]);
      }
    }
  }

  const Literals& nodes_;
  std::vector<int> neighbours_;
  std::vector<int> first_neighbour_;
  std::vector<Visit> visits_;
  std::vector<Mark> marks_;
  std::vector<int> stack_;
};

}  // namespace

std::unique_ptr<Propagator> propagator_for(const LazyPiece& piece) {
  return std::make_unique<PiecePropagator>(piece);
}

}  // namespace nobodyhome
