#include "solver_driver/explain/premises.hpp"

#include "encoder/model/support.hpp"
#include "encoder/rules/catalog.hpp"

namespace nobodyhome::explain {
namespace {

void add_new(Slots& slots, const Slots& more) {
  std::set<int> known(slots.begin(), slots.end());
  std::ranges::copy_if(more, std::back_inserter(slots),
                       [&](int slot) { return known.insert(slot).second; });
}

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

Premises::Premises(const Puzzle& puzzle, const Watch& watch)
    : puzzle_(puzzle),
      model_(watch),
      scope_(puzzle, model_),
      variables_(puzzle),
      regions_(rule_on_regions(puzzle.layout)),
      about_(variables_.slots()) {
  scope_.forget_houses();
  state_puzzle(scope_, puzzle);
  std::vector<Constraint> constraints = std::exchange(model_.constraints(), {});
  std::stable_partition(constraints.begin(), constraints.end(),
                        [](const Constraint& one) { return one.source <= from_first_house; });
  if (!has_second_digits(puzzle))
    std::erase_if(constraints, [&](const Constraint& one) {
      return one.source >= 0 && puzzle.clues[one.source].rule == &rules::given;
    });
  std::map<Var, int> owners;
  for (const Constraint& constraint : constraints) add(constraint, owners);
  for (int place = 0; place < size(); ++place) {
    for (const int slot : premises_[place].slots) about_[slot].push_back(place);
  }
  list_units();
  list_balances();
}

// `owners` has the first premise that speaks of each free variable that is no slot.
void Premises::add(const Constraint& constraint, std::map<Var, int>& owners) {
  const Layout& layout = puzzle_.layout;
  Premise premise{Premise::Sort::house};
  if (constraint.source <= from_first_house) {
    premise.house = from_first_house - constraint.source;
    if (layout.boxless() && premise.house >= layout.rows() + layout.columns()) return;
  } else {
    premise.clue =
        constraint.source == from_unknown_regions ? &regions_ : &puzzle_.clues[constraint.source];

    premise.sort =
        is_a_clue_of_its_own(*premise.clue) ? Premise::Sort::clue : Premise::Sort::instance;
  }

  const auto has_same_source = [&](int place) {
    return place >= 0 && place < size() &&
           premises_[place].constraints.front().source == constraint.source;
  };
  Vars others;
  for (const Var var : support_of(model_, constraint)) {
    var.id < variables_.slots() ? premise.slots.push_back(var.id) : others.push_back(var);
  }
  // An instance is a run of constraints on the same slots, or with other variables in common.
  int first = size();
  if (has_same_source(first - 1) &&
      (premise.sort != Premise::Sort::instance || premises_.back().slots == premise.slots))
    --first;
  for (const Var var : others) {
    if (owners.contains(var) && has_same_source(owners[var])) first = std::min(first, owners[var]);
  }
  for (const Var var : others) owners[var] = first;
  premise.constraints.push_back(constraint);
  premises_.push_back(std::move(premise));
  for (int later = first + 1; later < size(); ++later) {
    add_new(premises_[first].slots, premises_[later].slots);
    std::ranges::move(premises_[later].constraints,
                      std::back_inserter(premises_[first].constraints));
  }
  premises_.erase(premises_.begin() + first + 1, premises_.end());
}

void Premises::list_units() {
  constexpr std::size_t fewest_cells = 3;
  for (int place = 0; place < size(); ++place) {
    for (const Constraint& constraint : premises_[place].constraints) {
      const auto* different = std::get_if<AllDifferent>(&constraint.kind);
      if (different == nullptr || !constraint.always_holds()) continue;
      Slots cells;
      for (const Var var : different->vars) cells.push_back(var.id);
      std::ranges::sort(cells);
      const bool is_full = std::ssize(cells) == variables_.digits().count();
      if (!cells.empty() && cells.back() < variables_.clued_slot() &&
          (is_full || cells.size() >= fewest_cells))
        units_.push_back({place, std::move(cells), is_full});
    }
  }
  const Layout& layout = puzzle_.layout;
  std::stable_partition(units_.begin(), units_.end(), [&](const Unit& unit) {
    return is_house(unit.premise) &&
           premises_[unit.premise].house >= layout.rows() + layout.columns();
  });
}

void Premises::list_balances() {
  std::vector<Constraint> constraints;
  for (int place = 0; place < size(); ++place) {
    for (const Constraint& constraint : premises_[place].constraints) {
      if (!constraint.always_holds() ||
          !(is_house(place) || std::holds_alternative<Linear>(constraint.kind)))
        continue;
      constraints.push_back(constraint);
      constraints.back().source = place;
    }
  }
  const Model::Excerpt excerpt(model_, std::move(constraints));
  const Differences differences(model_, variables_.digit_slots());
  const auto is_in_grid = [&](Var var) { return var.id < variables_.clued_slot(); };
  for (Balance& balance : balances_in(model_, differences)) {
    if (!std::ranges::all_of(balance.outies, is_in_grid)) continue;
    Uses houses;
    for (int house = balance.houses.least; house <= balance.houses.most; ++house) {
      const Vars& vars = differences.houses()[house].vars;
      houses.push_back({*std::ranges::find_if(about_[vars.front().id], [&](int place) {
        return std::ranges::equal(premises_[place].slots, vars, {}, {}, &Var::id);
      })});
    }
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
    const Vars& cells = std::get<AllDifferent>(premise.constraints.front().kind).vars;
    const bool is_full = std::ssize(cells) == variables_.digits().count();
    constraints.push_back({.kind = Count{each_is(cells, *use.digit), {is_full ? 1 : 0, 1}},
                           .source = premise.constraints.front().source});
  }
  const Model::Excerpt excerpt(model_, std::move(constraints));
  return formula_of(scope_, puzzle_, Cnf::Style::reduced, facts_for(notes, of_interest),
                    Passes::all().without(Pass::domains));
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
