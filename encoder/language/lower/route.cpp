#include "encoder/language/lower/route.hpp"

#include <map>

#include "encoder/puzzle/direction.hpp"

namespace nobodyhome::language {
namespace {

Nodes any_of_each(Graph& graph, std::vector<Nodes> lists) {
  Nodes truths;
  truths.reserve(lists.size());
  for (Nodes& list : lists) truths.push_back(graph.any(std::move(list)));
  return truths;
}

// For each cell, whether a step leads to it from one of those that hold now.
Nodes one_step_on(Graph& graph, const Nodes& now, const std::vector<Route::Arc>& arcs) {
  graph.charge(arcs.size() / 4);
  std::vector<Nodes> ways(now.size());
  for (const auto& [from, to, taken] : arcs) {
    if (now[from] != no) ways[to].push_back(graph.all({now[from], taken}));
  }
  return any_of_each(graph, std::move(ways));
}

Node how_many(Graph& graph, const Nodes& truths) {
  Graph::Addends addends;
  for (const Node truth : truths) addends.emplace_back(1, truth);
  return graph.sum(addends);
}

}  // namespace

Route::Route(Graph& graph, Cells cells, Nodes on, std::vector<Arc> arcs, bool is_closed,
             int longest)
    : graph_(&graph),
      cells_(std::move(cells)),
      on_(std::move(on)),
      arcs_(std::move(arcs)),
      is_closed_(is_closed),
      longest_(longest) {
  graph.charge(cells_.size() + arcs_.size());
  std::erase_if(arcs_, [](const Arc& arc) { return arc.taken == no; });
  std::ranges::stable_sort(arcs_, {}, &Arc::from);
  std::vector<Nodes> in(cells_.size());
  std::vector<Nodes> out(cells_.size());
  for (const auto& [from, to, taken] : arcs_) {
    in[to].push_back(taken);
    out[from].push_back(taken);
  }
  entered_ = any_of_each(graph, std::move(in));
  left_ = any_of_each(graph, std::move(out));
}

Route Route::of_directions(Graph& graph, const Layout& layout, const Statement& unknown,
                           const std::function<Node(Cell)>& way_from) {
  const Range ways = unknown.is_diagonal ? all_directions : straight_directions;
  std::vector<Arc> arcs;
  for (const Cell from : layout.cells()) {
    for (int way = ways.least; way <= ways.most; ++way) {
      if (const Cell to = from + direction_numbered(way).step; layout.contains(to))
        arcs.push_back(
            {layout.index(from), layout.index(to), graph.within(way_from(from), {way, way})});
    }
  }
  Route route(graph, layout.cells(), {}, std::move(arcs),
              unknown.structure == Unknown::Structure::loop,
              static_cast<int>(layout.cells().size()));
  for (int cell = 0; cell < route.size(); ++cell) {
    route.on_.push_back(route.is_closed_ ? route.leaves(cell)
                                         : graph.any({route.enters(cell), route.leaves(cell)}));
  }
  return route;
}

std::span<const Route::Arc> Route::arcs_from(int cell) const {
  return {std::ranges::lower_bound(arcs_, cell, {}, &Arc::from),
          std::ranges::upper_bound(arcs_, cell, {}, &Arc::from)};
}

Node Route::goes(Cell from, Cell to) const {
  const auto place = std::ranges::lower_bound(cells_, from);
  if (place == cells_.end() || *place != from) return no;
  for (const Arc& arc : arcs_from(static_cast<int>(place - cells_.begin()))) {
    if (cells_[arc.to] == to) return arc.taken;
  }
  return no;
}

const Nodes& Route::at(int place) const {
  if (places_.empty()) {
    Nodes& first = places_.emplace_back();
    for (int cell = 0; cell < size(); ++cell)
      first.push_back(graph_->all({has(cell), graph_->is_not(enters(cell))}));
  }
  while (std::ssize(places_) < place)
    places_.push_back(one_step_on(*graph_, places_.back(), arcs_));
  return places_[place - 1];
}

std::vector<Route::Stretch> Route::stretches(int length) const {
  std::vector<Stretch> found;
  Cells so_far;
  const std::function<void(int, Node)> go_on = [&](int cell, Node taken) {
    graph_->charge(1 + so_far.size());
    if (taken == no || std::ranges::count(so_far, cells_[cell]) > 0) return;
    so_far.push_back(cells_[cell]);
    if (std::ssize(so_far) == length) {
      found.push_back({so_far, taken});
    } else {
      for (const Arc& arc : arcs_from(cell)) go_on(arc.to, graph_->all({taken, arc.taken}));
    }
    so_far.pop_back();
  };
  for (int cell = 0; cell < size() && length <= longest_; ++cell)
    go_on(cell, length == 1 ? has(cell) : yes);
  return found;
}

Nodes Route::earliest() const {
  Nodes first;
  Nodes before;
  for (const Node on : on_) {
    first.push_back(graph_->all({on, graph_->is_not(graph_->any(before))}));
    before.push_back(on);
  }
  return first;
}

// At its first cell a loop has two of the steps to the right and downwards. It runs clockwise if it
// leaves by the one that is further right.
Node Route::is_clockwise() const {
  constexpr std::array onwards{Step{0, 1}, Step{1, 1}, Step{1, 0}, Step{1, -1}};
  const Nodes first = earliest();
  Nodes against;
  for (int place = 0; place < size(); ++place) {
    const Cell cell = cells_[place];
    for (std::size_t in = 0; in < onwards.size(); ++in) {
      for (std::size_t out = in + 1; out < onwards.size(); ++out)
        against.push_back(graph_->all(
            {first[place], goes(cell + onwards.at(in), cell), goes(cell, cell + onwards.at(out))}));
    }
  }
  return graph_->is_not(graph_->any(std::move(against)));
}

Node Route::is_sound(const Layout& layout) const {
  Graph& graph = *graph_;
  Nodes parts;
  std::vector<Nodes> in(cells_.size());
  // Steps that cross, or that undo each other, have the same middle.
  std::map<std::pair<int, int>, Nodes> by_middle;
  std::map<std::pair<int, int>, Nodes> by_link;
  for (const auto& [from, to, taken] : arcs_) {
    in[to].push_back(taken);
    by_middle[{cells_[from].row + cells_[to].row, cells_[from].column + cells_[to].column}]
        .push_back(taken);
    by_link[std::minmax(from, to)].push_back(taken);
  }
  for (const Nodes& arcs : in) parts.push_back(graph.within(how_many(graph, arcs), {0, 1}));
  for (const auto& [middle, arcs] : by_middle)
    parts.push_back(graph.within(how_many(graph, arcs), {0, 1}));

  if (is_closed_) {
    parts.push_back(has_a_cell());
    for (int cell = 0; cell < size(); ++cell) {
      parts.push_back(graph.implies(enters(cell), leaves(cell)));
      parts.push_back(graph.implies(leaves(cell), enters(cell)));
    }
  } else {
    // Either count follows from the other, but a search would take long to see it.
    parts.push_back(graph.within(how_many(graph, at(1)), {1, 1}));
    parts.push_back(graph.within(how_many(graph, reversed().at(1)), {1, 1}));
  }

  Nodes links;
  std::vector<long long> ends;
  for (auto& [link, arcs] : by_link) {
    links.push_back(graph.any(std::move(arcs)));
    ends.insert(ends.end(), {layout.index(cells_[link.first]), layout.index(cells_[link.second])});
  }
  parts.push_back(graph.connected(Graph::Op::network, std::move(links), std::move(ends)));
  return graph.all(parts);
}

Route Route::reversed() const {
  std::vector<Arc> arcs = arcs_;
  for (Arc& arc : arcs) std::swap(arc.from, arc.to);
  return {*graph_, cells_, on_, std::move(arcs), is_closed_, longest_};
}

Route Route::without_its_first() const {
  std::vector<Arc> arcs = arcs_;
  for (Arc& arc : arcs) arc.taken = graph_->all({arc.taken, enters(arc.from)});
  return {*graph_, cells_, entered_, std::move(arcs), false, std::max(longest_ - 1, 0)};
}

Route Route::opened() const {
  if (!is_closed_) return *this;
  const Nodes first = earliest();
  std::vector<Arc> arcs = arcs_;
  for (Arc& arc : arcs) arc.taken = graph_->all({arc.taken, graph_->is_not(first[arc.to])});
  return {*graph_, cells_, on_, std::move(arcs), false, longest_};
}

std::vector<Route> Route::parts(const PairTest& stays_together, int longest) const {
  Graph& graph = *graph_;
  std::vector<Arc> kept;
  Nodes cuts;
  for (const auto& [from, to, taken] : arcs_) {
    const Node together = stays_together(cells_[from], cells_[to]);
    kept.push_back({from, to, graph.all({taken, together})});
    cuts.push_back(graph.all({taken, graph.is_not(together)}));
  }
  const Route rest(graph, cells_, on_, std::move(kept), false, longest_);
  // A loop that is cut nowhere starts at its first cell in reading order.
  const Node is_uncut = is_closed_ ? graph.is_not(graph.any(std::move(cuts))) : no;
  const Nodes first = is_closed_ ? earliest() : Nodes(cells_.size(), no);
  std::vector<Route> found;
  for (int cell = 0; cell < size(); ++cell) {
    const Node starts = graph.any({rest.at(1)[cell], graph.all({is_uncut, first[cell]})});
    if (starts != no)
      found.push_back(part_from(cell, starts, rest.arcs_, std::min(longest, longest_)));
  }
  return found;
}

Route Route::part_from(int start, Node starts, std::vector<Arc> arcs, int longest) const {
  Graph& graph = *graph_;
  std::erase_if(arcs, [&](const Arc& arc) { return arc.to == start; });
  std::vector<Nodes> ways(cells_.size());
  Nodes now(cells_.size(), no);
  now[start] = yes;
  for (int place = 1; place <= longest; ++place) {
    if (place > 1) now = one_step_on(graph, now, arcs);
    for (int cell = 0; cell < size(); ++cell) {
      if (now[cell] != no) ways[cell].push_back(now[cell]);
    }
  }
  Cells cells;
  Nodes on;
  std::map<int, int> renumbered;
  for (int cell = 0; cell < size(); ++cell) {
    if (ways[cell].empty()) continue;
    renumbered[cell] = static_cast<int>(cells.size());
    cells.push_back(cells_[cell]);
    on.push_back(graph.all({starts, graph.any(std::move(ways[cell]))}));
  }
  std::vector<Arc> own;
  for (const auto& [from, to, taken] : arcs) {
    if (renumbered.contains(from) && renumbered.contains(to))
      own.push_back({renumbered[from], renumbered[to], graph.all({on[renumbered[from]], taken})});
  }
  return {graph, std::move(cells), std::move(on), std::move(own), false, longest};
}

}  // namespace nobodyhome::language
