// Built-in clues in an expression, in the unrolling.

#include "encoder/language/lower/route_clues.hpp"
#include "encoder/language/lower/unroller.hpp"

namespace nobodyhome::language {
namespace {

// One way in which arguments that depend on the digits can turn out.
struct Form {
  Node when = yes;
  std::vector<Cells> parts{};
  std::vector<std::vector<long long>> values{};
};
using Forms = std::vector<Form>;

class Expander {
 public:
  /// For a hidden value, each number that it may be, and whether that fits what is shown of it.
  using Guesses = std::function<std::vector<std::pair<long long, Node>>(const Hidden&)>;

  Expander(Algebra& algebra, const Rule& rule, Guesses guesses = {})
      : algebra_(algebra), graph_(algebra.graph()), rule_(rule), guesses_(std::move(guesses)) {}

  // The first arguments are cells, and the rest are values.
  Forms forms_of(const Symbols& arguments) {
    Forms forms(1);
    for (std::size_t i = 0; i < arguments.size(); ++i) {
      for (Form& form : forms) {
        if (i < cell_arguments(rule_, arguments.size())) {
          form.parts.emplace_back();
        } else {
          form.values.emplace_back();
        }
      }
      forms = extended(std::move(forms), arguments[i]);
    }
    return forms;
  }

 private:
  // Adds the symbol to the last list of each form.
  Forms extended(Forms forms, const Symbol& symbol) {
    graph_.charge(forms.size() + 1);
    if (forms.empty() || symbol.present() == no) return {};
    const bool takes_cells = forms.front().values.empty();
    if (symbol.list() != nullptr) return extended_by_list(std::move(forms), symbol, takes_cells);
    Forms all;
    if (symbol.cases() != nullptr) {
      for (const Item& one : symbol.cases()->items)
        add(all, extended(narrowed(forms, one.guard), one.symbol));
      return all;
    }
    if (takes_cells) {
      const Cell cell =
          Algebra::cell_in(symbol, fmt::format("each item of the cells of {}", rule_.name));
      for (Form& form : forms) form.parts.back().push_back(cell);
      return forms;
    }
    const bool is_guessed = symbol.hidden() != nullptr && guesses_;
    for (const auto& [value, has] : is_guessed ? guesses_(*symbol.hidden())
                                               : algebra_.values_of(algebra_.number(symbol), {})) {
      Forms some = has == yes && !is_guessed ? std::exchange(forms, {}) : narrowed(forms, has);
      for (Form& form : some) form.values.back().push_back(value);
      add(all, std::move(some));
    }
    return all;
  }

  Forms extended_by_list(Forms forms, const Symbol& list, bool takes_cells) {
    const bool is_a_set = takes_cells
                              ? rule_.shape == Shape::group || rule_.shape == Shape::corner ||
                                    rule_.shape == Shape::cell
                              : rule_.values == Values::digits;
    for (const Item& item :
         (is_a_set ? Algebra::list_in : Algebra::ordered_list_in)(list, rule_.name).items) {
      if (item.symbol.may_be_a_list() && (takes_cells || rule_.values != Values::digit_pairs))
        refuse_unplaced(
            "{} takes each list by itself, with commas between, and not a list of lists",
            rule_.name);
      Forms without = item.guard == yes ? Forms() : narrowed(forms, graph_.is_not(item.guard));
      forms =
          extended(item.guard == yes ? std::move(forms) : narrowed(forms, item.guard), item.symbol);
      add(forms, std::move(without));
    }
    return forms;
  }

  Forms narrowed(const Forms& forms, Node condition) {
    Forms kept;
    for (const Form& form : forms) {
      const Node when = graph_.all({form.when, condition});
      if (when == no) continue;
      kept.push_back({when, form.parts, form.values});
      for (const Cells& part : form.parts) graph_.charge(part.size() + 1);
      for (const std::vector<long long>& values : form.values) graph_.charge(values.size() + 1);
    }
    return kept;
  }

  void add(Forms& forms, Forms more) const {
    std::ranges::move(more, std::back_inserter(forms));
    if (forms.size() > max_forms)
      refuse_unplaced(
          "depending on the digits, this could be more than {} different clues of the kind {}; say "
          "what it means with sum, distinct and the like",
          max_forms, rule_.name);
  }

  Algebra& algebra_;
  Graph& graph_;
  const Rule& rule_;
  Guesses guesses_;
};

// Whether the clues of one of the forms all hold.
Node one_holds(Graph& graph, const Layout& layout, Named named, const Forms& forms,
               const std::function<Node(Clue)>& holds) {
  Nodes ways;
  for (const Form& form : forms) {
    std::vector<Clue> clues;
    try {
      clues = clues_called(layout, named, form.parts, form.values);
    } catch (const UnplacedError&) {
      // A form that is no clue does not hold, but if none is one, the call is a mistake.
      if (&form == &forms.back() && ways.empty()) throw;
      continue;
    }
    Nodes parts{form.when};
    for (Clue& clue : clues) parts.push_back(holds(std::move(clue)));
    ways.push_back(graph.all(parts));
  }
  return graph.any(std::move(ways));
}

}  // namespace

Symbol Unroller::arguments_of_clues(Named kind) {
  graph_.charge(clues_.of(*kind.rule).size());
  Symbols all;
  for (const Clue* clue : clues_of(clues_, layout_, kind)) {
    Frame arguments = frame_for(*clue);
    if (kind.rule->statement != nullptr) arguments.resize(kind.rule->statement->parameters.size());
    all.push_back(arguments.size() > 1 ? algebra_.list_of(arguments) : arguments.front());
  }
  return algebra_.list_of(all);
}

Node Unroller::is_marked(Named kind, const Symbol& place) {
  graph_.charge(clues_.of(*kind.rule).size());
  const std::vector<const Clue*> clues = clues_of(clues_, layout_, kind);
  return algebra_.truth(algebra_.spread(place, [&](const Symbol& one) {
    for (const Clue* clue : clues)
      graph_.charge(1 + (clue->cells.size() + clue->origin.size()) / 4);
    if (one.list() == nullptr)
      return Symbol(has_the_cell(clues, Algebra::cell_in(one, "marked")) ? yes : no);
    Cells cells;
    graph_.charge(one.list()->items.size());
    for (const Item& item : Algebra::ordered_list_in(one, "marked").items) {
      if (item.symbol.present() == no) return Symbol(no);
      if (item.symbol.cell() == nullptr)
        refuse_unplaced("marked takes a cell, or a list of cells that do not depend on the digits");
      cells.push_back(*item.symbol.cell());
    }
    return Symbol(has_just(clues, cells) ? yes : no);
  }));
}

Node Unroller::holds(Clue clue) {
  Nodes sees = values_;
  sees.insert(sees.end(), seconds_.begin(), seconds_.end());
  return graph_.holds(std::move(clue), sees);
}

// Only a clue of the puzzle's own may have hidden values. Its `worth` bounds them, and is else 0.
Node Unroller::clue_holds(Named named, const Symbols& arguments, int worth) {
  if (named.rule->needs.regions) require_boxes();
  const std::size_t line = named.rule == &rules::arrow ? 1 : 0;
  if (line < arguments.size() && arguments[line].route() != nullptr &&
      (line == 1 || is_a_kind_of_line(*named.rule)))
    return route_obeys(named, arguments);
  const auto guesses = [&](const Hidden& hidden) {
    std::vector<std::pair<long long, Node>> all;
    const Range range = hidden_values(layout_, *named.rule, hidden.word, worth);
    for (int number = range.least; number <= range.most; ++number)
      all.emplace_back(number, fits(fixed(number), hidden.word));
    return all;
  };
  const Forms forms = Expander(algebra_, *named.rule, worth > 0 ? guesses : Expander::Guesses())
                          .forms_of(arguments);
  return one_holds(graph_, layout_, named, forms,
                   [&](Clue clue) { return holds(std::move(clue)); });
}

Node Unroller::route_obeys(Named named, const Symbols& arguments) {
  if (named.rule == &rules::arrow) {
    const Route& shaft = *arguments[1].route();
    const Bundle& bulb = Algebra::ordered_list_in(arguments[0], "the bulb of an arrow");
    if (arguments.size() != 2 || bulb.items.size() != 1 || shaft.is_closed())
      refuse_unplaced("an arrow along a path is written arrow([path[1]], path[2..-1])");
    std::vector<Item> values;
    for (const Item& item : arguments[1].list()->items)
      values.push_back({Symbol(value_of(*item.symbol.cell())), item.guard});
    const Symbol sum = folded(Builtin::sum, *algebra_.list_of(std::move(values)).list());
    const Symbol total = apply(Builtin::value, {bulb.items.front().symbol});
    return graph_.all({shaft.has_a_cell(), compares(Comparison::equal, total, sum)});
  }
  const Route& route = *arguments.front().route();
  const RouteSetting setting{layout_,
                             graph_,
                             [&](Cell cell) { return value_of(cell); },
                             [&](Clue clue) { return holds(std::move(clue)); },
                             [&](const Route& whole) { return segments_of(whole); },
                             [&](Cell a, Cell b) { return share_a_region(a, b); }};
  // A clue on any one cell shows what the values mean.
  Symbols sampled = arguments;
  sampled.front() = algebra_.list_of(Cells{route.cells().front()});
  const Node holds_there =
      one_holds(graph_, layout_, named, Expander(algebra_, *named.rule).forms_of(sampled),
                [&](const Clue& sample) { return obeys(setting, route, sample); });
  // As on any empty list, a clue with no value then says nothing, and one with a value is no clue.
  const Node has_a_cell = route.has_a_cell();
  return arguments.size() == 1 && named.preset == nullptr ? graph_.implies(has_a_cell, holds_there)
                                                          : graph_.all({has_a_cell, holds_there});
}

}  // namespace nobodyhome::language
