#include "encoder/cnf/kinds.hpp"

namespace nobodyhome {
namespace {

bool is_unguarded(const Term& term) { return term.guard == surely; }

// Takes the terms that can be added up as groups of different values out of the list.
Integers take_groups(Lowering& lowering, Terms& terms, int sign) {
  Terms grouped;
  std::erase_if(terms, [&](const Term& term) {
    if (!is_unguarded(term) || term.coefficient == 0) return false;
    grouped.push_back(term);
    return true;
  });
  lowering.cnf().charge(grouped.size() * grouped.size() / 16);
  Integers sums;
  for (const auto& [group, coefficient] : lowering.differences().addends_of(grouped)) {
    if (group.size() == 1) {
      terms.push_back({group.front(), coefficient});
    } else {
      sums.push_back(lowering.sum_of_group(group).scaled(sign * coefficient));
    }
  }
  return sums;
}

Integers integers_of(Lowering& lowering, Terms terms, int sign = 1) {
  Integers integers;
  if (lowering.passes().has(Pass::sum_groups)) integers = take_groups(lowering, terms, sign);
  for (const Term& term : terms) {
    if (term.coefficient == 0) continue;
    const Literal guard = lowering.literal_of(term.guard);
    const Integer& number = lowering.number(term.var);
    lowering.cnf().charge(number.values().size());
    integers.push_back(number.scaled(sign * term.coefficient).only_if(lowering.cnf(), guard));
  }
  return integers;
}

// For each value, whether a term that counts has it. The variables all differ.
Literals values_that_count(Lowering& lowering, const Terms& terms, Range values) {
  Cnf& cnf = lowering.cnf();
  Literals used;
  for (int value = values.least; value <= values.most; ++value) {
    const Literal is_used = used.emplace_back(cnf.new_variable());
    Literals somewhere{~is_used};
    for (const Term& term : terms) {
      const Literal here = somewhere.emplace_back(lowering.is(term.var, value));
      const Literal counts = lowering.literal_of(term.guard);
      cnf.add({~here, ~counts, is_used});
      cnf.add({~here, counts, ~is_used});
    }
    cnf.add(somewhere);
  }
  return used;
}

// Different values with a known total are best seen as a set, whatever their order.
bool lower_as_a_set(Lowering& lowering, const Linear& linear) {
  constexpr int most_values = 62;
  Vars vars;
  for (const Term& term : linear.terms) {
    if (term.coefficient != 1 || (!linear.counted && !is_unguarded(term))) return false;
    vars.push_back(term.var);
  }
  const Range values = lowering.model().range_of(vars);
  if (vars.size() < 2 || values.count() > most_values || !lowering.all_differ(vars)) return false;
  if (linear.counted) {
    const Range possible = overlap(values, linear.counted->values);
    const Literals used = values_that_count(lowering, linear.terms, possible);
    require_set_with_sum(lowering.cnf(), used, possible.least,
                         lowering.choices(linear.counted->how_many), linear.range.least);
  } else {
    require_set_with_sum(lowering.cnf(), lowering.uses(vars), values.least,
                         {{static_cast<int>(vars.size()), always}}, linear.range.least);
  }
  return true;
}

// Of two small variables, each value of one leaves one of the other.
bool lower_as_a_relation(Lowering& lowering, const Linear& linear, Sense sense) {
  constexpr int most_values = 64;
  const auto is_small = [&](const Term& term) {
    return is_unguarded(term) && lowering.model().range_of(term.var).count() <= most_values &&
           !std::holds_alternative<SumOf>(lowering.model().definition_of(term.var));
  };
  const Terms& terms = linear.terms;
  if (terms.size() != 2 || !std::ranges::all_of(terms, is_small)) return false;
  const auto allows = [&](std::span<const int> values) {
    return linear.range.contains(terms[0].coefficient * values[0] +
                                 terms[1].coefficient * values[1]);
  };
  lower_kind(lowering, Relation{{terms[0].var, terms[1].var}, allows}, sense);
  return true;
}

// The terms that are added have the same sum as those that are taken away, plus the total.
void lower_equation(Lowering& lowering, const Terms& terms, int total) {
  Cnf& cnf = lowering.cnf();
  Terms added;
  Terms taken;
  for (const Term& term : terms) (term.coefficient > 0 ? added : taken).push_back(term);
  Integers left = integers_of(lowering, added);
  Integers right = integers_of(lowering, taken, -1);
  if (left.size() < right.size()) {
    std::swap(left, right);
    total = -total;
  }
  const Range reach = range_of_sum(left);
  require_sum(cnf, left,
              sum_within(cnf, right, {reach.least - total, reach.most - total}).scaled(1, total));
}

void lower_inequality(Lowering& lowering, const Terms& terms, Range range) {
  Cnf& cnf = lowering.cnf();
  const Integers integers = integers_of(lowering, terms);
  if (integers.size() != 2) {
    sum_within(cnf, integers, range);
    return;
  }
  const Integer minus_second = integers[1].scaled(-1);
  if (range.least > -Range::endless) require_gap(cnf, minus_second, range.least, integers[0]);
  if (range.most < Range::endless) require_gap(cnf, integers[0], -range.most, minus_second);
}

}  // namespace

void lower_kind(Lowering& lowering, const Linear& linear, Sense sense) {
  const Range range = linear.range;
  const bool is_equation = range.least == range.most;
  if (is_equation) {
    const bool as_relation = lower_as_a_relation(lowering, linear, sense);
    if ((sense == Sense::holds && lower_as_a_set(lowering, linear)) || as_relation) return;
  }
  if (sense == Sense::holds) {
    is_equation ? lower_equation(lowering, linear.terms, range.least)
                : lower_inequality(lowering, linear.terms, range);
  } else if (range.least == -Range::endless || range.most == Range::endless) {
    if (range == Range()) return lowering.cnf().add({never});
    lower_inequality(
        lowering, linear.terms,
        range.most == Range::endless ? at_most(range.least - 1) : at_least(range.most + 1));
  } else {
    const Integer sum = sum_within(lowering.cnf(), integers_of(lowering, linear.terms), {});
    lowering.cnf().add({~sum.at_least(range.least), ~sum.at_most(range.most)});
  }
}

Defined lower_definition(Lowering& lowering, const SumOf& definition) {
  return sum_within(lowering.cnf(), integers_of(lowering, definition.terms), {});
}

}  // namespace nobodyhome
