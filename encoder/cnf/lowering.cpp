#include "encoder/cnf/lowering.hpp"

#include "encoder/cnf/cardinality.hpp"
#include "encoder/cnf/kinds.hpp"

namespace nobodyhome {

Lowering::Lowering(const Model& model, const Differences& differences, Cnf& cnf,
                   Literals first_literals, Passes passes)
    : model_(model),
      differences_(differences),
      cnf_(cnf),
      first_literals_(std::move(first_literals)),
      passes_(passes),
      encoded_(model.variables()),
      stated_(static_cast<int>(first_literals_.size())) {}

void Lowering::lower(const Constraint& constraint) {
  const Literal condition = literal_of(constraint.condition);
  if (cnf_.is_false(condition)) return;
  std::optional<Cnf::Condition> under;
  if (condition != always) under.emplace(cnf_, condition);
  const auto* different =
      constraint.always_holds() ? std::get_if<AllDifferent>(&constraint.kind) : nullptr;
  in_hand_ = &constraint;
  making_differences_ = different != nullptr;
  std::visit(
      [&](const auto& kind) {
        lower_kind(*this, kind, constraint.negated ? Sense::fails : Sense::holds);
      },
      constraint.kind);
  in_hand_ = nullptr;
  making_differences_ = false;
  if (different != nullptr &&
      std::ssize(different->vars) <= model_.range_of(different->vars).count())
    stated_.add_all(different->vars);
}

void Lowering::lower_domain(Var var) {
  const Range range = model_.range_of(var);
  Literals literals(range.count(), never);
  for (int value = range.least; value <= range.most; ++value)
    literals[value - range.least] = is(var, value);
  exactly_one(cnf_, literals);
}

Literal Lowering::literal_of(Truth truth) {
  Literal literal = always;
  if (truth.var != Var())
    literal = truth.test == Truth::Test::equals ? is(truth.var, truth.value)
                                                : number(truth.var).at_least(truth.value);
  return truth.negated ? ~literal : literal;
}

Literals Lowering::literals_of(const Truths& truths) {
  Literals literals;
  literals.reserve(truths.size());
  for (const Truth truth : truths) literals.push_back(literal_of(truth));
  return literals;
}

Literal Lowering::is_auxiliary(Var var, int value) {
  const Choices& all = choices(var);
  const auto found = std::ranges::lower_bound(all, value, {}, &Choice::value);
  return found != all.end() && found->value == value ? found->literal : never;
}

Lowering::Encoded& Lowering::encoded(Var var) {
  Encoded& known = encoded_[var.id];
  if (!known.choices.empty() || known.number) return known;
  const Range range = model_.range_of(var);
  if (var.id < std::ssize(first_literals_)) {
    known.choices.reserve(range.count());
    for (int value = range.least; value <= range.most; ++value) {
      const bool last_chance = value == range.most && known.choices.empty();
      if (last_chance || !cnf_.is_false(is(var, value)))
        known.choices.push_back({value, is(var, value)});
    }
    return known;
  }

  // A definition holds everywhere, so it may lean on nothing that holds only here.
  const Cnf::NoCondition everywhere(cnf_);
  const Constraint* const outer = std::exchange(in_hand_, nullptr);
  const bool was_making_differences = std::exchange(making_differences_, false);
  Defined defined = std::visit(
      [&]<class Form>(const Form& definition) -> Defined {
        if constexpr (std::is_same_v<Form, std::monostate>) {
          return Integer::within(cnf_, range);
        } else {
          return lower_definition(*this, definition);
        }
      },
      model_.definition_of(var));
  in_hand_ = outer;
  making_differences_ = was_making_differences;
  if (auto* choices = std::get_if<Choices>(&defined)) {
    known.choices = std::move(*choices);
  } else {
    known.number = std::get<Integer>(std::move(defined));
  }
  return known;
}

const Choices& Lowering::choices(Var var) {
  Encoded& known = encoded(var);
  if (known.choices.empty()) known.choices = known.number.value().as_choices(cnf_);
  return known.choices;
}

const Integer& Lowering::number(Var var) {
  Encoded& known = encoded(var);
  if (!known.number) known.number = Integer::of_choices(cnf_, known.choices);
  return *known.number;
}

const Literals& Lowering::uses(Vars vars) {
  std::ranges::sort(vars);
  const auto [entry, is_new] = uses_.try_emplace(std::move(vars));
  auto& [group, used] = *entry;
  if (!is_new) return used;
  const Range values = model_.range_of(group);
  Literals places;
  for (int value = values.least; value <= values.most; ++value) {
    places.clear();
    for (const Var var : group) places.push_back(is(var, value));
    used.push_back(cnf_.any_of(places));
  }
  if (group.size() > 1) tie_to_houses(group, values, used);
  return used;
}

Literal Lowering::equality(Var a, Var b) {
  const auto [entry, is_new] = equalities_.try_emplace(std::minmax(a, b), never);
  if (!is_new) return entry->second;
  const Literal same = entry->second = cnf_.new_variable();
  for (const Choice& choice : choices(a)) {
    cnf_.define({~same, ~choice.literal, is(b, choice.value)});
    cnf_.define({same, ~choice.literal, ~is(b, choice.value)});
  }
  for (const Choice& choice : choices(b))
    cnf_.define({~same, ~choice.literal, is(a, choice.value)});
  return same;
}

const Integer& Lowering::sum_of_group(Vars group) {
  std::ranges::sort(group);
  const auto known = group_sums_.find(group);
  if (known != group_sums_.end()) return known->second;
  const Cnf::NoCondition everywhere(cnf_);
  return group_sums_.emplace(group, sum_of_different(*this, group)).first->second;
}

// Implied: a value in the group is in no variable that sees all of the group, and a value not in
// the group is elsewhere in any house that holds the group.
void Lowering::tie_to_houses(const Vars& group, Range values, const Literals& used) {
  for (const Var peer : differences_.seeing_all(group)) {
    for (int value = values.least; value <= values.most; ++value)
      cnf_.define({~used[value - values.least], ~is(peer, value)});
  }
  cnf_.charge(differences_.houses().size());
  for (const Differences::Clique& house : differences_.houses()) {
    if (!std::ranges::includes(house.vars, group)) continue;
    Vars rest;
    std::ranges::set_difference(house.vars, group, std::back_inserter(rest));
    for (int value = values.least; value <= values.most; ++value) {
      Literals clause{used[value - values.least]};
      for (const Var var : rest) clause.push_back(is(var, value));
      cnf_.define(clause);
    }
  }
}

bool Lowering::all_differ(const Vars& vars) {
  if (differences_.all_differ(vars)) return true;
  if (in_hand_ == nullptr) return false;
  // They may still differ wherever the constraint in hand binds, as in a cage under a condition.
  if (!all_differents_) {
    all_differents_.emplace();
    for (const Constraint& constraint : model_.constraints()) {
      if (const auto* different = std::get_if<AllDifferent>(&constraint.kind);
          different != nullptr && !constraint.negated)
        all_differents_->emplace(different->vars, constraint.condition);
    }
  }
  const auto [first, last] = all_differents_->equal_range(vars);
  return std::any_of(first, last,
                     [&](const auto& stated) { return stated.second == in_hand_->condition; });
}

}  // namespace nobodyhome
