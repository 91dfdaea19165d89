#include "encoder/language/lower/route_clues.hpp"

#include "encoder/language/syntax/source.hpp"
#include "encoder/rules/kit.hpp"

namespace nobodyhome::language {
namespace {

// If a line holds just when each run of up to so many of its cells does: that number.
std::optional<int> window_of(const Layout& layout, const Clue& clue) {
  const Rule* rule = clue.rule;
  constexpr std::array by_steps{&rules::thermo, &rules::slow_thermo, &rules::greater_than,
                                &rules::whispers, &rules::pair_table};
  if (std::ranges::count(by_steps, rule) > 0) return 2;
  if (rule == &rules::entropic || rule == &rules::sequence) return 3;
  if (rule == &rules::modular) return value_or_usual(layout, clue);
  if (rule == &rules::group_line) return static_cast<int>(groups_of(clue).size());
  return std::nullopt;
}

class RouteClue {
 public:
  RouteClue(const RouteSetting& setting, const Route& route, const Clue& sample)
      : setting_(setting), graph_(setting.graph), route_(route), sample_(sample) {}

  Node truth() {
    const Rule* rule = sample_.rule;
    if (const std::optional<int> window = window_of(setting_.layout, sample_))
      return in_windows(*window);
    if (rule == &rules::renban || rule == &rules::nabner) return of_the_set(rule == &rules::renban);
    if (rule == &rules::region_sum || rule == &rules::region_totals) return of_regions();
    if (rule == &rules::sum_line || (rule == &rules::sum_loop && route_.is_closed()))
      return in_runs();
    if (rule == &rules::sum_loop) refuse_unplaced("a path is no loop; write sum_line");
    if (route_.is_closed())
      refuse_unplaced("a loop has no ends and no middle, which a {} needs", rule->name);
    if (rule == &rules::palindrome || rule == &rules::zipper)
      return mirrored(rule == &rules::zipper);
    return with_ends();
  }

 private:
  // The value of the one cell whose truth holds, or else 0.
  Node value_where(const Route& route, const Nodes& truths) {
    std::vector<std::pair<Node, Node>> cases;
    cases.reserve(truths.size());
    for (int cell = 0; cell < route.size(); ++cell)
      cases.emplace_back(truths[cell], setting_.value_of(route.cells()[cell]));
    return graph_.named(graph_.select(cases));
  }

  Node sum_where(const Route& route, const std::function<Node(int)>& counts) {
    Graph::Addends addends;
    for (int cell = 0; cell < route.size(); ++cell) {
      const Node truth = counts(cell);
      addends.emplace_back(1, graph_.select({{truth, setting_.value_of(route.cells()[cell])}}));
    }
    return graph_.sum(addends);
  }

  [[nodiscard]] Span values() const {
    Span all{max_number, -max_number};
    for (const Cell cell : route_.cells()) {
      const Span own = graph_.span_of(setting_.value_of(cell));
      all = {std::min(all.least, own.least), std::max(all.most, own.most)};
    }
    return all;
  }

  // Those of the numbers whose truths hold are all equal.
  Node are_equal(const std::vector<std::pair<Node, Node>>& numbers) {
    Span all{0, 0};
    for (const auto& [counts, number] : numbers) {
      const Span own = graph_.span_of(number);
      all = {std::min(all.least, own.least), std::max(all.most, own.most)};
    }
    Nodes totals;
    for (long long total = all.least; total <= all.most; ++total) {
      Nodes parts;
      for (const auto& [counts, number] : numbers)
        parts.push_back(
            graph_.implies(counts, graph_.within(graph_.named(number), {total, total})));
      totals.push_back(graph_.all(parts));
    }
    return graph_.any(std::move(totals));
  }

  Node in_windows(int window) {
    Nodes parts;
    Clue clue = sample_;
    for (int length = 1; length <= std::min(window, route_.longest()); ++length) {
      for (auto& [cells, taken] : route_.stretches(length)) {
        clue.cells = std::move(cells);
        parts.push_back(graph_.implies(taken, setting_.holds(clue)));
      }
    }
    return graph_.all(parts);
  }

  // No value repeats, and those in use make one run, or else no two of them touch.
  Node of_the_set(bool is_one_run) {
    Nodes parts;
    Graph::Addends runs;
    Node last_is_used = no;
    for (long long value = values().least; value <= values().most; ++value) {
      Graph::Addends count;
      Nodes holders;
      for (int cell = 0; cell < route_.size(); ++cell) {
        holders.push_back(
            graph_.all({route_.has(cell),
                        graph_.within(setting_.value_of(route_.cells()[cell]), {value, value})}));
        count.emplace_back(1, holders.back());
      }
      parts.push_back(graph_.within(graph_.sum(count), {0, 1}));
      const Node is_used = graph_.any(std::move(holders));
      runs.emplace_back(1, graph_.all({is_used, graph_.is_not(last_is_used)}));
      if (!is_one_run) parts.push_back(graph_.is_not(graph_.all({is_used, last_is_used})));
      last_is_used = is_used;
    }
    if (is_one_run) parts.push_back(graph_.within(graph_.sum(runs), {0, 1}));
    return graph_.all(parts);
  }

  Node of_regions() {
    const Layout& layout = setting_.layout;
    if (!layout.has_unknown_regions() &&
        std::ranges::count(layout.region_map(), std::optional<int>()) > 0)
      refuse_unplaced("on a path or a loop, {} needs each cell to be in a region",
                      sample_.rule->name);
    std::vector<std::pair<Node, Node>> sums;
    if (sample_.rule == &rules::region_sum) {
      for (const Route& part : setting_.segments_of(route_))
        sums.push_back(
            {part.has_a_cell(), sum_where(part, [&](int cell) { return part.has(cell); })});
      return are_equal(sums);
    }
    for (int member = 0; member < route_.size(); ++member) {
      sums.push_back({route_.has(member), sum_where(route_, [&](int cell) {
                        return graph_.all(
                            {route_.has(cell), setting_.share_a_region(route_.cells()[member],
                                                                       route_.cells()[cell])});
                      })});
    }
    return are_equal(sums);
  }

  // Each cell adds to the run in hand, which may reach the total but not pass it. On a loop, the
  // first cell may come in the middle of a run.
  Node in_runs() {
    constexpr int largest_total = 100;
    const int total = sample_.value();
    if (values().least < 0 || total < 1 || total > largest_total)
      refuse_unplaced(
          "on a path or a loop, {} needs a total from 1 to {}, and no cell may be worth less than "
          "0",
          sample_.rule->name, largest_total);
    const auto less_whole_runs = [&](Node a, Node b) {
      return graph_.divided(Graph::Op::remainder, graph_.sum({{1, a}, {1, b}}), fixed(total));
    };
    const Route path = route_.opened();
    std::vector<Nodes> by_start(route_.is_closed() ? total : 1);
    Node so_far = no;
    for (int place = 1; place <= path.longest(); ++place) {
      const Node value = value_where(path, path.at(place));
      for (int start = 0; start < std::ssize(by_start); ++start) {
        const Node in_hand = less_whole_runs(so_far, fixed(start));
        by_start[start].push_back(
            graph_.within(graph_.sum({{1, in_hand}, {1, value}}), {0, total}));
      }
      so_far = graph_.named(less_whole_runs(so_far, value));
    }
    Nodes starts;
    for (const Nodes& parts : by_start) starts.push_back(graph_.all(parts));
    return graph_.all({graph_.within(so_far, {0, 0}), graph_.any(std::move(starts))});
  }

  Node mirrored(bool by_sums) {
    const Route back = route_.reversed();
    const auto reaches = [&](int length) {
      return length <= route_.longest() ? graph_.any(route_.at(length)) : no;
    };
    Nodes parts;
    std::vector<std::pair<Node, Node>> sums;
    for (int place = 1; 2 * place - 1 <= route_.longest(); ++place) {
      const Node a = value_where(route_, route_.at(place));
      const Node b = value_where(back, back.at(place));
      if (!by_sums) {
        parts.push_back(graph_.equal(a, b));
        continue;
      }
      const Node has_a_pair = reaches(2 * place);
      sums.emplace_back(has_a_pair, graph_.sum({{1, a}, {1, b}}));
      sums.emplace_back(graph_.all({reaches(2 * place - 1), graph_.is_not(has_a_pair)}), a);
    }
    return by_sums ? are_equal(sums) : graph_.all(parts);
  }

  // A between line, a lockout line or a double arrow.
  Node with_ends() {
    const Node first = value_where(route_, route_.at(1));
    const Node last = value_where(route_, route_.reversed().at(1));
    Nodes inner;
    for (int cell = 0; cell < route_.size(); ++cell)
      inner.push_back(graph_.all({route_.enters(cell), route_.leaves(cell)}));
    if (sample_.rule == &rules::double_arrow) {
      const Node ends = graph_.sum({{1, first}, {1, last}});
      const Node balances =
          graph_.equal(ends, sum_where(route_, [&](int cell) { return inner[cell]; }));
      return graph_.implies(graph_.any(inner), balances);
    }
    const Node low = graph_.named(graph_.extreme(Graph::Op::least, {first, last}));
    const Node high = graph_.named(graph_.extreme(Graph::Op::most, {first, last}));
    const bool is_between = sample_.rule == &rules::between;
    Nodes parts;
    for (int cell = 0; cell < route_.size(); ++cell) {
      const Node value = setting_.value_of(route_.cells()[cell]);
      const Node fits = is_between ? graph_.all({graph_.apart(value, low, {.least = 1}),
                                                 graph_.apart(value, high, {.most = -1})})
                                   : graph_.any({graph_.apart(value, low, {.most = -1}),
                                                 graph_.apart(value, high, {.least = 1})});
      parts.push_back(graph_.implies(inner[cell], fits));
    }
    if (!is_between && route_.longest() > 1) {
      const Node are_apart =
          graph_.apart(high, low, {.least = value_or_usual(setting_.layout, sample_)});
      parts.push_back(graph_.implies(graph_.any(route_.at(2)), are_apart));
    }
    return graph_.all(parts);
  }

  const RouteSetting& setting_;
  Graph& graph_;
  const Route& route_;
  const Clue& sample_;
};

}  // namespace

bool is_a_kind_of_line(const Rule& rule) {
  return rule.shape == Shape::line || &rule == &rules::pair_table;
}

Node obeys(const RouteSetting& setting, const Route& route, const Clue& sample) {
  return RouteClue(setting, route, sample).truth();
}

}  // namespace nobodyhome::language
