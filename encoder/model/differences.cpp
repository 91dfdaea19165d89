#include "encoder/model/differences.hpp"

#include <set>

namespace nobodyhome {

void PairSet::add_all(const Vars& vars) {
  std::vector<std::uint64_t> members(words_);
  const auto bit_of = [](Var var) { return std::uint64_t{1} << (var.id % word_bits); };
  for (const Var var : vars) {
    if (covers(var)) members[var.id / word_bits] |= bit_of(var);
  }
  for (const Var var : vars) {
    if (!covers(var)) continue;
    std::uint64_t* const row = &bits_[var.id * words_];
    for (std::size_t word = 0; word < words_; ++word) row[word] |= members[word];
    row[var.id / word_bits] &= ~bit_of(var);
  }
}

Vars PairSet::paired_with_all(const Vars& vars) const {
  Vars found;
  if (vars.empty() || !std::ranges::all_of(vars, [&](Var var) { return covers(var); }))
    return found;
  found.reserve(word_bits);
  static_cast<void>(all_paired_with(vars, [&](Var var) {
    found.push_back(var);
    return true;
  }));
  return found;
}

Differences::Differences(const Model& model, int variables) : Differences(variables) {
  for (const Constraint& constraint : model.constraints()) {
    const auto* different = std::get_if<AllDifferent>(&constraint.kind);
    if (different == nullptr || !constraint.always_holds()) continue;
    const Range values = model.range_of(different->vars);
    if (std::ssize(different->vars) <= values.count())
      add({different->vars, values, constraint.source});
  }
}

void Differences::add(Clique clique) {
  // A puzzle may state one house very many times.
  constexpr std::size_t most_houses = 500;
  pairs_.add_all(clique.vars);
  std::ranges::sort(clique.vars);
  if (clique.vars.empty() || !pairs_.covers(clique.vars.back()) ||
      std::ranges::adjacent_find(clique.vars) != clique.vars.end())
    return;
  if (!clique.is_full()) {
    if (clique.vars.size() > 2) partial_cliques_.push_back(std::move(clique));
  } else if (houses_.size() < most_houses) {
    for (const Var var : clique.vars)
      houses_of_[var.id].push_back(static_cast<int>(houses_.size()));
    houses_.push_back(std::move(clique));
  }
}

std::vector<Vars> Differences::groups_in(Vars vars) const {
  std::vector<int> members(houses_.size());
  const auto enrol = [&](Var var, int change) {
    if (!pairs_.covers(var)) return;
    for (const int house : houses_of_[var.id]) members[house] += change;
  };
  for (const Var var : vars) enrol(var, 1);
  std::vector<Vars> groups;
  while (!vars.empty()) {
    const auto fullest = std::ranges::max_element(members);
    if (fullest != members.end() && *fullest > 1) {
      const Vars& house = houses_[fullest - members.begin()].vars;
      std::stable_partition(vars.begin(), vars.end(),
                            [&](Var var) { return std::ranges::binary_search(house, var); });
    }
    Vars& group = groups.emplace_back();
    Vars rest;
    for (const Var var : vars) {
      const bool fits = std::ranges::all_of(group, [&](Var other) { return differ(var, other); });
      (fits ? group : rest).push_back(var);
    }
    for (const Var var : group) enrol(var, -1);
    vars = std::move(rest);
  }
  return groups;
}

std::vector<Differences::Addend> Differences::addends_of(const Terms& terms) const {
  std::map<int, Vars> by_coefficient;
  for (const Term& term : terms) {
    if (term.coefficient != 0) by_coefficient[term.coefficient].push_back(term.var);
  }
  std::vector<Addend> addends;
  for (const auto& [coefficient, vars] : by_coefficient) {
    for (Vars& group : groups_in(vars)) addends.push_back({std::move(group), coefficient});
  }
  return addends;
}

std::vector<const Differences::Clique*> Differences::houses_with_two_of(const Vars& vars) const {
  std::vector<int> members(houses_.size());
  std::vector<const Clique*> found;
  for (const Var var : vars) {
    if (!pairs_.covers(var)) continue;
    for (const int house : houses_of_[var.id]) {
      if (++members[house] == 2) found.push_back(&houses_[house]);
    }
  }
  return found;
}

bool Differences::all_differ(const Vars& vars) const {
  for (std::size_t i = 0; i < vars.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if (!differ(vars[i], vars[j])) return false;
    }
  }
  return true;
}

}  // namespace nobodyhome
