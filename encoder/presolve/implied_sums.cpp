#include "encoder/presolve/implied_sums.hpp"

#include <set>

namespace nobodyhome {
namespace {

struct KnownSum {
  Vars vars;
  int total;
  Truth condition;
};

// Plain sums with a total, none of which overlap. Long ones are taken first.
std::vector<KnownSum> disjoint_sums(const Model& model) {
  std::vector<KnownSum> sums;
  for (const Constraint& constraint : model.constraints()) {
    const auto* linear = std::get_if<Linear>(&constraint.kind);
    const auto is_plain = [](const Term& term) {
      return term.coefficient == 1 && term.guard == surely;
    };
    if (linear == nullptr || constraint.negated || linear->range.count() != 1 ||
        !std::ranges::all_of(linear->terms, is_plain))
      continue;
    KnownSum& sum = sums.emplace_back(KnownSum{{}, linear->range.least, constraint.condition});
    for (const Term& term : linear->terms) sum.vars.push_back(term.var);
  }
  std::ranges::stable_sort(sums, std::greater(),
                           [](const KnownSum& sum) { return sum.vars.size(); });
  std::vector<KnownSum> disjoint;
  std::set<Var> taken;
  for (KnownSum& sum : sums) {
    std::set<Var> own(sum.vars.begin(), sum.vars.end());
    if (own.size() < sum.vars.size() ||
        std::ranges::any_of(own, [&](Var var) { return taken.contains(var); }))
      continue;
    taken.merge(own);
    disjoint.push_back(std::move(sum));
  }
  return disjoint;
}

// Houses that do not overlap.
struct Area {
  std::vector<bool> has;
  Vars vars{};
  int total = 0;
};

// An area less some known sums: the innies add up to the outies plus `surplus`.
struct Balance {
  Vars innies{};
  Vars outies{};
  int surplus = 0;
  /// Those of the sums.
  Truths conditions{};
};

// Which sums are counted with an area.
enum class Taking { inside, mostly_inside, touching };

// `inside` has, for each sum, how many of its variables the area has.
std::optional<Balance> small_balance(const Area& area, const std::vector<KnownSum>& sums,
                                     const std::vector<std::size_t>& inside, Taking taking,
                                     std::size_t most_vars) {
  const auto is_taken = [&](std::size_t i) {
    const std::size_t size = sums[i].vars.size();
    return inside[i] >= (taking == Taking::touching ? 1
                         : taking == Taking::inside ? size
                                                    : size / 2 + 1);
  };
  std::size_t taken = 0;
  std::size_t vars = area.vars.size();
  for (std::size_t i = 0; i < sums.size(); ++i) {
    if (!is_taken(i)) continue;
    ++taken;
    vars = vars + sums[i].vars.size() - 2 * inside[i];
  }
  if (taken == 0 || vars > most_vars) return std::nullopt;

  Balance balance{.surplus = area.total};
  std::vector<bool> open = area.has;
  for (std::size_t i = 0; i < sums.size(); ++i) {
    if (!is_taken(i)) continue;
    for (const Var var : sums[i].vars) {
      if (!area.has[var.id]) balance.outies.push_back(var);
      open[var.id] = false;
    }
    balance.surplus -= sums[i].total;
    balance.conditions.push_back(sums[i].condition);
  }
  std::ranges::copy_if(area.vars, std::back_inserter(balance.innies),
                       [&](Var var) { return open[var.id]; });
  std::ranges::sort(balance.innies);
  std::ranges::sort(balance.outies);
  return balance;
}

std::vector<Balance> balances_in(const Model& model, const Differences& differences,
                                 std::size_t most_vars) {
  const std::vector<KnownSum> sums = disjoint_sums(model);
  if (sums.empty()) return {};
  const std::vector<Differences::Clique>& houses = differences.houses();
  const int variables = model.variables();
  // The last place is for the variables of no sum.
  std::vector<std::size_t> sum_of(variables, sums.size());
  for (std::size_t i = 0; i < sums.size(); ++i) {
    for (const Var var : sums[i].vars) sum_of[var.id] = i;
  }
  std::vector<Balance> balances;
  // Houses that follow each other in the model are neighbouring rows, columns or boxes.
  for (auto first = houses.begin(); first != houses.end(); ++first) {
    Area area{std::vector<bool>(variables)};
    std::vector<std::size_t> inside(sums.size() + 1);
    for (auto house = first;
         house != houses.end() &&
         std::ranges::none_of(house->vars, [&](Var var) { return area.has[var.id]; });
         ++house) {
      for (const Var var : house->vars) {
        area.has[var.id] = true;
        ++inside[sum_of[var.id]];
      }
      area.vars.insert(area.vars.end(), house->vars.begin(), house->vars.end());
      area.total += house->total();
      for (const Taking taking : {Taking::inside, Taking::mostly_inside, Taking::touching}) {
        std::optional<Balance> balance = small_balance(area, sums, inside, taking, most_vars);
        if (!balance) continue;
        balances.push_back(std::move(*balance));
      }
    }
  }
  return balances;
}

}  // namespace

void require_all(Model& model, const std::vector<ImpliedSum>& sums) {
  for (const ImpliedSum& sum : sums)
    model.when(model.all_of(sum.conditions), [&] { model.require(sum.linear); });
}

Range reach_of(const Terms& terms, const Model& model, const Differences& differences) {
  Range reach = exactly(0);
  for (const auto& [group, coefficient] : differences.addends_of(terms)) {
    const Range values = model.range_of(group);
    const int size = static_cast<int>(group.size());
    const int steps = size * (size - 1) / 2;
    const auto [least, most] = std::minmax(
        {coefficient * (size * values.least + steps), coefficient * (size * values.most - steps)});
    reach = {reach.least + least, reach.most + most};
  }
  return reach;
}

std::vector<ImpliedSum> innies_in(const Model& model, const Differences& differences,
                                  std::size_t most_vars) {
  std::set<std::pair<Vars, Vars>> stated;
  std::vector<ImpliedSum> sums;
  for (Balance& balance : balances_in(model, differences, most_vars)) {
    if (!stated.emplace(balance.innies, balance.outies).second) continue;
    const int sign = balance.innies.empty() ? -1 : 1;
    Terms terms = terms_of(balance.innies);
    for (const Var var : balance.outies) terms.push_back({var, -sign});
    sums.push_back(
        {{std::move(terms), exactly(sign * balance.surplus)}, std::move(balance.conditions)});
  }
  return sums;
}

}  // namespace nobodyhome
