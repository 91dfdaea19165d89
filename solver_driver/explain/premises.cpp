#include "solver_driver/explain/premises.hpp"

#include "encoder/model/support.hpp"
#include "encoder/rules/catalog.hpp"

namespace nobodyhome::explain {
namespace {

// What is ruled out, and for the slots that are not of interest a first value.
Literals facts_for(const Notes& notes, const std::vector<bool>& of_interest) {
  const Variables& variables = notes.variables();
  Literals facts;
  facts.reserve(variables.count());
  for (int slot = 0; slot < variables.slots(); ++slot) {
    bool is_fixed = false;
    for (int variable = variables.before(slot) + 1; variable <= variables.before(slot + 1);
         ++variable) {
      const Literal candidate = Literal::of_variable(variable);
      if (is_fixed || !notes.has(candidate)) {
        facts.push_back(~candidate);
      } else if (!of_interest[slot] || notes.count(slot) == 1) {
        facts.push_back(candidate);
        is_fixed = true;
      }
    }
  }
  return facts;
}

}  // namespace

Premises::Premises(const Puzzle& puzzle, const Cancellation& cancellation)
    : puzzle_(puzzle),
      model_(cancellation),
      scope_(puzzle, model_),
      variables_(puzzle),
      regions_(rule_on_regions(puzzle.layout)),
      about_(variables_.slots()) {
  scope_.forget_houses();
  state_puzzle(scope_, puzzle);
  // The houses come first. A house or a clue is one premise, and any other rule one for each of
  // its instances.
  std::map<std::tuple<bool, int, int>, std::vector<Constraint>> groups;
  const bool givens_are_placed = !has_second_digits(puzzle);
  for (Constraint& constraint : std::exchange(model_.constraints(), {})) {
    const int source = constraint.source;
    const Clue* clue = source >= 0 ? &puzzle.clues[source] : nullptr;
    if (clue != nullptr && clue->rule == &rules::given && givens_are_placed) continue;
    const bool is_house = source <= from_first_house;
    const int instance = clue != nullptr && !is_a_clue_of_its_own(*clue) ? constraint.instance : 0;
    groups[{!is_house, is_house ? -source : source, instance}].push_back(std::move(constraint));
  }
  // Instances of one rule on the very same slots would be cited alike, so they become one.
  std::map<std::pair<const Clue*, Slots>, std::size_t> instances;
  for (auto& [key, constraints] : groups) {
    Premise premise = premise_for(std::move(constraints));
    if (premise.house != nullptr && premise.house->repeats_a_row && !puzzle.layout.is_raw())
      continue;
    const std::size_t place =
        premise.sort == Premise::Sort::instance
            ? instances.try_emplace({premise.clue, premise.slots}, premises_.size()).first->second
            : premises_.size();
    if (place == premises_.size()) {
      premises_.push_back(std::move(premise));
    } else {
      std::ranges::move(premise.constraints, std::back_inserter(premises_[place].constraints));
    }
  }

  std::vector<Constraint> binding;
  for (int place = 0; place < size(); ++place) {
    for (const int slot : premises_[place].slots) about_[slot].push_back(place);
    for (const Constraint& constraint : premises_[place].constraints) {
      if (!constraint.always_holds()) continue;
      binding.push_back(constraint);
      binding.back().source = place;
    }
  }
  {
    const Model::Excerpt excerpt(model_, binding);
    list_units(Differences(model_, variables_.cells()));
  }
  // The 45 rule counts on rows, columns and boxes alone.
  std::erase_if(binding, [&](const Constraint& one) {
    return !is_house(one.source) && !std::holds_alternative<Linear>(one.kind);
  });
  const Model::Excerpt excerpt(model_, std::move(binding));
  list_balances(Differences(model_, variables_.digit_slots()));
}

Premise Premises::premise_for(std::vector<Constraint> constraints) const {
  const int source = constraints.front().source;
  Premise premise{Premise::Sort::house};
  if (source <= from_first_house) {
    premise.house = &puzzle_.layout.houses()[from_first_house - source];
  } else {
    premise.clue = source == from_unknown_regions ? &regions_ : &puzzle_.clues[source];
    premise.sort =
        is_a_clue_of_its_own(*premise.clue) ? Premise::Sort::clue : Premise::Sort::instance;
  }
  std::set<Var> seen;
  for (const Constraint& constraint : constraints) {
    for (const Var var : support_of(model_, constraint)) {
      if (var.id < variables_.slots() && seen.insert(var).second) premise.slots.push_back(var.id);
    }
  }
  premise.constraints = std::move(constraints);
  return premise;
}

void Premises::list_units(const Differences& differences) {
  for (const auto* cliques : {&differences.houses(), &differences.partial_cliques()}) {
    for (const Differences::Clique& clique : *cliques) {
      Unit& unit = units_.emplace_back(Unit{clique.source, {}, clique.is_full()});
      for (const Var var : clique.vars) unit.cells.push_back(var.id);
    }
  }
  std::ranges::stable_sort(units_, {}, [&](const Unit& unit) {
    const House* house = premises_[unit.premise].house;
    return std::pair(house == nullptr || house->is_a_line(), unit.premise);
  });
}

void Premises::list_balances(const Differences& differences) {
  const auto is_in_grid = [&](Var var) { return var.id < variables_.cells(); };
  for (Balance& balance : balances_in(model_, differences)) {
    if (!std::ranges::all_of(balance.outies, is_in_grid)) continue;
    Uses houses;
    for (int house = balance.houses.least; house <= balance.houses.most; ++house)
      houses.push_back({differences.houses()[house].source});
    balances_.emplace_back(std::move(balance), std::move(houses));
  }
  std::ranges::stable_sort(balances_, {}, [](const std::pair<Balance, Uses>& one) {
    return one.first.innies.size() + one.first.outies.size() + one.second.size();
  });
}

Slots Premises::slots_of(const Uses& uses) const {
  Slots slots;
  for (const Use& use : uses)
    std::ranges::copy(premises_[use.premise].slots, std::back_inserter(slots));
  std::ranges::sort(slots);
  slots.erase(std::unique(slots.begin(), slots.end()), slots.end());
  return slots;
}

Formula Premises::formula_for(const Uses& uses, const Notes& notes) {
  std::vector<Constraint> constraints;
  std::vector<bool> of_interest(variables_.slots());
  Uses in_order = uses;
  std::ranges::sort(in_order);
  for (const Use& use : in_order) {
    const Premise& premise = premises_[use.premise];
    for (const int slot : premise.slots) of_interest[slot] = true;
    if (!use.digit) {
      constraints.insert(constraints.end(), premise.constraints.begin(), premise.constraints.end());
      continue;
    }
    if (puzzle_.layout.has_empty_cells()) {
      // Such a house has one constraint for each digit from 1.
      if (*use.digit > 0) constraints.push_back(premise.constraints[*use.digit - 1]);
      continue;
    }
    const Vars& cells = std::get<AllDifferent>(premise.constraints.front().kind).vars;
    const bool is_full = std::ssize(cells) == variables_.digits().count();
    constraints.push_back({.kind = Count{each_is(cells, *use.digit), {is_full ? 1 : 0, 1}},
                           .source = premise.constraints.front().source});
  }
  const Model::Excerpt excerpt(model_, std::move(constraints));
  return formula_of(scope_, puzzle_, Cnf::Style::reduced, facts_for(notes, of_interest),
                    Passes::all().without(Pass::domains).without(Pass::lazy_pieces));
}

Formula Premises::switched_formula(const Notes& notes) {
  const Model::Excerpt excerpt(model_, {});
  Truths switches;
  for (const Premise& premise : premises_) {
    switches.push_back(model_.add_truth());
    for (Constraint constraint : premise.constraints) {
      constraint.condition = model_.all_of({switches.back(), constraint.condition});
      model_.constraints().push_back(std::move(constraint));
    }
  }
  Formula formula = formula_of(scope_, puzzle_, Cnf::Style::reduced,
                               facts_for(notes, std::vector(variables_.slots(), true)),
                               {Pass::sum_combinations}, switches);
  formula.switches.erase(formula.switches.begin(), formula.switches.end() - size());
  return formula;
}

}  // namespace nobodyhome::explain
