#include "solver_driver/cp/filter.hpp"

namespace nobodyhome::cp {
namespace {

class PairFilter : public Filter {
 public:
  PairFilter(Id a, Id b, std::vector<Mask> partners)
      : Filter({a, b}), a_(a), b_(b), partners_(std::move(partners)) {}

  bool apply(Store& store) override {
    const Mask of_b = store[b_];
    Mask for_a = 0;
    Mask for_b = 0;
    for_each_value(store[a_], [&](int value) {
      for_b |= partners_[value];
      for_a |= static_cast<Mask>((partners_[value] & of_b) != 0) << value;
    });
    return store.keep(a_, for_a) && store.keep(b_, for_b);
  }

 private:
  Id a_;
  Id b_;
  std::vector<Mask> partners_;
};

// A value stays if it lies on a path through the whole diagram (Pesant, "A regular language
// membership constraint for finite sequences of variables", 2004).
class DiagramFilter : public Filter {
 public:
  DiagramFilter(Ids ids, const Diagram& diagram, const Alphabets& alphabets)
      : Filter(std::move(ids)), starts_(scope().size() + 1) {
    for (std::size_t step = 0; step < alphabets.size(); ++step) {
      const Diagram::Layer& layer = diagram.layers[step];
      const auto next_layer = static_cast<int>(first_edges_.size() + layer.nodes());
      for (std::size_t node = 0; node < layer.nodes(); ++node) {
        first_edges_.push_back(static_cast<int>(edges_.size()));
        for (const auto [letter, target] : layer.node(node))
          add_edge(only(alphabets[step][letter]), next_layer + target);
      }
    }
    first_edges_.push_back(static_cast<int>(edges_.size()));
    marks_.resize(first_edges_.size());
    reached_.resize(marks_.size() + 1);
  }

  bool apply(Store& store) override {
    const int end = go_forward(store);
    bool holds = end > starts_.back();
    if (holds) {
      marks_.back() = Mark::on_a_path;
      for (std::size_t step = scope().size(); holds && step-- > 0;)
        holds = store.keep(scope()[step], values_that_lead_on(step, store[scope()[step]]));
    }
    for (const int node : std::span(reached_).first(end)) marks_[node] = Mark::none;
    set_cost(8 * static_cast<std::size_t>(end));
    return holds;
  }

 private:
  struct Edge {
    Mask values;
    int target;
  };
  enum class Mark : std::uint8_t { none, reached, on_a_path };

  void add_edge(Mask value, int target) {
    const auto same = std::ranges::find(edges_.begin() + first_edges_.back(), edges_.end(), target,
                                        &Edge::target);
    if (same == edges_.end()) return edges_.push_back({value, target});
    same->values |= value;
  }

  [[nodiscard]] std::span<const Edge> edges_of(int node) const {
    return {edges_.data() + first_edges_[node], edges_.data() + first_edges_[node + 1]};
  }

  // Returns the number of nodes that are reached.
  int go_forward(const Store& store) {
    int* const reached = reached_.data();
    Mark* const marks = marks_.data();
    int end = 1;
    for (std::size_t step = 0; step < scope().size(); ++step) {
      const Mask domain = store[scope()[step]];
      const int next_start = starts_[step + 1] = end;
      for (int place = starts_[step]; place < next_start; ++place) {
        for (const Edge edge : edges_of(reached[place])) {
          if ((edge.values & domain) == 0) continue;
          reached[end] = edge.target;
          end += marks[edge.target] == Mark::none ? 1 : 0;
          marks[edge.target] = Mark::reached;
        }
      }
    }
    return end;
  }

  Mask values_that_lead_on(std::size_t step, Mask domain) {
    Mask all = 0;
    for (int place = starts_[step]; place < starts_[step + 1]; ++place) {
      Mask own = 0;
      for (const Edge edge : edges_of(reached_[place]))
        own |= marks_[edge.target] == Mark::on_a_path ? edge.values : 0;
      if ((own & domain) != 0) marks_[reached_[place]] = Mark::on_a_path;
      all |= own;
    }
    return all;
  }

  /// The nodes of all the layers are numbered in turn, and the last is the end of every path.
  std::vector<Edge> edges_;
  std::vector<int> first_edges_;
  std::vector<Mark> marks_;
  /// In the order in which they were reached, with the first place of each layer.
  std::vector<int> reached_;
  std::vector<int> starts_;
};

class TableFilter : public Filter {
 public:
  TableFilter(Ids ids, const std::vector<std::vector<int>>& rows)
      : Filter(std::move(ids), 1 + rows.size() / 2), supported_(scope().size()) {
    for (const std::vector<int>& row : rows) {
      for (const int value : row) entries_.push_back(only(value));
    }
  }

  bool apply(Store& store) override {
    const Ids& ids = scope();
    std::ranges::fill(supported_, 0);
    for (std::size_t row = 0; row < entries_.size(); row += ids.size()) {
      std::size_t fitting = 0;
      while (fitting < ids.size() && (store[ids[fitting]] & entries_[row + fitting]) != 0)
        ++fitting;
      for (std::size_t i = 0; fitting == ids.size() && i < ids.size(); ++i)
        supported_[i] |= entries_[row + i];
    }
    for (std::size_t i = 0; i < ids.size(); ++i) {
      if (!store.keep(ids[i], supported_[i])) return false;
    }
    return true;
  }

 private:
  std::vector<Mask> entries_;
  std::vector<Mask> supported_;
};

// Its scope is the index, then the list, then the item, so an entry stands at its own index.
template <bool holds>
class ElementFilter : public Filter {
 public:
  using Filter::Filter;

  bool apply(Store& store) override {
    const Id index = scope().front();
    const Id item = scope().back();
    const Mask items = store[item];
    const Mask places = store[index] & within({1, static_cast<int>(scope().size()) - 2});
    if (!holds && !is_single(items) && !is_single(store[index])) return true;
    Mask matching = 0;
    Mask matched = 0;
    for_each_value(places, [&](int place) {
      const Mask entry = scope()[place] == index ? only(place) : store[scope()[place]];
      if (holds ? (entry & items) == 0 : !is_single(entry | items)) return;
      matching |= only(place);
      matched |= entry;
    });
    if (!store.keep(index, holds ? matching : ~matching)) return false;
    if (holds && !store.keep(item, matched)) return false;
    if (!is_single(store[index]) || (store[index] & places) == 0) return true;
    const Id entry = scope()[least_of(store[index])];
    if (holds) return store.keep(entry, store[item]);
    return (!is_single(store[item]) || store.keep(entry, ~store[item])) &&
           (!is_single(store[entry]) || store.keep(item, ~store[entry]));
  }
};

Ids scope_of_element(Id index, const Ids& list, Id item) {
  return joined(joined({index}, list), {item});
}

}  // namespace

FilterPtr pair_filter(Id a, Id b, std::vector<Mask> partners) {
  return std::make_unique<PairFilter>(a, b, std::move(partners));
}
FilterPtr diagram_filter(Ids ids, const Diagram& diagram, const Alphabets& alphabets) {
  return std::make_unique<DiagramFilter>(std::move(ids), diagram, alphabets);
}
FilterPtr table_filter(Ids ids, const std::vector<std::vector<int>>& rows) {
  return std::make_unique<TableFilter>(std::move(ids), rows);
}
FilterPtr element_filter(Id index, const Ids& list, Id item) {
  return std::make_unique<ElementFilter<true>>(scope_of_element(index, list, item));
}
FilterPtr no_element_filter(Id index, const Ids& list, Id item) {
  return std::make_unique<ElementFilter<false>>(scope_of_element(index, list, item));
}

}  // namespace nobodyhome::cp
