#include "encoder/presolve/domains.hpp"

#include <bit>

namespace nobodyhome {

Domains::Domains(const Model& model, int variables) : changed_at_(variables) {
  least_.reserve(variables);
  masks_.reserve(variables);
  for (int id = 0; id < variables; ++id) {
    const Range range = model.range_of(Var{id});
    least_.push_back(range.least);
    masks_.push_back(~std::uint64_t{0} >> (64 - range.count()));
  }
}

Range Domains::bounds_of(Var var) const {
  const std::uint64_t mask = masks_[var.id];
  return {least_[var.id] + std::countr_zero(mask), least_[var.id] + 63 - std::countl_zero(mask)};
}

void Domains::keep(Var var, std::uint64_t mask) {
  if ((masks_[var.id] & ~mask) == 0) return;
  masks_[var.id] &= mask;
  changed_at_[var.id] = ++clock_;
  emptied_ = emptied_ || masks_[var.id] == 0;
}

template <class Test>
void Domains::keep_if(Var var, Test test) {
  std::uint64_t kept = 0;
  for (std::uint64_t rest = masks_[var.id]; rest != 0; rest &= rest - 1) {
    if (test(least_[var.id] + std::countr_zero(rest))) kept |= rest & -rest;
  }
  keep(var, kept);
}

void Domains::assume(Truth truth) {
  if (!covers(truth.var)) return;
  keep_if(truth.var, [&](int value) {
    return (truth.test == Truth::Test::equals ? value == truth.value : value >= truth.value) !=
           truth.negated;
  });
}

void Domains::narrow_by(const AllDifferent& different) {
  std::uint64_t placed = 0;
  std::uint64_t once = 0;
  std::uint64_t twice = 0;
  for (const Var var : different.vars) {
    if (least_[var.id] != least_[different.vars.front().id]) return;
    const std::uint64_t mask = masks_[var.id];
    if (std::has_single_bit(mask)) placed |= mask;
    twice |= once & mask;
    once |= mask;
  }
  const std::uint64_t hidden =
      std::popcount(once) == std::ssize(different.vars) ? once & ~twice : 0;
  for (const Var var : different.vars) {
    const std::uint64_t mask = masks_[var.id];
    if (!std::has_single_bit(mask)) keep(var, (mask & hidden) != 0 ? hidden : ~placed);
  }
}

void Domains::narrow_by(const Linear& linear) {
  const auto span_of = [&](const Term& term) {
    const Range own = bounds_of(term.var);
    const auto [least, most] =
        std::minmax({term.coefficient * own.least, term.coefficient * own.most});
    return Range{least, most};
  };
  Range sum = exactly(0);
  for (const Term& term : linear.terms)
    sum = {sum.least + span_of(term).least, sum.most + span_of(term).most};
  for (const Term& term : linear.terms) {
    if (emptied_) return;
    const Range own = span_of(term);
    const Range room{linear.range.least - (sum.most - own.most),
                     linear.range.most - (sum.least - own.least)};
    if (!room.contains(own.least) || !room.contains(own.most))
      keep_if(term.var, [&](int value) { return room.contains(term.coefficient * value); });
  }
}

void Domains::narrow_by(const Relation& relation) {
  const Vars& vars = relation.vars;
  if (vars.size() == 1) keep_if(vars[0], [&](int value) { return relation.allows({&value, 1}); });
  for (std::size_t own = 0; own < 2 && vars.size() == 2; ++own) {
    const Var other = vars[1 - own];
    keep_if(vars[own], [&](int value) {
      std::array<int, 2> values{value, value};
      for (std::uint64_t rest = masks_[other.id]; rest != 0; rest &= rest - 1) {
        values[1 - own] = least_[other.id] + std::countr_zero(rest);
        if (relation.allows(values)) return true;
      }
      return false;
    });
  }
}

void Domains::narrow(const Model& model) {
  // Two sums can chase each other's bounds one value at a time, so the rounds are limited.
  constexpr int most_rounds = 100;
  const std::vector<Constraint>& constraints = model.constraints();
  for (const Constraint& constraint : constraints) {
    const auto* any = std::get_if<AnyOf>(&constraint.kind);
    if (any != nullptr && constraint.always_holds() && any->truths.size() == 1)
      assume(any->truths.front());
  }

  StopCheck stop_check(model.cancellation());
  std::vector<int> seen_at(constraints.size(), -1);
  for (int round = 0, start = -1; start != clock_ && round < most_rounds; ++round) {
    start = clock_;
    for (std::size_t i = 0; i < constraints.size() && !emptied_; ++i) {
      if (!constraints[i].always_holds()) continue;
      const auto visit = [&](const auto& kind, const auto& parts, auto var_of) {
        bool changed = false;
        for (const auto& part : parts) {
          if (!covers(var_of(part))) return;
          changed = changed || changed_at_[var_of(part).id] > seen_at[i];
        }
        seen_at[i] = clock_;
        constexpr std::size_t steps_for_a_part = 100;
        stop_check.after(changed ? steps_for_a_part * parts.size() : 1);
        if (changed) narrow_by(kind);
      };
      const Kind& kind = constraints[i].kind;
      if (const auto* different = std::get_if<AllDifferent>(&kind))
        visit(*different, different->vars, std::identity());
      if (const auto* relation = std::get_if<Relation>(&kind))
        visit(*relation, relation->vars, std::identity());
      if (const auto* linear = std::get_if<Linear>(&kind))
        visit(*linear, linear->terms,
              [](const Term& term) { return term.guard == surely ? term.var : Var(); });
    }
  }
}

}  // namespace nobodyhome
