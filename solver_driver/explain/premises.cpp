#include "solver_driver/explain/premises.hpp"

#include "encoder/model/differences.hpp"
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

Uses tidied(Uses uses) {
  Uses kept;
  for (const Use& use : as_a_set(std::move(uses))) {
    if (kept.empty() || kept.back() != Use{use.premise}) kept.push_back(use);
  }
  return kept;
}

Premises::Premises(const Puzzle& puzzle, const Cancellation& cancellation, Turn turn,
                   const Sight* sight, Sight::Reach reach)
    : puzzle_(puzzle),
      model_(cancellation),
      scope_(puzzle, model_),
      anything_(puzzle, std::move(turn)),
      regions_(rule_on_regions(puzzle.layout)),
      about_(anything_.variables().slots()) {
  scope_.forget_houses();
  sight != nullptr ? sight->state(scope_, reach) : state_puzzle(scope_, puzzle);
  model_.renumber(anything_.turn().all_turned());
  cut_the_model();
  for (int place = 0; place < size(); ++place) {
    Premise& premise = premises_[place];
    for (const int slot : premise.slots) about_[slot].push_back(place);
    if (sight == nullptr || premise.clue == nullptr || premise.clue == &regions_) continue;
    const auto clue = static_cast<int>(premise.clue - puzzle.clues.data());
    if (sight->knows(clue, Sight::Reach::lit)) continue;
    premise.in_fog =
        sight->knows(clue, reach) ? Premise::InFog::leant_on : Premise::InFog::lit_part;
    for (const Cells* cells : {&premise.clue->origin, &premise.clue->cells})
      std::ranges::copy_if(*cells, std::back_inserter(premise.lit),
                           [&](Cell cell) { return sight->is_lit(cell); });
  }
  list_differences();
}

// A house or a clue is one premise, and any other rule one for each of its instances.
void Premises::cut_the_model() {
  std::map<std::pair<int, int>, std::vector<Constraint>> groups;
  const bool givens_are_placed = is_placed_outright(puzzle_, {&rules::given});
  for (Constraint& constraint : std::exchange(model_.constraints(), {})) {
    const Clue* clue = constraint.source >= 0 ? &puzzle_.clues[constraint.source] : nullptr;
    if (constraint.condition == !surely ||
        (clue != nullptr && clue->rule == &rules::given && givens_are_placed))
      continue;
    const int instance = clue != nullptr && !is_a_clue_of_its_own(*clue) ? constraint.instance : 0;
    groups[{constraint.source, instance}].push_back(std::move(constraint));
  }
  // Instances of one rule on the very same slots would be cited alike, so they become one.
  std::map<std::pair<const Clue*, Slots>, std::size_t> instances;
  for (auto& [key, constraints] : groups) {
    Premise premise = premise_for(std::move(constraints));
    if (premise.house != nullptr && premise.house->repeats_a_row && !puzzle_.layout.is_raw())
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
  std::ranges::stable_sort(premises_, [](const Premise& a, const Premise& b) {
    const auto rank = [](const Premise& one) {
      return one.house == nullptr ? 2 : (one.house->is_a_line() ? 0 : 1);
    };
    return rank(a) != rank(b) ? rank(a) < rank(b) : a.slots < b.slots;
  });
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
  for (const Constraint& constraint : constraints)
    std::ranges::copy(slots_of(constraint), std::back_inserter(premise.slots));
  premise.slots = as_a_set(std::move(premise.slots));
  premise.constraints = std::move(constraints);
  return premise;
}

void Premises::list_differences() {
  const int cells = anything_.cells();
  std::vector<std::map<int, int>> apart(cells);
  std::vector<Constraint> binding;
  for (int place = 0; place < size(); ++place) {
    for (const Constraint& constraint : premises_[place].constraints) {
      const auto* different = std::get_if<AllDifferent>(&constraint.kind);
      if (different == nullptr || !constraint.always_holds()) continue;
      binding.emplace_back(constraint).source = place;
      for (const Var a : different->vars) {
        for (const Var b : different->vars) {
          if (a != b && a.id < cells && b.id < cells) apart[a.id].emplace(b.id, place);
        }
      }
    }
  }
  for (const std::map<int, int>& own : apart) {
    seen_.emplace_back();
    apart_.emplace_back();
    for (const auto& [other, premise] : own) {
      seen_.back().push_back(other);
      apart_.back().push_back(premise);
    }
  }

  const Model::Excerpt excerpt(model_, std::move(binding));
  const Differences differences(model_, cells);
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
  units_of_.resize(cells);
  for (int unit = 0; unit < std::ssize(units_); ++unit) {
    for (const int cell : units_[unit].cells) units_of_[cell].push_back(unit);
  }
}

std::optional<int> Premises::apart(int a, int b) const {
  if (a >= std::ssize(seen_) || !is_among(b, seen_[a])) return std::nullopt;
  return apart_[a][place_in(seen_[a], b)];
}

Uses Premises::keeping_apart(const Slots& slots) const {
  Uses uses;
  for (std::size_t i = 0; i < slots.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if (const std::optional<int> premise = apart(slots[i], slots[j])) uses.push_back({*premise});
    }
  }
  return tidied(std::move(uses));
}

Slots Premises::slots_of(const Uses& uses) const {
  Slots slots;
  for (const Use& use : uses)
    std::ranges::copy(premises_[use.premise].slots, std::back_inserter(slots));
  return as_a_set(std::move(slots));
}

Slots Premises::slots_of(const Constraint& constraint) const {
  Slots slots;
  for (const Var var : support_of(model_, constraint)) {
    if (var.id < anything_.variables().slots()) slots.push_back(var.id);
  }
  return as_a_set(std::move(slots));
}

std::vector<Constraint> Premises::constraints_of(const Uses& uses) const {
  std::vector<Constraint> constraints;
  for (const Use& use : as_a_set(uses)) {
    const Premise& premise = premises_[use.premise];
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
    const bool is_full = std::ssize(cells) == puzzle_.layout.digits().count();
    constraints.push_back({.kind = Count{each_is(cells, *use.digit), {is_full ? 1 : 0, 1}},
                           .source = premise.constraints.front().source});
  }
  return constraints;
}

Formula Premises::formula_for(std::vector<Constraint> constraints, const Slots& slots,
                              const Notes& notes) {
  std::vector<bool> of_interest(notes.variables().slots());
  for (const int slot : slots) of_interest[slot] = true;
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
                               facts_for(notes, std::vector(notes.variables().slots(), true)),
                               {Pass::sum_combinations}, switches);
  formula.switches.erase(formula.switches.begin(), formula.switches.end() - size());
  return formula;
}

}  // namespace nobodyhome::explain
