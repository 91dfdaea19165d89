#include "encoder/presolve/implied_sums.hpp"

#include <set>

namespace nobodyhome {
namespace {

// Sums over more variables than this slow the solver down.
constexpr std::size_t most_vars = 4;

struct KnownSum {
  Vars vars;
  int total;
  Truth condition;
  int source;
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
    KnownSum& sum = sums.emplace_back(
        KnownSum{{}, linear->range.least, constraint.condition, constraint.source});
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

// Which sums are counted with an area.
enum class Taking { inside, mostly_inside, touching };

std::optional<Balance> small_balance(const Area& area, const std::vector<KnownSum>& sums,
                                     Taking taking) {
  Balance balance{.surplus = area.total};
  std::vector<bool> open = area.has;
  std::size_t innies = area.vars.size();
  for (const KnownSum& sum : sums) {
    const std::size_t inside =
        std::ranges::count_if(sum.vars, [&](Var var) { return area.has[var.id]; });
    const std::size_t needed = taking == Taking::inside ? sum.vars.size() : sum.vars.size() / 2 + 1;
    if (inside < (taking == Taking::touching ? 1 : needed)) continue;
    for (const Var var : sum.vars) {
      if (!area.has[var.id]) balance.outies.push_back(var);
      open[var.id] = false;
    }
    if (balance.outies.size() > most_vars) return std::nullopt;
    innies -= inside;
    balance.surplus -= sum.total;
    balance.conditions.push_back(sum.condition);
    balance.sources.push_back(sum.source);
  }
  if (balance.conditions.empty() || innies + balance.outies.size() > most_vars) return std::nullopt;
  std::ranges::copy_if(area.vars, std::back_inserter(balance.innies),
                       [&](Var var) { return open[var.id]; });
  std::ranges::sort(balance.innies);
  std::ranges::sort(balance.outies);
  return balance;
}

void require_balance(Model& model, const Balance& balance) {
  const int sign = balance.innies.empty() ? -1 : 1;
  Terms terms = terms_of(balance.innies);
  for (const Var var : balance.outies) terms.push_back({var, -sign});
  model.when(model.all_of(balance.conditions), [&] {
    model.require(Linear{terms, exactly(sign * balance.surplus)});
  });
}

}  // namespace

std::vector<Balance> balances_in(const Model& model, const Differences& differences) {
  const std::vector<KnownSum> sums = disjoint_sums(model);
  if (sums.empty()) return {};
  const std::vector<Differences::Clique>& houses = differences.houses();
  const int variables = model.variables();
  std::vector<Balance> balances;
  // Houses that follow each other in the model are neighbouring rows, columns or boxes.
  for (auto first = houses.begin(); first != houses.end(); ++first) {
    Area area{std::vector<bool>(variables)};
    for (auto house = first;
         house != houses.end() &&
         std::ranges::none_of(house->vars, [&](Var var) { return area.has[var.id]; });
         ++house) {
      for (const Var var : house->vars) area.has[var.id] = true;
      area.vars.insert(area.vars.end(), house->vars.begin(), house->vars.end());
      area.total += house->total();
      for (const Taking taking : {Taking::inside, Taking::mostly_inside, Taking::touching}) {
        std::optional<Balance> balance = small_balance(area, sums, taking);
        if (!balance) continue;
        balance->houses = {static_cast<int>(first - houses.begin()),
                           static_cast<int>(house - houses.begin())};
        balances.push_back(std::move(*balance));
      }
    }
  }
  return balances;
}

void add_implied_sums(Model& model, const Differences& differences) {
  std::set<std::pair<Vars, Vars>> stated;
  for (const Balance& balance : balances_in(model, differences)) {
    if (stated.emplace(balance.innies, balance.outies).second) require_balance(model, balance);
  }
}

}  // namespace nobodyhome
