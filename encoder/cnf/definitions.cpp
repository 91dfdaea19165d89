#include <set>

#include "encoder/cnf/cardinality.hpp"
#include "encoder/cnf/kinds.hpp"

namespace nobodyhome {
namespace {

// Calls `visit` with each way to take one choice from each column.
template <class Visit>
void for_each_combination(const std::vector<Choices>& columns, Visit visit) {
  std::vector<std::size_t> places(columns.size());
  std::vector<int> values(columns.size());
  for (std::size_t carry = 0; carry < columns.size();) {
    for (std::size_t i = 0; i < columns.size(); ++i) values[i] = columns[i][places[i]].value;
    visit(places, values);
    for (carry = 0; carry < columns.size() && ++places[carry] == columns[carry].size(); ++carry)
      places[carry] = 0;
  }
}

// Implied, for a small function of two: its value and one argument leave few choices for the other.
void tie_backwards(Cnf& cnf, const FunctionOf& function, const std::vector<Choices>& columns,
                   const Choices& results) {
  constexpr std::size_t most_clauses_backwards = 1500;
  for (std::size_t own = 0; own < 2; ++own) {
    if (columns[own].size() * results.size() > most_clauses_backwards) continue;
    for (const Choice& choice : columns[own]) {
      std::map<int, Literals> others;
      for (const Choice& other : columns[1 - own]) {
        std::array values{choice.value, choice.value};
        values[1 - own] = other.value;
        others[function.value(values)].push_back(other.literal);
      }
      for (const Choice& result : results) {
        Literals& clause = others[result.value];
        clause.insert(clause.end(), {~choice.literal, ~result.literal});
        cnf.add(clause);
      }
    }
  }
}

bool compares_two_small_ones(const Model& model, const Linear& linear) {
  constexpr int most_values = 64;
  const Terms& terms = linear.terms;
  const auto is_small = [&](const Term& term) {
    return term.guard == surely && model.range_of(term.var).count() <= most_values;
  };
  return linear.range == exactly(0) && terms.size() == 2 && terms[0].coefficient != 0 &&
         terms[0].coefficient == -terms[1].coefficient && std::ranges::all_of(terms, is_small);
}

Literals literals_in(const Choices& choices) {
  Literals literals;
  for (const Choice& choice : choices) literals.push_back(choice.literal);
  return literals;
}

}  // namespace

Defined lower_definition(Lowering& lowering, const TruthOf& definition) {
  Cnf& cnf = lowering.cnf();
  if (const auto* any = std::get_if<AnyOf>(&definition.kind))
    return choices_of_truth(cnf.any_of(lowering.literals_of(any->truths)));
  const auto* linear = std::get_if<Linear>(&definition.kind);
  if (linear != nullptr && lowering.passes().has(Pass::regions) &&
      compares_two_small_ones(lowering.model(), *linear))
    return choices_of_truth(lowering.equality(linear->terms[0].var, linear->terms[1].var));
  const Literal truth = cnf.new_variable();
  for (const Sense sense : {Sense::holds, Sense::fails}) {
    const Cnf::Condition side(cnf, sense == Sense::holds ? truth : ~truth);
    std::visit([&](const auto& kind) { lower_kind(lowering, kind, sense); }, definition.kind);
  }
  return choices_of_truth(truth);
}

Defined lower_definition(Lowering& lowering, const FunctionOf& definition) {
  Cnf& cnf = lowering.cnf();
  std::vector<Choices> columns;
  std::size_t combinations = 1;
  for (const Var var : definition.vars) {
    combinations *= columns.emplace_back(lowering.choices(var)).size();
    cnf.charge(combinations);
  }
  // For each result, the values of the first argument that can give it.
  std::map<int, std::set<Literal>> causes;
  for_each_combination(columns, [&](const auto& places, const auto& values) {
    causes[definition.value(values)].insert(columns[0][places[0]].literal);
  });

  Choices results;
  for (const auto& [value, literals] : causes) {
    Literals clause(literals.begin(), literals.end());
    if (columns.size() == 1 || causes.size() == 1) {
      results.push_back({value, causes.size() == 1 ? always : cnf.any_of(clause)});
      continue;
    }
    results.push_back({value, cnf.new_variable()});
    clause.push_back(~results.back().literal);
    cnf.add(clause);
  }
  exactly_one(cnf, literals_in(results));
  if (columns.size() == 1) return results;

  Literals clause;
  for_each_combination(columns, [&](const auto& places, const auto& values) {
    clause.assign(
        {std::ranges::lower_bound(results, definition.value(values), {}, &Choice::value)->literal});
    for (std::size_t i = 0; i < columns.size(); ++i)
      clause.push_back(~columns[i][places[i]].literal);
    cnf.add(clause);
  });
  if (columns.size() == 2) tie_backwards(cnf, definition, columns, results);
  return results;
}

Defined lower_definition(Lowering& lowering, const ExtremeOf& definition) {
  const int sign = definition.largest ? 1 : -1;
  Integers numbers;
  int floor = -Range::endless;
  for (const Var var : definition.vars)
    floor = std::max(floor, numbers.emplace_back(lowering.number(var).scaled(sign)).least());
  std::set<int> values;
  for (const Integer& number : numbers)
    values.insert(std::ranges::lower_bound(number.values(), floor), number.values().end());
  Literals above;
  for (auto value = std::next(values.begin()); value != values.end(); ++value) {
    Literals some;
    for (const Integer& number : numbers) some.push_back(number.at_least(*value));
    above.push_back(lowering.cnf().any_of(some));
  }
  return Integer({values.begin(), values.end()}, std::move(above)).scaled(sign);
}

Defined lower_definition(Lowering& lowering, const FirstOf& definition) {
  Choices places;
  Literal earlier = never;
  for (const Literal literal : lowering.literals_of(definition.truths)) {
    places.push_back({static_cast<int>(places.size()), lowering.cnf().both(literal, ~earlier)});
    if (!definition.just_one) earlier = lowering.cnf().any_of({earlier, literal});
  }
  if (!definition.just_one) places.push_back({static_cast<int>(places.size()), ~earlier});
  return places;
}

Defined lower_definition(Lowering& lowering, const ChoiceOf& definition) {
  Cnf& cnf = lowering.cnf();
  const Literals chosen = lowering.literals_of(definition.truths);
  // For each value, the cases that can give it, and whether each does.
  std::map<int, std::vector<std::pair<Literal, Literal>>> ways;
  for (std::size_t i = 0; i < chosen.size(); ++i) {
    if (cnf.is_false(chosen[i]) && (!ways.empty() || i + 1 < chosen.size())) continue;
    for (const Choice& choice : lowering.choices(definition.vars[i]))
      ways[choice.value].emplace_back(chosen[i], choice.literal);
  }
  Choices results;
  for (const auto& [value, cases] : ways) {
    Literals some_case;
    Literals some_holder;
    for (const auto& [when, then] : cases) {
      some_case.push_back(when);
      some_holder.push_back(then);
    }
    if (std::ranges::count(some_holder, always) == std::ssize(cases)) {
      results.push_back({value, cnf.any_of(some_case)});
      continue;
    }
    const Literal result = results.emplace_back(Choice{value, cnf.new_variable()}).literal;
    for (const auto& [when, then] : cases) {
      cnf.add({~when, ~then, result});
      cnf.add({~when, then, ~result});
    }
    for (Literals* clause : {&some_case, &some_holder}) {
      clause->push_back(~result);
      cnf.add(*clause);
    }
  }
  const auto is_fixed = [&](Var var) { return lowering.model().range_of(var).count() == 1; };
  if (!std::ranges::all_of(definition.vars, is_fixed)) exactly_one(cnf, literals_in(results));
  return results;
}

Defined lower_definition(Lowering& lowering, const UseOf& definition) {
  const Range values = lowering.model().range_of(definition.vars);
  return choices_of_truth(values.contains(definition.value)
                              ? lowering.uses(definition.vars)[definition.value - values.least]
                              : never);
}

}  // namespace nobodyhome
