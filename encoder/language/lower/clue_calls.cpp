// Built-in clues in an expression, in the unrolling.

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
  Expander(Algebra& algebra, const Rule& rule)
      : algebra_(algebra), graph_(algebra.graph()), rule_(rule) {}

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
    for (const auto& [value, has] : algebra_.values_of(algebra_.number(symbol), {})) {
      Forms some = has == yes ? std::exchange(forms, {}) : narrowed(forms, has);
      for (Form& form : some) form.values.back().push_back(value);
      add(all, std::move(some));
    }
    return all;
  }

 private:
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
};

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

Node Unroller::clue_holds(Named named, const Symbols& arguments) {
  Expander expander(algebra_, *named.rule);
  Forms forms(1);
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    for (Form& form : forms) {
      if (i < cell_arguments(*named.rule, arguments.size())) {
        form.parts.emplace_back();
      } else {
        form.values.emplace_back();
      }
    }
    forms = expander.extended(std::move(forms), arguments[i]);
  }

  Nodes sees = values_;
  sees.insert(sees.end(), seconds_.begin(), seconds_.end());
  Nodes ways;
  for (const Form& form : forms) {
    std::vector<Clue> clues;
    try {
      clues = clues_called(layout_, named, form.parts, form.values);
    } catch (const UnplacedError&) {
      // A form that is no clue does not hold, but if none is one, the call is a mistake.
      if (&form == &forms.back() && ways.empty()) throw;
      continue;
    }
    Nodes parts{form.when};
    for (Clue& clue : clues) parts.push_back(graph_.holds(std::move(clue), sees));
    ways.push_back(graph_.all(parts));
  }
  return graph_.any(std::move(ways));
}

}  // namespace nobodyhome::language
